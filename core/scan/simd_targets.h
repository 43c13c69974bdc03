// Comes before Highway's own headers in each file that is compiled for several instruction sets.
#pragma once

#include <cstdint>
#include <memory>
#include <string_view>

#ifndef HWY_DISABLED_TARGETS
// These differ from their neighbours only in instructions that are not used here.
#define HWY_DISABLED_TARGETS (HWY_SSSE3 | HWY_SSE4 | (HWY_AVX3 - 1)) // newer targets have lower bits
#endif

namespace culprit::scan {

/// In bytes, of the loops over single lines.
inline constexpr std::size_t widestVector = 32;

inline const std::uint8_t* bytesOf(std::string_view text) {
    return reinterpret_cast<const std::uint8_t*>(std::to_address(text.begin()));
}

} // namespace culprit::scan
