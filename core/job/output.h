#pragma once

#include "core/base/types.h"
#include "core/model/moment.h"

#include <optional>

namespace culprit::job {

/// The ordinary output between two places, as far as it had to be read. The questions below are the only thresholds
/// by which Culprit tells whether a program went on.
struct Output {
    std::uint32_t lines = 0;       ///< all but chores; not exact beyond mostLinesAsked
    std::uint32_t loggedLines = 0; ///< those of them that a logger stamped
    // Lines that show work, and differ from those just before them:
    std::uint32_t loggedSteps = 0;
    std::uint32_t printedSteps = 0; ///< without a stamp, so they may have waited in a buffer
    std::uint32_t printedBytes = 0; ///< of those
    std::uint32_t bars = 0;
    std::int32_t seconds = 0;     ///< between the first and the last step, by their stamps
    std::optional<Location> step; ///< the first of them that was read
    bool prompt = false;
    bool anew = false;    ///< one of them is like those that the log began with
    bool allAnew = false; ///< the log began with several, and they all come again
    // The milestones among them:
    bool started = false;
    bool restarting = false;
    bool ready = false;
    bool completed = false;

    std::uint32_t steps() const { return loggedSteps + printedSteps + bars; }

    /// Enough to show that an error which need not be fatal was not. A bar is drawn once more when it is closed.
    bool showsWork() const { return loggedSteps > 0 || printedSteps >= 2 || bars >= 4 || ready; }

    /// More than a dead process's buffer holds (8 KiB in Python), or than its peers do before they miss it.
    bool outlastsBuffer() const {
        return loggedSteps >= 10 || bars >= 20 || printedBytes > 2 * 8192 || loggedLines >= 500 || outlastsGrace();
    }

    /// More than a job does between a scheduler's signal and its kill.
    bool outlastsGrace() const { return seconds >= graceSeconds || printedSteps + bars >= 1000 || loggedLines >= 5000; }

    static constexpr std::int32_t graceSeconds = 300;
    static constexpr std::uint32_t mostLinesAsked = 100;

    Output& operator+=(const Output& more) {
        lines += more.lines;
        loggedLines += more.loggedLines;
        loggedSteps += more.loggedSteps;
        printedSteps += more.printedSteps;
        printedBytes += more.printedBytes;
        bars += more.bars;
        seconds = std::max(seconds, more.seconds);
        step = step ? step : more.step;
        return *this;
    }
};

} // namespace culprit::job
