#include "core/job/backward_lines.h"

#include "core/base/text.h"
#include "core/input/storage.h"
#include "core/lines/reader.h"
#include "core/scan/simd.h"

namespace culprit::job {

BackwardLines::BackwardLines(const Findings& findings, FileId file)
    : BackwardLines(findings.files[file], file,
                    input::readBytes(findings.files[file].index->document(), 0, lines::Reader::sampleSize)) {}

BackwardLines::BackwardLines(const Findings::File& file, FileId id, std::string_view sample)
    : m_file(file), m_id(id), m_diffMargin(lines::diffMargin(split(sample, '\n'))),
      m_decoder(m_streams, id, file.index->document().name(), sample), m_number{file.index->lineCount() + 1} {
    m_decoder.labels().insert(file.labels.begin(), file.labels.end());
}

bool BackwardLines::next(LineNumber floor) {
    m_text.reset();
    m_tags.reset();
    while (m_number - floor > 1) {
        m_number = m_number + -1;
        if ((m_includesBlocks || !m_file.isTaken(m_number)) && (m_file.mended == nullptr || findMendedRow()))
            return true;
    }
    return false;
}

void BackwardLines::readStreams(LineNumber floor, LineNumber last, std::span<StreamId> streams) {
    while (m_file.mended != nullptr && next(floor))
        streams[last - m_number] = stream();
    for (LineNumber line = m_number + -1; line > floor; line = line + -1) {
        if (!m_file.isTaken(line))
            streams[last - line] = m_decoder.firstTags(textOf(line)).stream;
    }
    skipTo(floor);
}

std::string_view BackwardLines::text() {
    return m_text ? *m_text : m_text.emplace(textOf(m_number));
}

std::span<const lines::Line> BackwardLines::pieces() {
    m_pieces.clear();
    m_physical.number = m_number;
    m_physical.pasted = m_file.mended != nullptr && m_file.mended->pasted;
    m_decoder.decode(text(), tags(), m_physical, [&](const lines::Line& line) { m_pieces.push_back(line); });
    return m_pieces;
}

/// Fails for a line that mending joined to the one before.
bool BackwardLines::findMendedRow() {
    const auto row = std::ranges::lower_bound(m_file.mended->rows, m_number, {}, &lines::MendedText::Row::number);
    if (row == m_file.mended->rows.end() || row->number != m_number)
        return false;
    m_physical.part = row->part;
    m_text = row->text;
    return true;
}

[[gnu::always_inline]] inline std::string_view BackwardLines::textOf(LineNumber line) {
    if (line < m_first || line > m_last)
        load(line);
    return loaded(line);
}

/// Reads the lines up to `last`. Pages start small, as few lines are needed as a rule, and grow.
void BackwardLines::load(LineNumber last) {
    constexpr std::size_t largestPage = 256 * 1024; // of a longer line only the end is read
    const Document& document = m_file.index->document();
    const std::uint64_t end = last + 1 == m_first ? m_pageStart : m_file.index->offsetOf(last + 1);
    for (;; m_pageSize = largestPage) {
        const std::uint64_t start = end - std::min<std::uint64_t>(end, m_pageSize);
        // The page gets a line end on either side, in case it starts the file or the file lacks its last.
        m_page.resize(std::max<std::size_t>(m_page.size(), end - start + 2));
        std::size_t size = 1 + document.read(start, std::span(m_page).subspan(1, end - start));
        if (size == 1 || m_page[size - 1] != '\n')
            m_page[size++] = '\n';
        m_page[0] = start == 0 ? '\n' : ' ';
        std::size_t count = scan::findNewlines({m_page.data(), size}, m_ends);
        if (count < 2 && m_pageSize < largestPage)
            continue;
        m_last = last;
        if (count < 2) {
            m_ends = {0, static_cast<std::uint32_t>(size - 1)};
            m_first = last;
            m_pageStart = m_file.index->offsetOf(last);
        } else {
            m_first = last + (2 - static_cast<std::int64_t>(count));
            m_pageStart = start + m_ends[0];
        }
        m_pageSize = std::min(m_pageSize * 2, largestPage);
        return;
    }
}

} // namespace culprit::job
