#pragma once

#include "core/scan/line_forms.h"
#include "core/scan/line_window.h"
#include "core/scan/streams.h"
#include "core/scan/survey.h"
#include "core/scan/unglue.h"

#include <array>

namespace culprit::scan {

class LineSink {
public:
    virtual ~LineSink() = default;

    virtual void onLine(const Line& line) = 0;
    /// That many lines without a cue were skipped.
    virtual void onGap(std::int64_t lines) = 0;
    /// Whether the next line is needed even if it holds no cue.
    virtual bool wantsMore() const = 0;
    /// Where cues are dense, the lines between them are offered one by one. Returns whether it is enough to know
    /// that the stream has printed one.
    virtual bool passOver(StreamId stream) = 0;
};

/// A short job is read whole, and may be a paste.
bool isShort(std::span<const DocumentPtr> documents);

/// How far the files are read.
enum class Reach : std::uint8_t {
    end,      ///< they are complete
    lastLine, ///< they may grow, and a line without an end is still being written
};

/// Gives a sink the lines of one file that are worth parsing. Each call goes on where the last one stopped.
class Reader {
public:
    /// `start` is the offset of a line. The first of `streams` will be that of the untagged lines.
    Reader(const Survey& survey, FileId file, std::uint64_t start, Streams& streams);

    /// Every line, mended as a paste needs it.
    void readWhole(LineSink& sink);
    /// Up to `end`: the file's start, its end and what surrounds the cues. `proceed` is told the offset now and then,
    /// and ends the reading by returning false.
    void readAroundCues(std::uint64_t end, Reach reach, LineSink& sink,
                        const std::function<bool(std::uint64_t)>& proceed);
    /// Offers each further line, whatever it holds, for as long as the sink wants more.
    void readOn(LineSink& sink);

    std::uint64_t offset() const { return m_offset; }
    LineNumber nextLine() const { return m_number; }

private:
    struct Passed {
        std::uint64_t offset = 0;
        LineNumber number{1};
        std::uint32_t size = 0; ///< 0 once it has been read after all
        StreamId stream{};
        bool cueless = false;
    };

    Reader(const Survey& survey, FileId file, std::uint64_t start, Streams& streams, std::string_view sample);

    const LineIndex& index() const { return m_survey.files()[m_file]; }
    void take(std::string_view text, bool mayPass, bool cueless, const LineWindow& window, LineSink& sink);
    bool isNearEndOfLine();
    void lookBack(std::uint64_t offset, StreamId stream, const LineWindow& window, LineSink& sink);
    void skipTo(std::uint64_t offset, LineWindow& window, LineSink& sink);
    /// `tags` are those that `text` starts with.
    void emit(std::string_view text, const Demultiplexer::Tags& tags, LineNumber number, bool cueless, LineSink& sink);
    /// `physical` is what is known of the line before it is split.
    void emitPieces(std::string_view text, const Line& physical, LineSink& sink);

    const Survey& m_survey;
    FileId m_file;
    std::size_t m_diffMargin;
    Demultiplexer m_demultiplexer;
    Ungluer m_ungluer;
    LineForms m_forms;
    Line m_blank; ///< a copy of it is made faster than a new line
    std::uint64_t m_offset;
    LineNumber m_number;
    int m_parts = 0; ///< of the present line
    std::uint64_t m_endOfLine = 0;
    std::array<Passed, 32> m_passed; ///< a ring of the last lines that were passed over
    std::size_t m_passedCount = 0;
    std::uint64_t m_lookBackUntil = 0;      ///< the last offset from which one of them can be seen
    std::optional<StreamId> m_lookedBackIn; ///< since the last of them
};

} // namespace culprit::scan
