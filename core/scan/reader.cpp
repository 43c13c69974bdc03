#include "core/scan/reader.h"

#include "core/base/text.h"
#include "core/input/storage.h"
#include "core/scan/paste.h"

#include <algorithm>

namespace culprit::scan {
namespace {

constexpr std::uint64_t shortJob = 512 * 1024;
/// How much of the start and of the end of a longer job is always read, shared out among its files.
constexpr std::uint64_t edges = 64 * 1024;
constexpr std::uint64_t lookBehind = LineWindow::lookBehind;
/// Of a line without a break, this many parts are parsed, and its end.
constexpr int mostParts = 64;
/// How much of the start of a file shows which prefixes its lines have.
constexpr std::size_t sampleSize = 4096;

} // namespace

bool isShort(std::span<const DocumentPtr> documents) {
    std::uint64_t total = 0;
    for (const DocumentPtr& document : documents)
        total += document->size();
    return total <= shortJob;
}

Reader::Reader(const Survey& survey, FileId file, std::uint64_t start, Streams& streams)
    : Reader(survey, file, start, streams, input::readBytes(survey.files()[file].document(), 0, sampleSize)) {}

Reader::Reader(const Survey& survey, FileId file, std::uint64_t start, Streams& streams, std::string_view sample)
    : m_survey(survey), m_file(file), m_diffMargin(diffMargin(split(sample, '\n'))),
      m_demultiplexer(streams, file, index().document().name(), sample), m_offset(start),
      m_number(index().lineAt(start)) {}

void Reader::readWhole(LineSink& sink) {
    const Document& document = index().document();
    const MendedText mended = mend(input::readBytes(document, 0, document.size()), document.format() == Format::html);
    for (const MendedText::Row& row : mended.rows)
        emitPieces(row.text, {.number = row.number, .part = row.part, .pasted = mended.pasted}, sink);
}

void Reader::readAroundCues(std::uint64_t end, Reach reach, LineSink& sink,
                            const std::function<bool(std::uint64_t)>& proceed) {
    const std::uint64_t size = index().document().size();
    const std::uint64_t edge = std::max<std::uint64_t>(edges / m_survey.files().size(), 512);
    const std::uint64_t tail = std::min(size - std::min(size, edge), end);
    const HitMap& hits = m_survey.hits(m_file);
    LineWindow window(index().document());
    HitMap::Range wanted{0, edge};
    bool dense = false;
    bool saturated = false;
    for (std::uint64_t regionEnd = 0; m_offset < end;) {
        if (m_offset >= regionEnd) {
            if (!proceed(m_offset))
                break;
            dense = hits.isDense(m_offset);
            saturated = hits.isSaturated(m_offset);
            regionEnd = m_offset - m_offset % HitMap::regionSize + HitMap::regionSize;
        }
        if (m_offset >= wanted.end) {
            wanted = hits.next(m_offset, !saturated).value_or(HitMap::Range{tail, size});
            wanted = wanted.start < tail ? wanted : HitMap::Range{tail, size};
        }
        if (!dense && wanted.start > m_offset + 2 * lookBehind && !sink.wantsMore())
            skipTo(wanted.start - lookBehind, window, sink);
        std::string_view text = window.lineAt(m_offset);
        if (!text.ends_with('\n') && reach == Reach::lastLine && m_offset + text.size() == size)
            text = text.substr(0, text.rfind('\r') + 1);
        if (text.empty())
            break;
        const bool cueless = m_offset + text.size() <= wanted.start;
        take(text, dense && cueless, cueless, window, sink);
    }
}

void Reader::readOn(LineSink& sink) {
    LineWindow window(index().document());
    for (std::string_view text; sink.wantsMore() && !(text = window.lineAt(m_offset)).empty();)
        take(text, true, false, window, sink);
}

[[gnu::always_inline]] inline void Reader::take(std::string_view text, bool mayPass, bool cueless,
                                                const LineWindow& window, LineSink& sink) {
    const std::uint64_t offset = std::exchange(m_offset, m_offset + text.size());
    const LineNumber number = m_number;
    if (text.ends_with('\n')) {
        text.remove_suffix(1);
        m_number = m_number + 1;
        m_parts = 0;
    } else if (text.size() == LineWindow::longestLine && ++m_parts > mostParts && !isNearEndOfLine()) {
        return;
    }
    const std::string_view own =
        text.starts_with('+') || text.starts_with('>') ? withoutMargin(text, m_diffMargin) : text;
    const Demultiplexer::Tags tags = m_demultiplexer.firstTags(own);
    if (mayPass && sink.passOver(tags.stream)) {
        m_passed[m_passedCount++ % m_passed.size()] = {offset, number, static_cast<std::uint32_t>(text.size()),
                                                       tags.stream, cueless};
        m_lookBackUntil = offset + lookBehind + 1;
        m_lookedBackIn.reset();
        return;
    }
    if (offset < m_lookBackUntil && std::exchange(m_lookedBackIn, tags.stream) != tags.stream)
        lookBack(offset, tags.stream, window, sink);
    emit(own, tags, number, cueless, sink);
}

bool Reader::isNearEndOfLine() {
    if (m_parts == mostParts + 1)
        m_endOfLine = index().offsetOf(m_number + 1);
    return m_offset + LineWindow::longestLine >= m_endOfLine;
}

/// Reads after all what was passed over in `stream` just before `offset`.
void Reader::lookBack(std::uint64_t offset, StreamId stream, const LineWindow& window, LineSink& sink) {
    const std::size_t oldest = m_passedCount - std::min(m_passedCount, m_passed.size());
    std::size_t first = m_passedCount;
    for (std::size_t at = first; at > oldest && m_passed[(at - 1) % m_passed.size()].offset + lookBehind >= offset;)
        first = m_passed[--at % m_passed.size()].stream == stream ? at : first;
    for (; first < m_passedCount; ++first) {
        Passed& line = m_passed[first % m_passed.size()];
        if (line.stream != stream || line.size == 0)
            continue;
        const std::string_view text =
            withoutMargin(window.held(line.offset).substr(0, std::exchange(line.size, 0)), m_diffMargin);
        emit(text, m_demultiplexer.firstTags(text), line.number, line.cueless, sink);
    }
}

/// Goes on from the start of the line that holds `offset`, or from `offset` itself in a very long line.
void Reader::skipTo(std::uint64_t offset, LineWindow& window, LineSink& sink) {
    const std::uint64_t block = offset - offset % LineIndex::blockSize;
    const std::uint64_t from = std::max(block, m_offset);
    const LineNumber first = from == m_offset ? m_number : index().lineAt(block);
    const std::string_view passed = window.bytesAt(from, offset - from);
    const LineNumber number = first + static_cast<std::int64_t>(countNewlines(passed));
    const std::uint64_t start = number > first      ? from + passed.rfind('\n') + 1
                                : number > m_number ? std::max(index().offsetOf(number), m_offset)
                                                    : m_offset;
    if (number > m_number)
        sink.onGap(number - m_number);
    m_offset = offset > start + LineWindow::longestLine ? offset : start;
    m_number = number;
}

void Reader::emit(std::string_view text, const Demultiplexer::Tags& tags, LineNumber number, bool cueless,
                  LineSink& sink) {
    Line line = m_blank;
    line.cueless = cueless;
    line.number = number;
    line.stream = tags.stream;
    line.time = tags.time;
    text.remove_suffix(text.size() > tags.length && text.back() == '\r' ? 1 : 0);
    const std::string_view rest(text.begin() + tags.length, text.end());
    if (m_forms.recall(rest, line)) {
        m_demultiplexer.complete({rest.begin() + line.stamp.size(), rest.end()}, line);
    } else if (!text.starts_with('{') && Ungluer::isPlain(rest)) {
        m_demultiplexer.split(text, tags, line);
        if (line.stream == tags.stream)
            m_forms.learn(rest, line);
    } else {
        return emitPieces(text, {.number = number}, sink);
    }
    sink.onLine(line);
}

void Reader::emitPieces(std::string_view text, const Line& physical, LineSink& sink) {
    for (const Ungluer::Piece& piece : m_ungluer.split(text)) {
        Line line = physical;
        line.progressBar = piece.progressBar;
        line.severity = piece.severity;
        m_demultiplexer.split(piece.text, line);
        sink.onLine(line);
    }
}

} // namespace culprit::scan
