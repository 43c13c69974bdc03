#pragma once

#include "core/job/census.h"
#include "core/job/marked_lines.h"

#include <deque>

namespace culprit::job {

/// Cuts a file into spans of lines, from its end, and prepares several at once on all cores. The cuts and the guesses
/// follow from the input alone.
class SpanQueue {
public:
    /// `observations` are the file's. `floor` is the line before the first that will be asked for.
    SpanQueue(const Findings& findings, FileId file, std::span<Observation* const> observations, LineNumber floor,
              const Effort& effort);

    MarkedLines& present() { return m_spans.front(); }

    /// What is wanted of the lines before the present span, as far as is known.
    struct Wanted {
        bool lines = false;
        bool streams = false;
    };
    /// Moves on to an earlier span. If nothing is wanted, that may leave out the lines after `line`.
    void advance(Wanted wanted, LineNumber line);

private:
    LineSpan spanUpTo(LineNumber last) const;
    std::span<Observation* const> observationsIn(LineNumber first, LineNumber last) const;

    const Findings& m_findings;
    FileId m_file;
    std::span<Observation* const> m_observations;
    LineNumber m_floor;
    const Effort& m_effort;
    std::deque<MarkedLines> m_spans;
    std::size_t m_spansAtOnce = 1; ///< it starts small, as the answers may be certain soon
};

} // namespace culprit::job
