#pragma once

#include "core/base/text.h"

namespace culprit {

/// What was written last on a line that a progress bar redrew with carriage returns, without the blanks at its end.
constexpr std::string_view lastState(std::string_view line) {
    line = trimRight(line);
    return line.substr(line.rfind('\r') + 1);
}

} // namespace culprit
