#pragma once

#include <cstdint>
#include <string_view>

// The shape of a text is the text with a zero for each digit.
namespace culprit {

/// It lasts until the thread's next call.
std::string_view digitShapeOf(std::string_view text);

std::uint64_t hashOfShape(std::string_view text);

/// Whether a regular expression treats all digits alike: it names one only in a count or in the range 0-9.
bool isBlindToDigits(std::string_view expression);

} // namespace culprit
