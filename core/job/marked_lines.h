#pragma once

#include "core/job/backward_lines.h"
#include "core/job/observation.h"
#include "core/job/tally.h"

namespace culprit::job {

/// Some lines of a file, from the last to the first, as a Tally sees them.
///
/// Which lines are needed depends on all the lines after them, so they must be tallied on one core. They can be
/// guessed, though, and read beforehand on any. A wrong guess costs only time.
class MarkedLines {
public:
    MarkedLines(const Findings& findings, LineSpan span) : m_span(span), m_lines(findings, span.file) {
        m_lines.skipTo(span.last);
    }

    struct Guess {
        std::span<Observation* const> observations; ///< of these lines; the output before a failure is needed
        bool needsEnd = false;                      ///< so are the last lines
        bool needsStreams = false;                  ///< the stream of every line is
    };
    /// Before the first next().
    void prepare(const Guess& guess);

    LineSpan span() const { return m_span; }
    const lines::Streams& streams() const { return m_lines.streams(); }
    /// Whether it was prepared with the stream of every line.
    bool knowsStreams() const { return !m_streams.empty(); }
    /// Only if it was.
    bool holds(StreamId stream) const { return m_printed[std::to_underlying(stream)] != 0; }

    /// As those of BackwardLines.
    bool next(LineNumber floor) { return m_lines.next(std::max(floor, m_span.first + -1)); }
    void skipTo(LineNumber line) { m_lines.skipTo(line); }
    Location place() const { return m_lines.place(); }
    StreamId stream() { return knowsStreams() ? m_streams[row()] : m_lines.stream(); }

    /// Those of the present line, last first, without chores. They last until the next call. With `onlyWork`, a line
    /// that has no stamp and shows no work may be given the sign `unread`, which is cheaper to find.
    std::span<const Mark> marks(bool onlyWork);
    static constexpr lines::Sign unread = lines::Sign::chore;

private:
    struct Row {
        std::uint32_t first = 0; ///< in m_marks
        std::uint32_t end = 0;
        bool onlyWork = false;
        bool isRead = false;
    };

    std::size_t row() const { return static_cast<std::size_t>(m_span.last - place().line); }
    void appendMarks(bool onlyWork, std::vector<Mark>& marks);
    void readAhead(Tally& tally, LineNumber floor);

    LineSpan m_span;
    BackwardLines m_lines;
    lines::Signs m_signs;
    std::vector<Mark> m_present;
    // What was prepared, from the last line on:
    std::vector<Row> m_rows;
    std::vector<Mark> m_marks;
    std::vector<StreamId> m_streams;
    std::vector<std::uint8_t> m_printed; ///< by stream
};

} // namespace culprit::job
