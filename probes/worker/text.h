#pragma once

#include <array>
#include <cstddef>
#include <format>
#include <string>

namespace culprit::probe {

inline constexpr std::size_t mebibyte = std::size_t{1} << 20U;

inline std::string sizeText(std::size_t bytes) {
    return bytes >= mebibyte || bytes == 0 ? std::format("{} MiB", bytes / mebibyte) : std::format("{} bytes", bytes);
}

/// "12.4", from CUDA's 12040.
inline std::string versionText(int version) {
    return std::format("{}.{}", version / 1000, version % 1000 / 10);
}

/// Room for a name that a library writes, with a terminator beyond its reach.
struct Text {
    static constexpr int capacity = 255;
    std::array<char, capacity + 1> bytes{};

    char* data() { return bytes.data(); }
    std::string string() const { return bytes.data(); }
};

} // namespace culprit::probe
