#pragma once

#include "core/job/findings.h"
#include "core/lines/line_decoder.h"

namespace culprit::job {

/// Goes through the lines of one file that no block took, from the last to the first.
class BackwardLines {
public:
    BackwardLines(const Findings& findings, FileId file);

    /// Moves to the next line, unless that is `floor` or before it.
    bool next(LineNumber floor);
    /// Gives the lines that blocks took as well.
    void includeBlocks() { m_includesBlocks = true; }
    /// Leaves out the lines after `line`.
    void skipTo(LineNumber line) { m_number = std::min(m_number, line + 1); }
    /// Starts again, so that `line` comes next.
    void returnTo(LineNumber line) { m_number = line + 1; }

    /// Goes through all further lines after `floor`, and puts the stream of each in `streams`, which starts at `last`.
    void readStreams(LineNumber floor, LineNumber last, std::span<StreamId> streams);

    Location place() const { return {m_id, m_number}; }
    std::string_view text();
    /// By the line's first tags, which is much cheaper than pieces().
    StreamId stream() { return tags().stream; }
    /// What was printed on the line, in order. It lasts until the next call.
    std::span<const lines::Line> pieces();
    /// These are numbered apart from the parser's.
    const lines::Streams& streams() const { return m_streams; }

private:
    BackwardLines(const Findings::File& file, FileId id, std::string_view sample);
    const lines::LineDecoder::Tags& tags() { return m_tags ? *m_tags : m_tags.emplace(m_decoder.firstTags(text())); }
    bool findMendedRow();
    std::string_view textOf(LineNumber line);
    std::string_view loaded(LineNumber line) const {
        const std::uint32_t* ends = &m_ends[static_cast<std::size_t>(line - m_first)];
        const std::string_view text(m_page.data() + ends[0] + 1, ends[1] - ends[0] - 1);
        return text.starts_with('+') || text.starts_with('>') ? lines::withoutMargin(text, m_diffMargin) : text;
    }
    void load(LineNumber last);

    const Findings::File& m_file;
    FileId m_id;
    std::size_t m_diffMargin;
    lines::Streams m_streams;
    lines::LineDecoder m_decoder;
    LineNumber m_number;
    bool m_includesBlocks = false;
    std::optional<std::string_view> m_text;         ///< once it is read
    std::optional<lines::LineDecoder::Tags> m_tags; ///< of that text
    lines::Line m_physical;
    std::vector<lines::Line> m_pieces;

    // Some whole lines of the file:
    std::string m_page;
    std::size_t m_pageSize = 8 * 1024;
    std::uint64_t m_pageStart = 0;
    std::vector<std::uint32_t> m_ends; ///< of the line before them, and of each
    LineNumber m_first{0};
    LineNumber m_last{-1};
};

} // namespace culprit::job
