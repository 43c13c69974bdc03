#include "core/scan/simd.h"

#include "core/scan/simd_targets.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <utility>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/scan/simd.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#ifndef CULPRIT_SIMD_SHARED // this file is read once for each instruction set
#define CULPRIT_SIMD_SHARED
namespace culprit::scan {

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

} // namespace culprit::scan
#endif
