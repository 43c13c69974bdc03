#include "core/base/shape.h"

#include "core/base/cursor.h"

#include <string>

#define HWY_COMPILE_ONLY_STATIC
#include <hwy/highway.h>
#define XXH_INLINE_ALL
#define XXH_NO_INLINE_HINTS 1 // GCC cannot honour them with -Og
#include <xxhash.h>

namespace culprit {

std::string_view digitShapeOf(std::string_view text) {
    namespace hn = hwy::HWY_NAMESPACE;
    constexpr hn::CappedTag<std::uint8_t, 16> tag;
    constexpr std::size_t lanes = hn::MaxLanes(tag);
    thread_local std::string buffer;
    if (buffer.size() < text.size())
        buffer.resize(text.size());
    auto* shape = reinterpret_cast<std::uint8_t*>(buffer.data());
    const auto* bytes = reinterpret_cast<const std::uint8_t*>(text.data());
    const auto zero = hn::Set(tag, '0');
    for (std::size_t next = 0; next < text.size() && text.size() >= lanes; next += lanes) {
        const std::size_t at = std::min(next, text.size() - lanes);
        const auto some = hn::LoadU(tag, bytes + at);
        hn::StoreU(hn::IfThenElse(hn::Lt(hn::Sub(some, zero), hn::Set(tag, 10)), zero, some), tag, shape + at);
    }
    for (std::size_t at = 0; at < text.size() && text.size() < lanes; ++at)
        shape[at] = bytes[at] >= '0' && bytes[at] <= '9' ? '0' : bytes[at];
    return {reinterpret_cast<const char*>(shape), text.size()};
}

std::uint64_t hashOfShape(std::string_view text) {
    const std::string_view shape = digitShapeOf(text);
    return XXH3_64bits(std::to_address(shape.begin()), shape.size());
}

bool isBlindToDigits(std::string_view expression) {
    if (containsAny(expression, {"\\Q", "[:", "[]", "[^]"})) // rare, and they hide where a class ends
        return false;
    bool inClass = false;
    for (Cursor cursor(expression); !cursor.rest().empty();) {
        const std::string_view rest = cursor.rest();
        if (Cursor count(rest); !inClass && count.take("{").digits()) {
            cursor = Cursor(count).take(",").digits() ? count.take(",").digits() : count.maybe(",");
            if (!cursor.take("}"))
                return false;
        } else if (inClass && rest.starts_with("0-9") && *(rest.begin() - 1) != '-') {
            cursor.take("0-9");
        } else if (isDigit(rest[0]) || (rest[0] == '\\' && rest.size() > 1 && (isDigit(rest[1]) || rest[1] == 'x'))) {
            return false;
        } else {
            inClass = rest[0] == '[' || (inClass && rest[0] != ']');
            cursor.take(rest.substr(0, rest[0] == '\\' ? 2 : 1));
        }
    }
    return true;
}

} // namespace culprit
