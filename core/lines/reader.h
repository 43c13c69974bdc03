#pragma once

#include "core/lines/line_decoder.h"
#include "core/lines/line_window.h"
#include "core/lines/paste.h"
#include "core/scan/cue_scan.h"

#include <array>

namespace culprit::lines {

class LineSink {
public:
    /// A block may take its message from a line that has no cue and stands up to this many lines before it.
    static constexpr std::int64_t linesOfContext = 3;

    virtual ~LineSink() = default;
    virtual void onLine(const Line& line) = 0;
    /// Whether the line of that number, which comes next, may be needed even if it is far from any cue.
    virtual bool wantsMore(LineNumber next) const = 0;
    /// Whether it is needed, given that it is of that stream.
    virtual bool wants(StreamId stream) = 0;
};

/// Whether the files have their end.
enum class EndOfInput : std::uint8_t {
    reached, ///< they are complete
    pending, ///< they may grow, and a line without an end is still being written
};

/// Gives a sink the lines of one file that are worth parsing. Each call goes on where the last one stopped.
class Reader {
public:
    /// How much of the start of a file shows which prefixes its lines have.
    static constexpr std::size_t sampleSize = 4096;

    /// `start` is the offset of a line. The first of `streams` will be that of the untagged lines.
    Reader(const scan::CueScan& scan, FileId file, std::uint64_t start, Streams& streams);

    /// Every row, in place of the file's lines.
    void readMended(const MendedText& text, LineSink& sink);
    /// Up to `end`: each line with a cue, its context, and what the sink wants. The file's start and end are given too,
    /// so that the streams are known from their first line to their last. `proceed` is told the offset now and then,
    /// and ends the reading by returning false.
    void readAroundCues(std::uint64_t end, EndOfInput input, LineSink& sink,
                        const std::function<bool(std::uint64_t)>& proceed);
    /// Offers each further line, whatever it holds, for as long as the sink wants more.
    void readOn(LineSink& sink);

    std::uint64_t offset() const { return m_offset; }
    LineNumber nextLine() const { return m_number; }
    /// See Demultiplexer::labels().
    Labels& labels() { return m_decoder.labels(); }

private:
    Reader(const scan::CueScan& scan, FileId file, std::uint64_t start, Streams& streams, std::string_view sample);

    const LineIndex& index() const { return m_scan.files()[m_file]; }
    void take(std::string_view text, bool mayPass, bool cueless, LineSink& sink);
    bool isNearEndOfLine();
    bool isBare(std::string_view redraw);
    std::size_t lengthOfIdleRedraws(std::string_view cueless);
    void skipToContextOf(std::uint64_t offset);

    const scan::CueScan& m_scan;
    FileId m_file;
    std::size_t m_diffMargin;
    LineDecoder m_decoder;
    Line m_physical; ///< kept, since a copy of it is made faster than a new line
    std::uint64_t m_offset;
    LineNumber m_number;
    int m_parts = 0; ///< of the present line
    std::uint64_t m_endOfLine = 0;
};

} // namespace culprit::lines
