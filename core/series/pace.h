#pragma once

#include "core/series/passage.h"

namespace culprit::series {

/// The job printed nothing for far longer than it ever had.
struct Silence {
    Sample lastStep;
    double seconds = 0;
    double usualSeconds = 0; ///< between two lines of steps
    /// It lasted whole hours, which is also how it looks if the scheduler and the program are in different time zones.
    bool mayBeTimeZone = false;
};

/// For a job that was ended from outside at `end`, as the line `stop` says. Nothing unless stamps show that all its
/// logs were silent.
std::optional<Silence> findSilence(std::span<Passage> passages, Moment end, Location stop);

/// How far a job got of the work that it counts.
struct Reach {
    Sample last;
    Axis axis = Axis::step;
    double done = 0;
    double total = 0;
    double secondsLeft = unknown;
    double secondsInAll = unknown; ///< from the first step of the work, at this pace
};

/// Nothing unless the log gives a total for the whole job.
std::optional<Reach> findReach(Passage& passage);

} // namespace culprit::series
