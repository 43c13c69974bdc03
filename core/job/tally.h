#pragma once

#include "core/job/output.h"
#include "core/lines/work.h"

#include <array>

namespace culprit::job {

/// All that a Tally needs to know of a printed line.
struct Mark {
    static Mark of(const lines::Line& line, lines::Sign sign);

    std::uint32_t counter = 0; ///< of a step or a bar: a hash of what changes when it advances
    Moment time;
    StreamId stream{};
    std::uint16_t size = 0; ///< of its text, or the most that fits
    lines::Sign sign{};
    bool logged = false;
};

/// Adds up ordinary lines, which it is given from the last to the first.
class Tally {
public:
    void add(const Mark& mark, Location place);
    /// Whether no answer can change with more lines.
    bool isFull() const { return m_full; }
    /// Whether no answer can change with more lines that have no stamp and show no work.
    bool hasEnoughLines() const { return output.lines > Output::mostLinesAsked; }

    Output output;

private:
    bool advances(const Mark& mark);

    std::array<std::uint32_t, 4> m_recent{}; ///< the last steps, which ranks and nested bars repeat
    Moment m_latest;
    bool m_full = false;
};

} // namespace culprit::job
