#pragma once

#include "core/model/analysis.h"

namespace culprit {
class Catalogue;
}

namespace culprit::hangs {

struct JobState;

/// What the logs say of whether the job stood still.
struct Circumstances {
    bool hasOtherCause = false; ///< an error of its own, which whatever waits follows from
    bool timedOut = false;
    bool lostPeer = false;
    bool stopped = false;
    bool killed = false;
    bool completed = false;
    bool hasQuickSteps = false; ///< several fit between two samples of a capture
    bool showsWork = false;
    bool fellSilent = false; ///< long before it was stopped
    bool workedOn = false;   ///< after the dumps were taken, or until it was stopped
};

Circumstances circumstancesOf(const Analysis& analysis, const JobState& state, const Catalogue& catalogue);

/// The stamps of a job's last lines of work.
struct LoggedPace {
    Moment last;
    std::int64_t longestPause = 0; ///< in milliseconds; 0 if unknown
};

LoggedPace loggedPaceOf(const Analysis& analysis);

} // namespace culprit::hangs
