#include "core/scan/byte_pattern.h"

#include "core/scan/simd_targets.h"

#include <algorithm>
#include <array>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/scan/byte_pattern.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace culprit::scan::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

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
    const Words product = hn::Mul(words, hn::Set(hn::DFromV<Words>(), 0x9E3779B1));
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

void fillRows(const std::uint8_t* bytes, std::size_t size, std::uint8_t* rows) {
    const hn::CappedTag<std::uint8_t, widestVector> tag;
    const std::size_t lanes = hn::Lanes(tag);
    std::array<std::uint8_t, widestVector> padded;
    padIfShort(bytes, size, padded);
    const auto zero = hn::Set(tag, '0');
    for (std::size_t next = 0; next < size; next += lanes) {
        const std::size_t at = std::min(next, size - lanes);
        const auto some = hn::LoadU(tag, bytes + at);
        const auto isDigit = hn::Lt(hn::Sub(some, zero), hn::Set(tag, 10));
        hn::StoreU(hn::IfThenElse(isDigit, zero, some), tag, rows + at);
        hn::StoreU(hn::IfThenElseZero(isDigit, hn::Set(tag, 9)), tag, rows + size + at);
        hn::StoreU(hn::VecFromMask(tag, isDigit), tag, rows + 2 * size + at);
    }
}

} // namespace culprit::scan::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace culprit::scan {
namespace {

HWY_EXPORT(matchesRows);
HWY_EXPORT(hashOutline);
HWY_EXPORT(fillRows);

} // namespace

std::uint64_t hashOfOutline(std::string_view text) {
    return HWY_DYNAMIC_DISPATCH(hashOutline)(bytesOf(text), text.size());
}

void BytePattern::assign(std::string_view text) {
    m_size = text.size();
    m_rows.resize(3 * std::max(m_size, widestVector));
    HWY_DYNAMIC_DISPATCH(fillRows)(bytesOf(text), m_size, m_rows.data());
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

} // namespace culprit::scan
#endif
