#pragma once

#include <cstdint>
#include <string_view>

namespace culprit {

inline constexpr std::size_t longestShape = 1024;

/// A hash of `text`, which has at most `longestShape` bytes, in which every digit counts as the same.
std::uint64_t hashOfShape(std::string_view text);

} // namespace culprit
