#include "core/scan/simd.h"

#include <algorithm>
#include <bit>
#include <cstring>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/scan/simd.cpp"
#ifndef HWY_DISABLED_TARGETS
// These differ from their neighbours only in instructions that are not used here.
#define HWY_DISABLED_TARGETS (HWY_SSSE3 | HWY_SSE4 | (HWY_AVX3 - 1)) // newer targets have lower bits
#endif
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace culprit::scan::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

std::size_t countNewlineBytes(const std::uint8_t* bytes, std::size_t size) {
    const hn::ScalableTag<std::uint8_t> tag;
    const auto newline = hn::Set(tag, '\n');
    std::size_t count = 0;
    std::size_t at = 0;
    for (; at + hn::Lanes(tag) <= size; at += hn::Lanes(tag))
        count += hn::CountTrue(tag, hn::Eq(hn::LoadU(tag, bytes + at), newline));
    return count + static_cast<std::size_t>(std::count(bytes + at, bytes + size, '\n'));
}

/// `offsets` has room for one entry more than there are newlines.
void findNewlineBytes(const std::uint8_t* bytes, std::size_t size, std::uint32_t* offsets) {
    const hn::CappedTag<std::uint8_t, 32> tag;
    std::size_t at = 0;
    for (; at + 64 <= size; at += 64) {
        std::uint64_t bits = 0;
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
}

bool holdsDigitByte(const std::uint8_t* bytes, std::size_t size) {
    const hn::CappedTag<std::uint8_t, 32> tag;
    const std::size_t lanes = hn::Lanes(tag);
    if (size < lanes)
        return std::any_of(bytes, bytes + size, [](std::uint8_t byte) { return byte >= '0' && byte <= '9'; });
    auto lowest = hn::Set(tag, 255);
    for (std::size_t at = 0; at < size; at += lanes)
        lowest = hn::Min(lowest, hn::Sub(hn::LoadU(tag, bytes + std::min(at, size - lanes)), hn::Set(tag, '0')));
    return !hn::AllFalse(tag, hn::Lt(lowest, hn::Set(tag, 10)));
}

/// Looks for two bytes of each mark that the Ungluer acts on.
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
    const auto is = [&](auto vector, char byte)
                        HWY_ATTR { return hn::Eq(vector, hn::Set(tag, static_cast<std::uint8_t>(byte))); };
    std::size_t frames = 0;
    for (std::size_t next = 0; next + 2 < size; next += lanes) {
        const std::size_t at = std::min(next, size - 2 - lanes);
        const auto first = hn::LoadU(tag, bytes + at);
        const auto second = hn::LoadU(tag, bytes + at + 1);
        const auto third = hn::LoadU(tag, bytes + at + 2);
        auto glue = hn::Or(hn::Lt(third, hn::Set(tag, ' ')), is(third, '\xC2')); // escapes, redraws, blanks
        glue = hn::Or(glue, is(third, '|'));                                     // a bar
        glue = hn::Or(glue, hn::And(is(third, '['), is(first, 't')));            // "it ["
        glue = hn::Or(glue, hn::And(is(second, '['), is(third, 'r')));           // "[rank"
        glue = hn::Or(
            glue, hn::AndNot(is(third, ':'), hn::And(is(first, ')'), is(second, ':')))); // "call last): ", "what(): "
        if (!hn::AllFalse(tag, glue))
            return true;
        auto frame = hn::And(is(first, '"'), is(second, ','));          // "\", line "
        frame = hn::Or(frame, hn::And(is(first, ']'), is(third, '('))); // "[bt] ("
        frame = hn::Or(frame, is(third, '#'));                          // "frame #"
        frames += hn::CountTrue(tag, hn::AndNot(hn::FirstN(tag, next - at), frame));
    }
    return frames > 1;
}

/// Returns how far it got; what is left is shorter than a vector.
///
/// The filter's words are fetched by plain loads, in a pass of their own over a batch. A gather instruction would be
/// shorter, but on AMD's processors it made this loop slower.
std::size_t findGrams(const std::uint8_t* bytes, std::size_t size, const std::uint32_t* words,
                      std::vector<std::uint32_t>& offsets) {
    constexpr std::size_t batch = 256;
    const hn::CappedTag<std::uint32_t, 16> tag;
    const std::size_t lanes = hn::Lanes(tag);
    const auto caseBits = hn::Set(tag, GramFilter::caseBits);
    const auto multiplier = hn::Set(tag, GramFilter::multiplier);
    const auto lowFive = hn::Set(tag, 31);
    const auto one = hn::Set(tag, 1);
    HWY_ALIGN std::uint32_t hashes[batch];
    HWY_ALIGN std::uint32_t slots[batch];

    std::size_t at = 0;
    while (at + lanes * 4 <= size) {
        const std::size_t count = std::min(batch, (size - at) / 4 / lanes * lanes);
        const auto* grams = reinterpret_cast<const std::uint32_t*>(bytes + at);
        for (std::size_t slot = 0; slot < count; slot += lanes) {
            const auto hash = hn::Mul(hn::Or(hn::LoadU(tag, grams + slot), caseBits), multiplier);
            hn::Store(hash, tag, hashes + slot);
            hn::Store(hn::ShiftRight<32 - GramFilter::indexBits>(hash), tag, slots + slot);
        }
#pragma GCC unroll 16
        for (std::size_t slot = 0; slot < count; ++slot)
            slots[slot] = words[slots[slot]];
        for (std::size_t slot = 0; slot < count; slot += lanes) {
            const auto hash = hn::Load(tag, hashes + slot);
            const auto word = hn::Load(tag, slots + slot);
            const auto first = hn::Shr(word, hn::And(hn::ShiftRight<14>(hash), lowFive));
            const auto second = hn::Shr(word, hn::And(hn::ShiftRight<9>(hash), lowFive));
            const auto third = hn::Shr(word, hn::And(hn::ShiftRight<4>(hash), lowFive));
            auto found = hn::TestBit(hn::And(hn::And(first, second), third), one);
            while (HWY_UNLIKELY(!hn::AllFalse(tag, found))) {
                offsets.push_back(static_cast<std::uint32_t>(at + 4 * (slot + hn::FindKnownFirstTrue(tag, found))));
                found = hn::AndNot(hn::SetOnlyFirst(found), found);
            }
        }
        at += 4 * count;
    }
    return at;
}

} // namespace culprit::scan::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace culprit::scan {
namespace {

HWY_EXPORT(countNewlineBytes);
HWY_EXPORT(findNewlineBytes);
HWY_EXPORT(holdsDigitByte);
HWY_EXPORT(holdsGlue);
HWY_EXPORT(findGrams);

const std::uint8_t* bytesOf(std::string_view text) {
    return reinterpret_cast<const std::uint8_t*>(std::to_address(text.begin()));
}

std::uint32_t bitsOf(std::uint32_t hash) {
    return 1U << (hash >> 14U & 31U) | 1U << (hash >> 9U & 31U) | 1U << (hash >> 4U & 31U);
}

} // namespace

std::size_t countNewlines(std::string_view text) {
    return HWY_DYNAMIC_DISPATCH(countNewlineBytes)(bytesOf(text), text.size());
}

void findNewlines(std::string_view text, std::vector<std::uint32_t>& offsets) {
    offsets.resize(countNewlines(text) + 1);
    HWY_DYNAMIC_DISPATCH(findNewlineBytes)(bytesOf(text), text.size(), offsets.data());
    offsets.pop_back();
}

bool holdsDigit(std::string_view text) {
    return HWY_DYNAMIC_DISPATCH(holdsDigitByte)(bytesOf(text), text.size());
}

bool mayBeGlued(std::string_view line) {
    const auto isOdd = [](char c) { return c < ' ' || c == '|'; };
    return std::ranges::any_of(line.substr(0, 2), isOdd) || line.ends_with("():") ||
           HWY_DYNAMIC_DISPATCH(holdsGlue)(bytesOf(line), line.size());
}

std::uint32_t GramFilter::hashAt(const char* bytes) {
    std::uint32_t gram = 0;
    std::memcpy(&gram, bytes, sizeof gram);
    return (gram | caseBits) * multiplier;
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
