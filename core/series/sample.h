#pragma once

#include "core/model/moment.h"
#include "core/series/series.h"

#include <cmath>

namespace culprit::series {

/// How far the work is. Each part may be unknown.
struct Progress {
    double step = unknown;
    double steps = unknown; ///< of the job or of an epoch
    double epoch = unknown;
    double epochs = unknown;
};

struct Reading {
    const Measure* measure = nullptr;
    double value = 0;
};

/// What one printed line says.
struct Sample {
    std::uint64_t offset = 0; ///< in its passage
    Location place;
    std::uint64_t process = 0; ///< the same for the lines of one
    std::optional<Rank> rank;
    Moment time;
    double elapsed = unknown; ///< seconds, by a progress bar's own clock
    Progress progress;        ///< with what the lines before it said, where it says nothing itself
    bool counts = false;      ///< it has a step or an epoch of its own
    bool isBar = false;
    bool isLogged = false; ///< a logger wrote it, so it did not wait in a buffer
    bool evaluates = false;
    bool isCheckpoint = false;
    std::vector<Reading> readings;

    std::optional<double> valueOf(const Measure* measure) const {
        for (const Reading& reading : readings) {
            if (reading.measure == measure)
                return reading.value;
        }
        return std::nullopt;
    }
    Axis axis() const {
        return !std::isnan(progress.step) ? Axis::step : !std::isnan(progress.epoch) ? Axis::epoch : Axis::line;
    }
};

using Samples = std::vector<Sample>;

/// As the difference of two moments, but in seconds, and with each month as long as it is in a common year.
inline double secondsBetween(Moment earlier, Moment later) {
    constexpr int daysBefore[] = {0, 0, 31, 59, 90, 120, 151, 181, 212, 243, 273, 304, 334};
    constexpr double day = 86'400;
    if (earlier.day < 0 || later.day < 0)
        return static_cast<double>(later - earlier) / 1000;
    const auto dayOf = [&](Moment moment) { return daysBefore[moment.day / 32 % 13] + moment.day % 32; };
    // The 29th of February has the number of the 1st of March.
    const int leap = earlier.day == 2 * 32 + 29 && later.day > earlier.day ? 1 : 0;
    const double seconds =
        (dayOf(later) - dayOf(earlier) + leap) * day + (later.millisecond - earlier.millisecond) / 1e3;
    return std::remainder(seconds, 365 * day);
}

} // namespace culprit::series
