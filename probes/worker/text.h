#pragma once

#include <array>
#include <cstddef>
#include <string>

namespace culprit::probe {

inline constexpr std::size_t mebibyte = std::size_t{1} << 20U;

/// Joins texts and integers. The compilers of many GPU machines have no std::format.
template <typename... Parts>
std::string text(const Parts&... parts) {
    std::string joined;
    const auto append = [&]<typename Part>(const Part& part) {
        if constexpr (std::is_integral_v<Part>)
            joined += std::to_string(part);
        else
            joined += part;
    };
    (append(parts), ...);
    return joined;
}

inline std::string sizeText(std::size_t bytes) {
    return bytes >= mebibyte || bytes == 0 ? text(bytes / mebibyte, " MiB") : text(bytes, " bytes");
}

/// "12.4", from CUDA's 12040.
inline std::string versionText(int version) {
    return text(version / 1000, ".", version % 1000 / 10);
}

/// Room for a name that a library writes, with a terminator beyond its reach.
struct Text {
    static constexpr int capacity = 255;
    std::array<char, capacity + 1> bytes{};

    char* data() { return bytes.data(); }
    std::string string() const { return bytes.data(); }
};

} // namespace culprit::probe
