#pragma once

#include "core/dialects/activity.h"
#include "core/scan/streams.h"

#include <bit>

namespace culprit::dialects {

/// What lines that were skipped are taken to show. They are work if the lines read before them were. Otherwise they may
/// be a dump that a script appended to a crash, and only their sheer number says that the program lives.
class GapGuess {
public:
    struct Shares {
        Activity inFile;
        Activity untagged; ///< no other stream gets any
    };

    void onLine() {
        m_worked <<= 1U;
        m_workedUntagged <<= 1U;
    }

    /// The last line showed work.
    void onWork(StreamId stream) {
        m_worked |= 1U;
        m_workedUntagged |= stream == scan::untagged ? 1U : 0U;
    }

    Shares onGap(std::int64_t lines) {
        Activity activity = activityOfGap(lines);
        if (isBusy(m_worked))
            return {activity, isBusy(m_workedUntagged) ? activity : Activity{.lines = activity.lines}};
        activity.work = static_cast<std::uint32_t>((m_idleLines + lines) / idleLinesPerWork);
        m_idleLines = (m_idleLines + lines) % idleLinesPerWork;
        return {activity, activity};
    }

private:
    using Recent = std::uint64_t; ///< a bit for each of the last 64 lines
    static constexpr std::int64_t idleLinesPerWork = 4096;

    static bool isBusy(Recent worked) { return std::popcount(worked) * unreadLinesPerWork >= 64; }

    Recent m_worked = ~Recent{0};
    Recent m_workedUntagged = ~Recent{0};
    std::int64_t m_idleLines = 0; ///< that have added no work yet
};

} // namespace culprit::dialects
