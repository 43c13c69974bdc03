#include "core/scan/reader.h"

#include "core/base/relay.h"
#include "core/base/text.h"
#include "core/scan/line_window.h"
#include "core/scan/paste.h"
#include "core/scan/unglue.h"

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

/// What the files of one reading take turns to use.
struct Tools {
    LineSink& sink;
    LineWindow window;
    Ungluer ungluer;
    Line physical; ///< what is known of a line before it is split
};

} // namespace

class alignas(cacheLine) Reader::File {
public:
    File(const Survey& survey, FileId file, Streams& streams, std::string_view sample)
        : m_survey(survey), m_file(file), m_diffMargin(diffMargin(split(sample, '\n'))),
          m_demultiplexer(streams, file, index().document().name(), sample) {}

    std::uint64_t offset() const { return m_offset; }

    void readWhole(Tools& tools) {
        const Document& document = index().document();
        const MendedText mended = mend(tools.window.bytesAt(0, document.size()), document.format() == Format::html);
        for (const MendedText::Row& row : mended.rows) {
            tools.physical = {.part = row.part, .pasted = mended.pasted};
            emit(row.text, row.number, tools);
        }
        tools.sink.onGap(m_file, m_demultiplexer.untagged(), 0);
    }

    /// `proceed` is told the offset now and then, and ends the reading by returning false.
    void readAroundCues(std::uint64_t edge, Reach reach, Tools& tools,
                        const std::function<bool(std::uint64_t)>& proceed) {
        const std::uint64_t size = index().document().size();
        const std::uint64_t tail = size - std::min(size, edge);
        const HitMap& hits = m_survey.hits(m_file);
        HitMap::Range wanted{0, edge};
        bool dense = false;
        m_passed.clear();
        for (std::uint64_t regionEnd = 0; m_offset < size;) {
            if (m_offset >= regionEnd) {
                if (!proceed(m_offset))
                    break;
                dense = hits.isDense(m_offset);
                regionEnd = m_offset - m_offset % HitMap::regionSize + HitMap::regionSize;
            }
            if (m_offset >= wanted.end) {
                wanted = hits.next(m_offset).value_or(HitMap::Range{tail, size});
                wanted = wanted.start < tail ? wanted : HitMap::Range{tail, size};
            }
            if (!dense && wanted.start > m_offset + 2 * lookBehind && !tools.sink.wantsMore(m_file))
                skipTo(wanted.start - lookBehind, tools);
            std::string_view text = tools.window.lineAt(m_offset);
            if (!text.ends_with('\n') && reach == Reach::lastLine && m_offset + text.size() == size)
                text = text.substr(0, text.rfind('\r') + 1);
            if (text.empty())
                break;
            take(text, dense && m_offset + text.size() <= wanted.start, tools);
        }
        if (reach == Reach::end)
            tools.sink.onGap(m_file, m_demultiplexer.untagged(), 0);
    }

private:
    struct Passed {
        std::uint64_t offset = 0;
        std::size_t size = 0;
        LineNumber number{1};
        StreamId stream{};
    };

    const LineIndex& index() const { return m_survey.files()[m_file]; }

    void take(std::string_view text, bool mayPass, Tools& tools) {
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
        if (mayPass || !m_passed.empty()) {
            const StreamId stream = m_demultiplexer.streamOfFirstTags(own);
            if (mayPass && tools.sink.isSettled(stream)) {
                m_passed.push_back({offset, text.size(), number, stream});
                return tools.sink.onPassed(m_file, stream);
            }
            lookBack(offset, stream, tools);
        }
        emit(own, number, tools);
    }

    bool isNearEndOfLine() {
        if (m_parts == mostParts + 1)
            m_endOfLine = index().offsetOf(m_number + 1);
        return m_offset + LineWindow::longestLine >= m_endOfLine;
    }

    /// Reads after all what was passed over in `stream` just before `offset`.
    void lookBack(std::uint64_t offset, StreamId stream, Tools& tools) {
        std::erase_if(m_passed, [&](const Passed& line) {
            if (line.offset + lookBehind < offset)
                return true;
            if (line.stream == stream)
                emit(withoutMargin(tools.window.held(line.offset).substr(0, line.size), m_diffMargin), line.number,
                     tools);
            return line.stream == stream;
        });
    }

    /// Goes on from the start of the line that holds `offset`, or from `offset` itself in a very long line.
    void skipTo(std::uint64_t offset, Tools& tools) {
        const std::uint64_t block = offset - offset % LineIndex::blockSize;
        const std::uint64_t from = std::max(block, m_offset);
        const LineNumber first = from == m_offset ? m_number : index().lineAt(block);
        const std::string_view passed = tools.window.bytesAt(from, offset - from);
        const LineNumber number = first + static_cast<std::int64_t>(countNewlines(passed));
        const std::uint64_t start = number > first      ? from + passed.rfind('\n') + 1
                                    : number > m_number ? std::max(index().offsetOf(number), m_offset)
                                                        : m_offset;
        if (number > m_number)
            tools.sink.onGap(m_file, m_demultiplexer.untagged(), number - m_number);
        m_offset = offset > start + LineWindow::longestLine ? offset : start;
        m_number = number;
    }

    void emit(std::string_view text, LineNumber number, Tools& tools) {
        for (const Ungluer::Piece& piece : tools.ungluer.split(text)) {
            Line line = tools.physical;
            line.number = number;
            line.progressBar = piece.progressBar;
            line.severity = piece.severity;
            m_demultiplexer.split(piece.text, line);
            tools.sink.onLine(line);
        }
    }

    const Survey& m_survey;
    FileId m_file;
    std::size_t m_diffMargin;
    Demultiplexer m_demultiplexer;
    std::uint64_t m_offset = 0;
    LineNumber m_number{1};
    int m_parts = 0; ///< of the present line
    std::uint64_t m_endOfLine = 0;
    std::vector<Passed> m_passed; ///< since the last line that was read, and a few before it
};

bool isShort(std::span<const DocumentPtr> documents) {
    std::uint64_t total = 0;
    for (const DocumentPtr& document : documents)
        total += document->size();
    return total <= shortJob;
}

Reader::Reader(const Survey& survey, Streams& streams) : m_survey(survey), m_streams(streams) {}
Reader::~Reader() = default;

bool Reader::readWhole(LineSink& sink, const Pace& pace) {
    Tools tools{sink};
    for (const LineIndex& index : m_survey.files()) {
        if (pace.stop.stop_requested())
            break;
        tools.window.open(index.document());
        File(m_survey, m_survey.files().idOf(index), m_streams, tools.window.bytesAt(0, sampleSize)).readWhole(tools);
    }
    return !pace.stop.stop_requested();
}

bool Reader::readAroundCues(LineSink& sink, Reach reach, const Pace& pace) {
    std::uint64_t total = 0;
    for (const LineIndex& index : m_survey.files())
        total += index.document().size();
    std::uint64_t done = 0;
    const auto proceed = [&](std::uint64_t offset) {
        if (pace.onProgress && total > 0)
            pace.onProgress(static_cast<double>(done + offset) / static_cast<double>(total));
        return !pace.stop.stop_requested();
    };
    Tools tools{sink};
    m_files.resize(m_survey.files().size());
    for (const LineIndex& index : m_survey.files()) {
        const FileId id = m_survey.files().idOf(index);
        std::unique_ptr<File>& file = m_files[std::to_underlying(id)];
        if (!proceed(0))
            break;
        tools.window.open(index.document());
        if (!file || file->offset() == 0)
            file = std::make_unique<File>(m_survey, id, m_streams, tools.window.bytesAt(0, sampleSize));
        file->readAroundCues(std::max<std::uint64_t>(edges / m_files.size(), 512), reach, tools, proceed);
        done += index.document().size();
    }
    return !pace.stop.stop_requested();
}

} // namespace culprit::scan
