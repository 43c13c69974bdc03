#pragma once

#include <cstdint>

namespace culprit::scan {

/// When a line was printed, as far as its stamp says. A part that it does not give is negative.
struct Moment {
    std::int16_t day = -1; ///< only for ordering within a year
    std::int32_t millisecond = -1;

    bool known() const { return millisecond >= 0; }
};

} // namespace culprit::scan
