#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace culprit::scan {

/// A weak hash that leaves out every hexadecimal digit. It differs between processors.
std::uint64_t hashOfOutline(std::string_view text);

/// A text in which some bytes may be any of a range. At first it matches nothing.
class BytePattern {
public:
    /// Any digit may stand for each of those in `text`, and is hashed.
    void assign(std::string_view text);
    void clear() { m_size = 0; }
    void allow(std::size_t at, char lowest, char highest, bool hashed);

    /// If `text` matches, `hash` is set to that of its bytes that are to be hashed.
    bool matches(std::string_view text, std::uint64_t& hash) const;

private:
    std::size_t m_size = 0;
    std::vector<std::uint8_t> m_rows; ///< each byte's lowest value, its range and its mask for the hash, row by row
};

} // namespace culprit::scan
