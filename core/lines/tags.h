#pragma once

#include "core/base/text.h"

#include <array>
#include <optional>
#include <string_view>

// What launchers put before the lines of a process.
namespace culprit::lines {

constexpr bool isHostCharacter(char c) {
    // A table, since this is asked of the first word of every line.
    static constexpr auto table = [] {
        std::array<bool, 256> holds{};
        for (char ascii = ' '; ascii <= '~'; ++ascii)
            holds[static_cast<unsigned char>(ascii)] = isWordCharacter(ascii) || ascii == '-' || ascii == '.';
        return holds;
    }();
    return table[static_cast<unsigned char>(c)];
}

struct Tag {
    std::string_view rest;
    std::optional<int> rank;
    std::optional<int> task;
    std::optional<int> pid;
    std::string_view host;
};

/// PyTorch's "[rank3]:", torchrun's "[default0]:", and mpirun's "[1,3]<stderr>:" and "[node7:4100]".
std::optional<Tag> bracketedTag(std::string_view text);

/// Ray's and vLLM's "(Worker rank=1 pid=42, ip=10.0.0.7)".
std::optional<Tag> parenthesisedTag(std::string_view text);

/// What may be the label of srun ("12: "), pdsh ("node3: ") or Compose ("worker-1  | ").
std::optional<std::pair<std::string_view, std::string_view>> labelAndRest(std::string_view text);

} // namespace culprit::lines
