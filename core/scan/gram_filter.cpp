#include "core/scan/gram_filter.h"

#include "core/scan/simd_targets.h"

#include <algorithm>
#include <bit>
#include <span>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/scan/gram_filter.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace culprit::scan::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

/// Returns how far it got; what is left is shorter than a vector.
///
/// The filter's words are fetched by plain loads, since a gather instruction is slower on AMD's processors. Hashing,
/// fetching and testing keep different parts of a processor busy, so one loop does each for a different vector.
std::size_t findGrams(const std::uint8_t* bytes, std::size_t size, const std::uint32_t* words,
                      std::vector<std::uint32_t>& offsets) {
    constexpr hn::CappedTag<std::uint32_t, 8> tag;
    constexpr hn::Repartition<std::uint8_t, decltype(tag)> byteTag;
    constexpr std::size_t lanes = hn::MaxLanes(tag);
    constexpr std::size_t lead = 6; // in vectors: long enough for one step's stores to be done before the next loads
    HWY_ALIGN static constexpr std::uint8_t bitOfNumber[16] = {1, 2, 4, 8, 16, 32, 64, 128};
    HWY_ALIGN std::uint32_t slots[16][lanes];
    const auto bitTable = hn::LoadDup128(byteTag, bitOfNumber);
    const auto* grams = reinterpret_cast<const std::uint32_t*>(bytes);
    // A byte for each vector, with a bit for each gram that passed. A branch there would be mispredicted.
    const std::size_t count = size / 4 / lanes;
    thread_local std::vector<std::uint8_t> passed;
    passed.resize(std::max(passed.size(), count + 8));
    std::uint8_t* const found = passed.data();

    const auto hashOf = [&](std::size_t vector) HWY_ATTR {
        return hn::Mul(hn::Or(hn::LoadU(tag, grams + vector * lanes), hn::Set(tag, GramFilter::caseBits)),
                       hn::Set(tag, GramFilter::multiplier));
    };
    const auto locate = [&](std::size_t vector) HWY_ATTR {
        hn::Store(hn::ShiftRight<32 - GramFilter::indexBits>(hashOf(vector)), tag, slots[vector % 16]);
    };
    const auto fetch = [&](std::size_t vector) HWY_ATTR {
        std::uint32_t* slot = slots[vector % 16];
#pragma GCC unroll 8
        for (std::size_t lane = 0; lane < lanes; ++lane)
            slot[lane] = words[slot[lane]];
    };
    const auto test = [&](std::size_t vector) HWY_ATTR {
        const auto hash = hashOf(vector);
        const auto numbers = hn::And(hn::Xor(hash, hn::ShiftLeft<11>(hash)), hn::Set(tag, 0x07070707));
        const auto bits = hn::BitCast(tag, hn::TableLookupBytes(bitTable, hn::BitCast(byteTag, numbers)));
        hn::StoreMaskBits(tag, hn::Eq(hn::And(hn::Load(tag, slots[vector % 16]), bits), bits), found + vector);
    };

    for (std::size_t vector = 0; vector < std::min(count, 2 * lead); ++vector)
        locate(vector);
    for (std::size_t vector = 0; vector < std::min(count, lead); ++vector)
        fetch(vector);
    std::size_t vector = 0;
    for (; vector + 2 * lead < count; ++vector) {
        locate(vector + 2 * lead);
        fetch(vector + lead);
        test(vector);
    }
    for (; vector < count; ++vector) {
        if (vector + lead < count)
            fetch(vector + lead);
        test(vector);
    }
    std::fill_n(found + count, 8, 0);
    for (vector = 0; vector < count; vector += 8) {
        std::uint64_t bits = 0;
        std::memcpy(&bits, found + vector, sizeof bits);
        for (; bits != 0; bits &= bits - 1) {
            const auto bit = static_cast<std::size_t>(std::countr_zero(bits));
            offsets.push_back(static_cast<std::uint32_t>(4 * ((vector + bit / 8) * lanes + bit % 8)));
        }
    }
    return count * lanes * 4;
}

} // namespace culprit::scan::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace culprit::scan {
namespace {

HWY_EXPORT(findGrams);

/// One bit in each byte of a word, so that a shuffle can make them.
std::uint32_t bitsOf(std::uint32_t hash) {
    const std::uint32_t numbers = hash ^ hash << 11U;
    std::uint32_t bits = 0;
    for (unsigned byte = 0; byte < 32; byte += 8)
        bits |= 1U << (byte + (numbers >> byte & 7U));
    return bits;
}

} // namespace

void GramFilter::add(std::uint32_t hash, std::optional<std::uint32_t> nextHash) {
    m_words[hash >> (32 - indexBits)] |= bitsOf(hash);
    m_pairs.set(slotOf(hash, nextHash.value_or(0)));
}

bool GramFilter::mayHold(std::uint32_t hash) const {
    return (m_words[hash >> (32 - indexBits)] & bitsOf(hash)) == bitsOf(hash);
}

void GramFilter::find(std::string_view text, std::vector<std::uint32_t>& offsets) const {
    offsets.clear();
    std::size_t at = HWY_DYNAMIC_DISPATCH(findGrams)(bytesOf(text), text.size(), m_words.data(), offsets);
    for (; at + 4 <= text.size(); at += stride) {
        if (mayHold(hashAt(&text[at])))
            offsets.push_back(static_cast<std::uint32_t>(at));
    }
    // Without a branch, since which grams pass cannot be predicted.
    std::size_t kept = 0;
    for (const std::uint32_t offset : std::span(offsets)) {
        const std::uint32_t hash = hashAt(&text[offset]);
        const std::uint32_t nextHash = hashAt(&text[std::min<std::size_t>(offset + 4, text.size() - 4)]);
        offsets[kept] = offset;
        kept +=
            static_cast<unsigned>(m_pairs[slotOf(hash, 0)]) | static_cast<unsigned>(m_pairs[slotOf(hash, nextHash)]);
    }
    offsets.resize(kept);
}

} // namespace culprit::scan
#endif
