#include "core/scan/simd.h"

#include <algorithm>
#include <bit>
#include <cstring>
#include <utility>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/scan/simd.cpp"
#ifndef HWY_DISABLED_TARGETS
// These differ from their neighbours only in instructions that are not used here.
#define HWY_DISABLED_TARGETS (HWY_SSSE3 | HWY_SSE4 | (HWY_AVX3 - 1)) // newer targets have lower bits
#endif
#include <hwy/foreach_target.h>
#include <hwy/highway.h>
#include <span>

#ifndef CULPRIT_SIMD_SHARED // this file is read once for each instruction set
#define CULPRIT_SIMD_SHARED
namespace culprit::scan {

constexpr std::size_t widestVector = 32;

enum class GlueByte : std::uint8_t {
    noBreakSpace,
    openSquare,
    closeSquare,
    openRound,
    closeRound,
    t,
    r,
    colon,
    quote,
    comma,
    hash
};

/// Not constant, or the compiler would build each vector anew for every line, which costs more than the search.
alignas(widestVector) constinit auto glueBytes = [] {
    constexpr std::string_view bytes = "\xC2[]()tr:\",#";
    std::array<std::array<std::uint8_t, widestVector>, bytes.size()> vectors{};
    for (std::size_t index = 0; index < bytes.size(); ++index)
        vectors[index].fill(static_cast<std::uint8_t>(bytes[index]));
    return vectors;
}();

} // namespace culprit::scan
#endif

HWY_BEFORE_NAMESPACE();
namespace culprit::scan::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

std::size_t countNewlineBytes(const std::uint8_t* bytes, std::size_t size) {
    const hn::ScalableTag<std::uint8_t> tag;
    const auto newline = hn::Set(tag, '\n');
    std::size_t count = 0;
    std::size_t at = 0;
    while (at + hn::Lanes(tag) <= size) {
        auto counts = hn::Zero(tag);
        const std::size_t end = at + std::min<std::size_t>((size - at) / hn::Lanes(tag), 255) * hn::Lanes(tag);
#pragma GCC unroll 4
        for (; at < end; at += hn::Lanes(tag))
            counts = hn::Sub(counts, hn::VecFromMask(tag, hn::Eq(hn::LoadU(tag, bytes + at), newline)));
        count += hn::ReduceSum(hn::Repartition<std::uint64_t, decltype(tag)>(), hn::SumsOf8(counts));
    }
    return count + static_cast<std::size_t>(std::count(bytes + at, bytes + size, '\n'));
}

/// From `at` to `size`. `first` has room for one entry more than there are newlines.
std::size_t findNewlineBytes(const std::uint8_t* bytes, std::size_t at, std::size_t size, std::uint32_t* first) {
    const hn::CappedTag<std::uint8_t, 32> tag;
    std::uint32_t* offsets = first;
    for (; at + 64 <= size; at += 64) {
        std::uint64_t bits = 0;
#pragma GCC unroll 4
        for (std::size_t part = 0; part < 64; part += hn::Lanes(tag)) {
            std::uint64_t some = 0;
            hn::StoreMaskBits(tag, hn::Eq(hn::LoadU(tag, bytes + at + part), hn::Set(tag, '\n')),
                              reinterpret_cast<std::uint8_t*>(&some));
            bits |= some << part;
        }
        // Whether there is a newline cannot be predicted, so the first is written without asking.
        do {
            *offsets = static_cast<std::uint32_t>(at + std::countr_zero(bits));
            offsets += bits != 0 ? 1 : 0;
            bits &= bits - 1;
        } while (bits != 0);
    }
    for (; at < size; ++at) {
        if (bytes[at] == '\n')
            *offsets++ = static_cast<std::uint32_t>(at);
    }
    return offsets - first;
}

void findLevelLetterBytes(const std::uint8_t* bytes, std::size_t size, std::vector<std::uint32_t>& offsets) {
    const hn::CappedTag<std::uint8_t, 64> tag;
    const auto check = [&](std::size_t at) {
        const std::uint8_t before = at > 0 ? bytes[at - 1] : ' ';
        const bool startsWord = before <= ':' || before == '[' || before == ']' || before == '|' ||
                                before == 'm'; // which ends a colour code
        const bool letter =
            bytes[at] == 'E' || bytes[at] == 'F' || (before == '[' && (bytes[at] == 'e' || bytes[at] == 'f'));
        if (letter && startsWord && at + 1 < size &&
            (bytes[at + 1] < 'A' || bytes[at + 1] == ']' || bytes[at + 1] == '|'))
            offsets.push_back(static_cast<std::uint32_t>(at));
    };
    std::size_t at = 0;
    for (; at + 64 <= size; at += 64) {
        std::uint64_t capitals = 0;
        std::uint64_t letters = 0;
        std::uint64_t brackets = 0;
#pragma GCC unroll 4
        for (std::size_t part = 0; part < 64; part += hn::Lanes(tag)) {
            const auto here = hn::LoadU(tag, bytes + at + part);
            const auto bitsOf = [&](auto mask) HWY_ATTR {
                std::uint64_t some = 0;
                hn::StoreMaskBits(tag, mask, reinterpret_cast<std::uint8_t*>(&some));
                return some << part;
            };
            capitals |= bitsOf(hn::Lt(hn::Sub(here, hn::Set(tag, 'E')), hn::Set(tag, 2)));
            letters |= bitsOf(hn::Lt(hn::Sub(hn::Or(here, hn::Set(tag, 0x20)), hn::Set(tag, 'a')), hn::Set(tag, 26)));
            brackets |= bitsOf(hn::Eq(here, hn::Set(tag, '[')));
        }
        const std::uint64_t afterBracket = brackets << 1U | (at > 0 && bytes[at - 1] == '[' ? 1 : 0);
        for (std::uint64_t bits = (capitals | (letters & afterBracket)) & ~(letters >> 1U); bits != 0; bits &= bits - 1)
            check(at + std::countr_zero(bits));
    }
    for (; at < size; ++at)
        check(at);
}

std::size_t findNanOrInfBytes(const std::uint8_t* bytes, std::size_t size) {
    const hn::CappedTag<std::uint8_t, 64> tag;
    const std::size_t lanes = hn::Lanes(tag);
    std::size_t at = 0;
    const auto is = [&](std::size_t ahead, std::uint8_t letter) HWY_ATTR {
        return hn::Eq(hn::Or(hn::LoadU(tag, bytes + at + ahead), hn::Set(tag, 0x20)), hn::Set(tag, letter));
    };
    for (; at + lanes + 3 <= size; at += lanes) {
        const auto nan = hn::And(hn::And(is(0, 'n'), is(1, 'a')), is(2, 'n'));
        const auto inf = hn::AndNot(is(3, 'o'), hn::And(hn::And(is(0, 'i'), is(1, 'n')), is(2, 'f')));
        if (const std::intptr_t first = hn::FindFirstTrue(tag, hn::Or(nan, inf)); first >= 0)
            return at + static_cast<std::size_t>(first);
    }
    return at;
}

bool holdsRange(const std::uint8_t* bytes, std::size_t size, std::uint8_t lowest, std::uint8_t count) {
    const hn::CappedTag<std::uint8_t, 16> tag;
    const std::size_t lanes = hn::Lanes(tag);
    if (size < lanes)
        return std::any_of(bytes, bytes + size,
                           [&](std::uint8_t byte) { return byte >= lowest && byte - lowest < count; });
    auto least = hn::Set(tag, 255);
    for (std::size_t at = 0; at < size; at += lanes)
        least = hn::Min(least, hn::Sub(hn::LoadU(tag, bytes + std::min(at, size - lanes)), hn::Set(tag, lowest)));
    return !hn::AllFalse(tag, hn::Lt(least, hn::Set(tag, count)));
}

/// Looks for two bytes of each mark that the LineSplitter acts on.
bool holdsGlue(const std::uint8_t* bytes, std::size_t size) {
    const hn::CappedTag<std::uint8_t, 32> tag;
    const std::size_t lanes = hn::Lanes(tag);
    std::uint8_t padded[34];
    if (size < sizeof padded) {
        std::fill_n(padded, sizeof padded, ' ');
        std::copy_n(bytes, size, padded);
        bytes = padded;
        size = sizeof padded;
    }
    // A byte is one of a set if a table gives it back for its low four bits.
    HWY_ALIGN static constexpr std::uint8_t redraws[16] = {1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0x1B, '|', '\r'};
    const auto is = [&](auto vector, GlueByte byte)
                        HWY_ATTR { return hn::Eq(vector, hn::Load(tag, glueBytes[std::to_underlying(byte)].data())); };
    using enum GlueByte;
    auto glue = hn::FirstN(tag, 0);
    std::size_t frames = 0;
    for (std::size_t next = 0; next + 2 < size; next += lanes) {
        const std::size_t at = std::min(next, size - 2 - lanes);
        const auto first = hn::LoadU(tag, bytes + at);
        const auto second = hn::LoadU(tag, bytes + at + 1);
        const auto third = hn::LoadU(tag, bytes + at + 2);
        glue = hn::Or(glue, hn::Eq(hn::TableLookupBytesOr0(hn::LoadDup128(tag, redraws), third), third));
        glue = hn::Or(glue, is(third, noBreakSpace));
        glue = hn::Or(glue, hn::And(is(third, openSquare), is(first, t)));            // "it ["
        glue = hn::Or(glue, hn::And(is(second, openSquare), is(third, r)));           // "[rank"
        glue = hn::Or(glue, hn::And(is(first, closeRound), is(second, colon)));       // "call last): ", "what(): "
        auto frame = hn::And(is(first, quote), is(second, comma));                    // "\", line "
        frame = hn::Or(frame, hn::And(is(first, closeSquare), is(third, openRound))); // "[bt] ("
        frame = hn::Or(frame, is(third, hash));                                       // "frame #"
        std::uint64_t bits = 0;
        hn::StoreMaskBits(tag, frame, reinterpret_cast<std::uint8_t*>(&bits));
        frames += hwy::PopCount(bits >> (next - at));
    }
    return !hn::AllFalse(tag, glue) || frames > 1;
}

/// Makes a text that is shorter than a vector that long, with zeros, in `padded`.
HWY_INLINE void padIfShort(const std::uint8_t*& bytes, std::size_t& size,
                           std::array<std::uint8_t, widestVector>& padded) {
    if (size >= padded.size())
        return;
    padded.fill(0);
    std::copy_n(bytes, size, padded.begin());
    bytes = padded.data();
    size = padded.size();
}

template <typename Words>
HWY_INLINE Words mixed(Words words) {
    const Words product = hn::Mul(words, hn::Set(hn::DFromV<Words>(), GramFilter::multiplier));
    return hn::Xor(product, hn::ShiftRight<15>(product));
}

/// Each of the three rows has as many bytes as the text, or widestVector if that is more.
bool matchesRows(const std::uint8_t* bytes, std::size_t size, const std::uint8_t* rows, std::uint64_t& hash) {
    const hn::CappedTag<std::uint8_t, widestVector> tag;
    const hn::Repartition<std::uint32_t, decltype(tag)> words;
    const std::size_t lanes = hn::Lanes(tag);
    std::array<std::uint8_t, widestVector> padded;
    padIfShort(bytes, size, padded);
    auto excess = hn::Zero(tag);
    auto sums = mixed(hn::Iota(words, 1));
    for (std::size_t next = 0; next < size; next += lanes) {
        const std::size_t at = std::min(next, size - lanes);
        const auto above = hn::Sub(hn::LoadU(tag, bytes + at), hn::LoadU(tag, rows + at));
        excess = hn::Or(excess, hn::SaturatedSub(above, hn::LoadU(tag, rows + size + at)));
        sums = mixed(hn::Add(sums, hn::BitCast(words, hn::And(above, hn::LoadU(tag, rows + 2 * size + at)))));
    }
    const hn::Repartition<std::uint64_t, decltype(tag)> halves;
    hash = hn::ReduceSum(halves, hn::BitCast(halves, mixed(sums)));
    return hn::AllTrue(tag, hn::Eq(excess, hn::Zero(tag)));
}

std::uint64_t hashOutline(const std::uint8_t* bytes, std::size_t size) {
    const hn::CappedTag<std::uint8_t, widestVector> tag;
    const hn::Repartition<std::uint32_t, decltype(tag)> words;
    const std::size_t lanes = hn::Lanes(tag);
    std::array<std::uint8_t, widestVector> padded;
    padIfShort(bytes, size, padded);
    auto sums = mixed(hn::Iota(words, 1));
    for (std::size_t next = 0; next < size; next += lanes) {
        const auto some = hn::LoadU(tag, bytes + std::min(next, size - lanes));
        const auto isHex =
            hn::Or(hn::Lt(hn::Sub(some, hn::Set(tag, '0')), hn::Set(tag, 10)),
                   hn::Lt(hn::Sub(hn::Or(some, hn::Set(tag, 0x20)), hn::Set(tag, 'a')), hn::Set(tag, 6)));
        sums = mixed(hn::Add(sums, hn::BitCast(words, hn::IfThenZeroElse(isHex, some))));
    }
    const hn::Repartition<std::uint64_t, decltype(tag)> halves;
    return hn::ReduceSum(halves, hn::BitCast(halves, sums));
}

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

HWY_EXPORT(countNewlineBytes);
HWY_EXPORT(findNewlineBytes);
HWY_EXPORT(findLevelLetterBytes);
HWY_EXPORT(findNanOrInfBytes);
HWY_EXPORT(holdsRange);
HWY_EXPORT(holdsGlue);
HWY_EXPORT(matchesRows);
HWY_EXPORT(hashOutline);
HWY_EXPORT(findGrams);

const std::uint8_t* bytesOf(std::string_view text) {
    return reinterpret_cast<const std::uint8_t*>(std::to_address(text.begin()));
}

/// One bit in each byte of a word, so that a shuffle can make them.
std::uint32_t bitsOf(std::uint32_t hash) {
    const std::uint32_t numbers = hash ^ hash << 11U;
    std::uint32_t bits = 0;
    for (unsigned byte = 0; byte < 32; byte += 8)
        bits |= 1U << (byte + (numbers >> byte & 7U));
    return bits;
}

} // namespace

std::size_t countNewlines(std::string_view text) {
    return HWY_DYNAMIC_DISPATCH(countNewlineBytes)(bytesOf(text), text.size());
}

std::size_t findNewlines(std::string_view text, std::vector<std::uint32_t>& offsets) {
    constexpr std::size_t step = 4096;
    std::size_t count = 0;
    for (std::size_t at = 0; at < text.size(); at += step) {
        const std::size_t end = std::min(at + step, text.size());
        if (offsets.size() <= count + end - at)
            offsets.resize(2 * count + end - at + 1);
        count += HWY_DYNAMIC_DISPATCH(findNewlineBytes)(bytesOf(text), at, end, &offsets[count]);
    }
    return count;
}

void findLevelLetters(std::string_view text, std::vector<std::uint32_t>& offsets) {
    offsets.clear();
    HWY_DYNAMIC_DISPATCH(findLevelLetterBytes)(bytesOf(text), text.size(), offsets);
}

std::size_t skipToNanOrInf(std::string_view text) {
    return HWY_DYNAMIC_DISPATCH(findNanOrInfBytes)(bytesOf(text), text.size());
}

bool holdsByteIn(std::string_view text, char lowest, char highest) {
    return HWY_DYNAMIC_DISPATCH(holdsRange)(bytesOf(text), text.size(), static_cast<std::uint8_t>(lowest),
                                            static_cast<std::uint8_t>(highest - lowest + 1));
}

bool mayBeGlued(std::string_view line) {
    const auto isOdd = [](char c) { return c == '\x1B' || c == '\r' || c == '\xC2' || c == '|'; };
    if (line.size() < 3)
        return std::ranges::any_of(line, isOdd);
    return isOdd(line[0]) || isOdd(line[1]) || std::memcmp(line.end() - 3, "():", 3) == 0 ||
           HWY_DYNAMIC_DISPATCH(holdsGlue)(bytesOf(line), line.size());
}

std::uint64_t hashOfOutline(std::string_view text) {
    return HWY_DYNAMIC_DISPATCH(hashOutline)(bytesOf(text), text.size());
}

void BytePattern::assign(std::string_view text) {
    m_size = text.size();
    const std::size_t width = std::max(m_size, widestVector);
    m_rows.assign(3 * width, 0);
    const std::span lowest = std::span(m_rows).first(width);
    const std::span range = std::span(m_rows).subspan(width, width);
    const std::span hashed = std::span(m_rows).last(width);
    for (std::size_t at = 0; at < text.size(); ++at) {
        const auto byte = static_cast<std::uint8_t>(text[at]);
        const auto digit = static_cast<std::uint8_t>(byte >= '0' && byte <= '9' ? 0xFF : 0);
        lowest[at] = digit != 0 ? '0' : byte;
        range[at] = digit & 9U;
        hashed[at] = digit;
    }
}

void BytePattern::allow(std::size_t at, char lowest, char highest, bool hashed) {
    const std::size_t width = m_rows.size() / 3;
    m_rows[at] = static_cast<std::uint8_t>(lowest);
    m_rows[width + at] = static_cast<std::uint8_t>(highest - lowest);
    m_rows[2 * width + at] = hashed ? 0xFF : 0;
}

bool BytePattern::matches(std::string_view text, std::uint64_t& hash) const {
    return text.size() == m_size && m_size > 0 &&
           HWY_DYNAMIC_DISPATCH(matchesRows)(bytesOf(text), m_size, m_rows.data(), hash);
}

void GramFilter::add(std::uint32_t hash) {
    m_words[hash >> (32 - indexBits)] |= bitsOf(hash);
}

bool GramFilter::mayHold(std::uint32_t hash) const {
    return (m_words[hash >> (32 - indexBits)] & bitsOf(hash)) == bitsOf(hash);
}

void GramFilter::find(std::string_view text, std::vector<std::uint32_t>& offsets) const {
    std::size_t at = HWY_DYNAMIC_DISPATCH(findGrams)(bytesOf(text), text.size(), m_words.data(), offsets);
    for (; at + 4 <= text.size(); at += stride) {
        if (mayHold(hashAt(&text[at])))
            offsets.push_back(static_cast<std::uint32_t>(at));
    }
}

} // namespace culprit::scan
#endif
