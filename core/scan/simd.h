#pragma once

#include <array>
#include <cstdint>
#include <cstring>
#include <string_view>
#include <vector>

/// The loops that see every byte, or every line that is read. The instruction set is chosen at run time.
namespace culprit::scan {

std::size_t countNewlines(std::string_view text);

/// Puts the offsets of the newlines in `text` at the start of `offsets`, which grows as needed, and returns how many.
std::size_t findNewlines(std::string_view text, std::vector<std::uint32_t>& offsets);

/// Replaces `offsets` by those of each E and F that may be a logger's level, as in "F0314 16:48:10" or "[E pool.cu:2]".
/// These are too short for a cue.
void findLevelLetters(std::string_view text, std::vector<std::uint32_t>& offsets);

/// An offset before which no "nan" or "inf" starts, in any letter case, unless as a part of "info".
std::size_t skipToNanOrInf(std::string_view text);

bool holdsByteIn(std::string_view text, char lowest, char highest);
inline bool holdsDigit(std::string_view text) {
    return holdsByteIn(text, '0', '9');
}

/// False only if the LineSplitter would leave the line as it is.
bool mayBeGlued(std::string_view line);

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

/// A Bloom filter of four-byte sequences that ignores letter case. It is small enough for the first-level cache.
class GramFilter {
public:
    static constexpr std::uint32_t caseBits = 0x20202020;
    static constexpr std::uint32_t multiplier = 0x9E3779B1;
    static constexpr int indexBits = 13;
    static constexpr std::size_t stride = 4;

    /// The hash of the four bytes at `bytes`. Two grams have the same hash only if they differ in case bits alone.
    static std::uint32_t hashAt(const char* bytes) {
        std::uint32_t gram = 0;
        std::memcpy(&gram, bytes, sizeof gram);
        return (gram | caseBits) * multiplier;
    }

    void add(std::uint32_t hash);
    bool mayHold(std::uint32_t hash) const;

    /// Appends each multiple of `stride` at which an added gram may start in `text`.
    void find(std::string_view text, std::vector<std::uint32_t>& offsets) const;

private:
    std::array<std::uint32_t, 1U << indexBits> m_words{};
};

} // namespace culprit::scan
