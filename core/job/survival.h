#pragma once

#include "core/job/observation.h"

namespace culprit::job {

/// What followed an observation.
struct Sequel {
    Output own;                        ///< to the end, from the streams that are surely its process's
    Output possible;                   ///< the same, and from those that may be
    Output untilNext;                  ///< from any, up to `next`
    const Observation* next = nullptr; ///< the next observation of its log that stands
    bool completedElsewhere = false;   ///< another descriptor of the same processes shows a clean end
    bool workedElsewhere = false;      ///< it shows work, which may be earlier or later
};

/// Whether the process that had this failure worked on after it.
bool isSurvived(const Observation& failure, const Sequel& sequel);

/// Whether it is a failure that no amount of later work would refute.
bool isBoundToStand(const Observation& observation);

} // namespace culprit::job
