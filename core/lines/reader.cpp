#include "core/lines/reader.h"

#include "core/base/text.h"
#include "core/input/storage.h"
#include "core/lines/stamp.h"

#include <algorithm>

namespace culprit::lines {
namespace {

/// How much of the start and of the end of a job is always read, shared out among its files. No verdict depends on it.
constexpr std::uint64_t edges = 64 * 1024;
/// Going through fewer bytes than this is cheaper than finding the place to jump to.
constexpr std::uint64_t shortestJump = 16 * 1024;
/// Of a line without a break, this many parts are parsed, and its end.
constexpr int mostParts = 64;
/// A shorter line is not worth searching for redraws to skip.
constexpr std::size_t shortestWithRedraws = 1024;

} // namespace

Reader::Reader(const scan::CueScan& scan, FileId file, std::uint64_t start, Streams& streams)
    : Reader(scan, file, start, streams, input::readBytes(scan.files()[file].document(), 0, sampleSize)) {}

Reader::Reader(const scan::CueScan& scan, FileId file, std::uint64_t start, Streams& streams, std::string_view sample)
    : m_scan(scan), m_file(file), m_diffMargin(diffMargin(split(sample, '\n'))),
      m_decoder(streams, file, index().document().name(), sample), m_offset(start), m_number(index().lineAt(start)) {}

void Reader::readMended(const MendedText& mended, LineSink& sink) {
    for (const MendedText::Row& row : mended.rows) {
        m_decoder.decode(row.text, m_decoder.firstTags(row.text),
                         {.number = row.number, .part = row.part, .pasted = mended.pasted},
                         [&](const Line& line) { sink.onLine(line); });
    }
}

void Reader::readAroundCues(std::uint64_t end, EndOfInput input, LineSink& sink,
                            const std::function<bool(std::uint64_t)>& proceed) {
    const std::uint64_t size = index().document().size();
    const std::uint64_t edge = std::max<std::uint64_t>(edges / m_scan.files().size(), 512);
    const std::uint64_t tail = std::min(size - std::min(size, edge), end);
    const scan::HitMap& hits = m_scan.hits(m_file);
    LineWindow window(index().document());
    scan::HitMap::Range wanted{0, edge};
    std::uint64_t jumpedTo = 0;
    bool saturated = false;
    for (std::uint64_t regionEnd = 0; m_offset < end;) {
        if (m_offset >= regionEnd) {
            if (!proceed(m_offset))
                break;
            saturated = hits.isSaturated(m_offset);
            regionEnd = m_offset - m_offset % scan::HitMap::regionSize + scan::HitMap::regionSize;
        }
        if (m_offset >= wanted.end) {
            wanted = hits.next(m_offset, !saturated).value_or(scan::HitMap::Range{tail, size});
            wanted = wanted.start < tail ? wanted : scan::HitMap::Range{tail, size};
        }
        if (wanted.start > m_offset + shortestJump && std::exchange(jumpedTo, wanted.start) != wanted.start) {
            if (sink.wantsMore(m_number))
                jumpedTo = 0;
            else
                skipToContextOf(wanted.start);
        }
        std::string_view text = window.lineAt(m_offset);
        if (!text.ends_with('\n') && input == EndOfInput::pending && m_offset + text.size() == size)
            text = text.substr(0, text.rfind('\r') + 1);
        if (text.empty())
            break;
        const bool cueless = m_offset + text.size() <= wanted.start;
        const bool mayPass = cueless && window.endOfLineAhead(LineSink::linesOfContext) <= wanted.start;
        const bool hasIdleStart = text.size() > shortestWithRedraws && wanted.start > m_offset && !mayPass;
        const std::size_t idle = hasIdleStart && !sink.wantsMore(m_number)
                                     ? lengthOfIdleRedraws(text.substr(0, wanted.start - m_offset))
                                     : 0;
        m_offset += idle;
        take(text.substr(idle), mayPass, cueless, sink);
    }
}

void Reader::readOn(LineSink& sink) {
    LineWindow window(index().document());
    for (std::string_view text; sink.wantsMore(m_number) && !(text = window.lineAt(m_offset)).empty();)
        take(text, true, false, sink);
}

[[gnu::always_inline]] inline void Reader::take(std::string_view text, bool mayPass, bool cueless, LineSink& sink) {
    m_offset += text.size();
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
    const LineDecoder::Tags tags = m_decoder.firstTags(own);
    if (mayPass && !sink.wants(tags.stream))
        return;
    m_physical.number = number;
    m_physical.cueless = cueless;
    m_decoder.decode(own, tags, m_physical, [&](const Line& line) { sink.onLine(line); });
}

/// Whether a redraw is certainly one piece of the untagged stream. A bracket may start a tag, unless it is a bar's own.
bool Reader::isBare(std::string_view redraw) {
    const std::size_t bracket = redraw.find('[');
    return (bracket == std::string_view::npos ||
            (redraw.find(']', bracket) + 1 == redraw.size() && redraw.rfind('[') == bracket)) &&
           !startsWithAny(redraw, {"+", ">", "{"}) && !redraw.contains('\x1b') && !redraw.contains('\\') &&
           (!redraw.contains('(') || !containsAny(redraw, {"pid=", "(raylet"})) &&
           m_decoder.firstTags(redraw).length == 0;
}

/// How much of the start of a line, which holds no cue, is redraws that the next one replaces as its stream's context.
std::size_t Reader::lengthOfIdleRedraws(std::string_view cueless) {
    std::size_t idle = 0;
    for (std::size_t start = 0, end = 0; (end = cueless.find('\r', start)) != std::string_view::npos; start = end + 1) {
        const std::string_view redraw = trimRight(cueless.substr(start, end - start));
        if (!isBare(redraw))
            break;
        idle = redraw.empty() ? idle : start;
    }
    // A redraw that is only a stamp replaces nothing.
    const std::string_view last = trimRight(cueless.substr(idle, cueless.find('\r', idle) - idle));
    return readStamp(last).length < last.size() ? idle : 0;
}

bool Reader::isNearEndOfLine() {
    if (m_parts == mostParts + 1)
        m_endOfLine = index().offsetOf(m_number + 1);
    return m_offset + LineWindow::longestLine >= m_endOfLine;
}

void Reader::skipToContextOf(std::uint64_t offset) {
    const LineNumber first = index().lineAt(offset) + -LineSink::linesOfContext;
    if (first <= m_number)
        return;
    m_offset = index().offsetOf(first);
    m_number = first;
    m_parts = 0;
}

} // namespace culprit::lines
