#pragma once

#include "core/dialects/activity.h"

#include <bit>

namespace culprit::dialects {

/// What lines that were skipped are taken to show. They are work if the lines read before them were. Otherwise they may
/// be a dump that a script appended to a crash, and only their sheer number says that the program lives.
class GapGuess {
public:
    void onLine() { m_worked <<= 1U; }
    /// The last line showed work.
    void onWork() { m_worked |= 1U; }

    Activity activityOf(std::int64_t lines) {
        Activity activity = activityOfGap(lines);
        if (std::popcount(m_worked) * unreadLinesPerWork < 64) {
            activity.work = static_cast<std::uint32_t>((m_idleLines + lines) / idleLinesPerWork);
            m_idleLines = (m_idleLines + lines) % idleLinesPerWork;
        }
        return activity;
    }

private:
    static constexpr std::int64_t idleLinesPerWork = 4096;

    std::uint64_t m_worked = ~std::uint64_t{0}; ///< a bit for each of the last 64 lines
    std::int64_t m_idleLines = 0;               ///< that have added no work yet
};

} // namespace culprit::dialects
