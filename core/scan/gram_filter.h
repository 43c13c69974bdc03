#pragma once

#include <array>
#include <bitset>
#include <cstdint>
#include <cstring>
#include <optional>
#include <string_view>
#include <vector>

namespace culprit::scan {

/// A Bloom filter of four-byte sequences that ignores letter case. It is small enough for the first-level cache.
/// Many grams are common in any text, so those that pass are tested again together with the four bytes after them.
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

    /// If `nextHash` is given, the gram is wanted only before that one.
    void add(std::uint32_t hash, std::optional<std::uint32_t> nextHash = {});
    bool mayHold(std::uint32_t hash) const;

    /// Replaces `offsets` by each multiple of `stride` at which an added gram may start in `text`.
    void find(std::string_view text, std::vector<std::uint32_t>& offsets) const;

private:
    static constexpr int pairBits = 19;

    static std::size_t slotOf(std::uint32_t hash, std::uint32_t nextHash) {
        return (hash + nextHash * multiplier) * multiplier >> (32 - pairBits);
    }

    std::array<std::uint32_t, 1U << indexBits> m_words{};
    std::bitset<1U << pairBits> m_pairs;
};

} // namespace culprit::scan
