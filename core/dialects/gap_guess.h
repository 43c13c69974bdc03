#pragma once

#include "core/dialects/activity.h"

#include <array>

namespace culprit::dialects {

/// What lines that were skipped are taken to show: as much work as the lines read before them did. If those showed
/// none, they may be a dump that a script appended to a crash, and only their sheer number says that the program lives.
class GapGuess {
public:
    struct Shares {
        Activity inFile;
        Activity untagged; ///< no other stream gets any
    };

    void onLine() { ++m_lines; }
    /// The last line showed work.
    void onWork(bool untagged) { m_marks[m_nextMark++ % m_marks.size()] = {m_lines, untagged}; }
    Shares onGap(std::int64_t lines);

private:
    struct Mark {
        std::int64_t line = 0; ///< counted from 1, among those that were read
        bool untagged = false;
    };

    std::array<Mark, 32> m_marks; ///< a ring of the last lines that showed work
    std::size_t m_nextMark = 0;
    std::int64_t m_lines = 0;
    std::int64_t m_idleLines = 0; ///< skipped, and not yet counted as work
};

} // namespace culprit::dialects
