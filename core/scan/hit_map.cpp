#include "core/scan/hit_map.h"

#include <atomic>
#include <bit>
#include <span>

namespace culprit::scan {
namespace {

constexpr std::uint64_t wordsPerRegion = HitMap::regionSize / HitMap::cellSize / 64;
constexpr int spansOfDenseRegion = 32;
constexpr int firstSpansOfSaturatedRegion = 48; // of 64

/// How many of the word's spans of four cells hold a cue.
int markedSpansIn(std::uint64_t word) {
    return std::popcount((word | word >> 1U | word >> 2U | word >> 3U) & 0x1111111111111111U);
}

} // namespace

void HitMap::growTo(std::uint64_t size) {
    m_bits.resize((size / regionSize + 1) * wordsPerRegion);
}

void HitMap::mark(std::uint64_t offset) {
    const std::uint64_t cell = offset / cellSize;
    const std::uint64_t bit = std::uint64_t{1} << cell % 64;
    const std::atomic_ref word(m_bits[cell / 64]);
    if ((word.load(std::memory_order_relaxed) & bit) == 0)
        word.fetch_or(bit, std::memory_order_relaxed);
}

bool HitMap::isSaturated(std::uint64_t offset) const {
    int spans = 0;
    for (std::uint64_t& word :
         std::span(m_bits).subspan(offset / regionSize * wordsPerRegion, firstSlice / cellSize / 64))
        spans += markedSpansIn(std::atomic_ref(word).load(std::memory_order_relaxed));
    return spans >= firstSpansOfSaturatedRegion;
}

bool HitMap::isDense(std::uint64_t offset) const {
    int spans = 0;
    for (const std::uint64_t word : std::span(m_bits).subspan(offset / regionSize * wordsPerRegion, wordsPerRegion))
        spans += word == 0 ? 0 : markedSpansIn(word);
    return spans >= spansOfDenseRegion;
}

std::optional<HitMap::Range> HitMap::next(std::uint64_t offset, bool unsaturated) const {
    const std::uint64_t first = offset / cellSize;
    for (std::uint64_t cell = first; cell / 64 < m_bits.size(); cell += 64 - cell % 64) {
        const std::uint64_t region = cell * cellSize / regionSize * regionSize;
        if (((cell == first && !unsaturated) || cell * cellSize == region) && isSaturated(region))
            return Range{region, region + regionSize};
        if (const std::uint64_t bits = m_bits[cell / 64] >> cell % 64) {
            const std::uint64_t start = (cell + std::countr_zero(bits)) * cellSize;
            return Range{start, start + cellSize};
        }
    }
    return std::nullopt;
}

} // namespace culprit::scan
