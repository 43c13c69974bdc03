#pragma once

#include "core/scan/line.h"

#include <span>
#include <string>

namespace culprit::dialects {

/// How much ordinary output there has been. The difference between two points says whether a program went on.
struct Activity {
    std::uint32_t lines = 0;
    std::uint32_t work = 0; ///< a line that shows work being done counts as much as several mere notes
    /// The work that a logger or a progress bar showed. Unlike what is merely printed, that is not held in a buffer.
    std::uint32_t timelyWork = 0;
    std::uint32_t runs = 0; ///< commands typed at a prompt

    static constexpr std::uint32_t workPerStep = 3;
    std::uint32_t steps() const { return work / workPerStep; }

    /// Nothing if `earlier` is later after all, as the starts of interleaved blocks can be.
    Activity operator-(const Activity& earlier) const {
        const auto since = [](std::uint32_t now, std::uint32_t then) { return now > then ? now - then : 0; };
        return {since(lines, earlier.lines), since(work, earlier.work), since(timelyWork, earlier.timelyWork),
                since(runs, earlier.runs)};
    }
    Activity& operator+=(const Activity& more) {
        lines += more.lines;
        work += more.work;
        timelyWork += more.timelyWork;
        runs += more.runs;
        return *this;
    }
};

/// What one ordinary line adds.
Activity activityOf(const scan::Line& line);

/// Apart from numbers, only these words decide how much work a logger's note shows.
std::span<const std::string> activityWords();

struct WordInNote {
    std::size_t word = 0;   ///< of activityWords()
    std::size_t offset = 0; ///< from the start of the stamp
};
/// The same as activityOf(), but faster, for a stamped note or warning that holds just those words.
Activity activityOfNote(const scan::Line& line, std::span<const WordInNote> words);

inline constexpr std::uint32_t unreadLinesPerWork = 8;

/// What that many unread lines are taken to add.
inline Activity activityOfGap(std::int64_t lines) {
    return {.lines = static_cast<std::uint32_t>(lines), .work = static_cast<std::uint32_t>(lines / unreadLinesPerWork)};
}

} // namespace culprit::dialects
