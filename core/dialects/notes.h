#pragma once

#include "core/dialects/activity.h"
#include "core/scan/cue_finder.h"

namespace culprit::dialects {

/// Picks out the loggers' notes that hold no cue. They are most of a long log, and start no block.
class NoteFinder {
public:
    /// `finder` looks for the job's `cueCount` cues, and after them for activityWords().
    NoteFinder(const scan::CueFinder& finder, std::size_t cueCount) : m_finder(finder), m_cueCount(cueCount) {}

    /// For a line that is no graver than a warning: what it adds, if it is such a note.
    std::optional<Activity> activityIfNote(const scan::Line& line) const;

private:
    const scan::CueFinder& m_finder;
    std::size_t m_cueCount;
};

} // namespace culprit::dialects
