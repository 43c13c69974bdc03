// The searches of text.h. The standard library's stop at every occurrence of the first byte, which on a line of a
// log costs several times as much. Lines are short, so the narrowest vectors do, and need no dispatch.
#include "core/base/text.h"

#include <bit>

#define HWY_COMPILE_ONLY_STATIC
#include <hwy/highway.h>

namespace culprit {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
constexpr hn::CappedTag<std::uint8_t, 16> tag;
constexpr std::size_t lanes = hn::MaxLanes(tag);
constexpr std::size_t none = std::string_view::npos;

auto load(const char* bytes) {
    return hn::LoadU(tag, reinterpret_cast<const std::uint8_t*>(bytes));
}

/// A bit for each of `lanes` offsets at which the first and the last byte of `part` are in place.
std::uint32_t candidatesAt(const char* bytes, std::string_view part) {
    const auto first = hn::Eq(load(bytes), hn::Set(tag, static_cast<std::uint8_t>(part.front())));
    const auto last = hn::Eq(load(bytes + part.size() - 1), hn::Set(tag, static_cast<std::uint8_t>(part.back())));
    std::uint8_t bits[8] = {};
    hn::StoreMaskBits(tag, hn::And(first, last), bits);
    return bits[0] | static_cast<std::uint32_t>(bits[1]) << 8U;
}

bool standsAt(std::string_view text, std::size_t at, std::string_view part) {
    std::size_t same = 1;
    while (same + 1 < part.size() && text[at + same] == part[same])
        ++same;
    return same + 1 >= part.size();
}

} // namespace

std::size_t findIn(std::string_view text, std::string_view part) {
    if (part.empty())
        return 0;
    if (text.size() + 1 < part.size() + lanes) {
        for (std::size_t at = 0; at + part.size() <= text.size(); ++at) {
            if (text[at] == part.front() && text[at + part.size() - 1] == part.back() && standsAt(text, at, part))
                return at;
        }
        return none;
    }
    const std::size_t lastVector = text.size() + 1 - part.size() - lanes;
    for (std::size_t at = 0;; at = std::min(at + lanes, lastVector)) {
        for (std::uint32_t bits = candidatesAt(&text[at], part); bits != 0; bits &= bits - 1) {
            if (const std::size_t found = at + std::countr_zero(bits); standsAt(text, found, part))
                return found;
        }
        if (at == lastVector)
            return none;
    }
}

std::size_t findLastIn(std::string_view text, std::string_view part) {
    if (part.empty() || text.size() + 1 < part.size() + lanes)
        return text.rfind(part);
    for (std::size_t at = text.size() + 1 - part.size() - lanes;; at -= std::min(at, lanes)) {
        for (std::uint32_t bits = candidatesAt(&text[at], part); bits != 0; bits -= std::bit_floor(bits)) {
            if (const std::size_t found = at + std::bit_width(bits) - 1; standsAt(text, found, part))
                return found;
        }
        if (at == 0)
            return none;
    }
}

std::string_view baseName(std::string_view path) {
    std::size_t start = path.size();
    for (; start >= lanes; start -= lanes) {
        const auto bytes = load(&path[start - lanes]);
        const auto slashes = hn::Or(hn::Eq(bytes, hn::Set(tag, '/')), hn::Eq(bytes, hn::Set(tag, '\\')));
        if (const std::intptr_t last = hn::FindLastTrue(tag, slashes); last >= 0)
            return path.substr(start - lanes + last + 1);
    }
    while (start > 0 && path[start - 1] != '/' && path[start - 1] != '\\')
        --start;
    return path.substr(start);
}

} // namespace culprit
