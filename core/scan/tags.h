#pragma once

#include "core/base/text.h"
#include "core/base/types.h"

#include <array>
#include <bit>
#include <cstring>

// What launchers put before the lines of a process.
namespace culprit::scan {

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

struct ShortTag {
    std::uint64_t key = 0;
    std::size_t length = 0; ///< 0 if there is none
};

/// A tag such as "[rank12]: " or "[default0]:", told from others by its bytes as two numbers.
[[gnu::always_inline]] inline ShortTag shortTagOf(std::string_view text, StreamId parent) {
    constexpr std::uint64_t eachByte = 0x0101010101010101;
    constexpr std::uint64_t odd = 0x9E3779B97F4A7C15;
    std::array<std::uint64_t, 2> words{};
    if (std::endian::native != std::endian::little || text.size() < sizeof words + 2)
        return {};
    std::memcpy(words.data(), text.begin(), sizeof words);
    const auto colonsIn = [](std::uint64_t word) {
        const std::uint64_t zeroAtColon = word ^ eachByte * ':';
        return (zeroAtColon - eachByte) & ~zeroAtColon & eachByte * 0x80;
    };
    const std::uint64_t low = colonsIn(words[0]);
    const std::uint64_t high = low != 0 ? 0 : colonsIn(words[1]);
    const std::size_t colon = (low != 0 ? std::countr_zero(low) : 64 + std::countr_zero(high)) / 8;
    if (colon == sizeof words || text[colon - 1] != ']')
        return {};
    const auto before = [](std::uint64_t word, std::uint64_t marks) { return word & (marks - 1) & ~marks; };
    std::uint64_t key = std::to_underlying(parent);
    for (const std::uint64_t word : {before(words[0], low), low != 0 ? 0 : before(words[1], high)})
        key = std::rotl((key * odd ^ word) * odd, 32);
    const bool blank = std::memcmp(text.begin(), "[rank", 5) == 0 && isDigit(text[5]) && text[colon + 1] == ' ';
    return {key, colon + (blank ? 2 : 1)};
}

} // namespace culprit::scan
