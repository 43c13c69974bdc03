#pragma once

#include "core/base/types.h"

#include <span>
#include <string>

namespace culprit::report {

/// "0-5" and "7", from ascending ranks.
inline std::vector<std::string> rankRuns(std::span<const Rank> ranks) {
    const auto number = [&](std::size_t index) { return std::int64_t{std::to_underlying(ranks[index])}; };
    std::vector<std::string> runs;
    for (std::size_t first = 0, last = 0; first < ranks.size(); first = ++last) {
        while (last + 1 < ranks.size() && number(last + 1) == number(last) + 1)
            ++last;
        runs.push_back(std::to_string(number(first)));
        if (last > first)
            runs.back() += '-' + std::to_string(number(last));
    }
    return runs;
}

} // namespace culprit::report
