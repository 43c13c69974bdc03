#include "core/series/sample_reader.h"

#include "core/base/cursor.h"
#include "core/input/storage.h"
#include "core/lines/reader.h"

namespace culprit::series {
namespace {

/// Of a longer line the rest is passed over.
constexpr std::size_t longestLine = 16 * 1024;

/// The first clock of tqdm's "[1:07:42<07:40".
double elapsedOf(std::string_view bar) {
    const std::size_t end = bar.rfind('<');
    const std::size_t start = bar.rfind('[', end);
    if (end == bar.npos || start == bar.npos)
        return unknown;
    double seconds = 0;
    Cursor clock(bar.substr(start + 1, end - start - 1));
    for (int part = 0; !clock.rest().empty(); seconds = seconds * 60 + part) {
        if (!clock.number(part).maybe(":"))
            return unknown;
    }
    return seconds;
}

bool isCount(double value) {
    return value >= 0 && value < 1e15 && value == std::floor(value);
}

} // namespace

SampleReader::SampleReader(const LineIndex& index, FileId file, Meanings& meanings)
    : m_index(index), m_meanings(meanings),
      m_demultiplexer(m_streams, file, index.document().name(),
                      input::readBytes(index.document(), 0, lines::Reader::sampleSize)),
      m_sample{.place = {file}} {}

void SampleReader::read(std::uint64_t from, std::uint64_t to, std::uint64_t shift, const Visit& visit) {
    constexpr std::uint64_t pageSize = 256 * 1024;
    if (std::exchange(m_end, to) != from)
        m_progress.clear();
    // The byte before tells whether a line starts here.
    std::uint64_t offset = from > 0 ? from - 1 : 0;
    bool inLine = from > 0;
    m_sample.place.line = m_index.lineAt(offset);
    while (offset < to) {
        const std::uint64_t stop = std::min(to, offset + pageSize);
        const std::string page = input::readBytes(m_index.document(), offset, stop - offset + longestLine);
        std::string_view rest = page;
        for (std::size_t newline = rest.find('\n'); offset < stop;) {
            if (rest.empty()) // the file has been truncated
                return;
            const std::size_t length = std::min({rest.substr(0, newline).find('\r'), newline, rest.size()});
            m_sample.offset = offset + shift;
            if (!inLine && length > 0)
                take(rest.substr(0, std::min(length, longestLine)), visit);
            inLine = length == rest.size();
            const std::size_t passed = std::min(length + 1, rest.size());
            rest.remove_prefix(passed);
            offset += passed;
            if (length == newline) {
                m_sample.place.line = m_sample.place.line + 1;
                newline = rest.find('\n');
            } else if (newline != rest.npos) {
                newline -= passed;
            }
        }
    }
}

void SampleReader::take(std::string_view text, const Visit& visit) {
    for (const lines::LineSplitter::Piece& piece : m_splitter.split(text)) {
        lines::Line line{.number = m_sample.place.line, .progressBar = piece.progressBar};
        m_demultiplexer.split(piece.text, line);
        if (line.body.empty())
            continue;
        const lines::Stream& stream = m_streams[line.stream];
        m_sample.rank = line.rank ? line.rank : stream.rank;
        if (!m_sample.rank && stream.task)
            m_sample.rank = Rank{*stream.task};
        m_sample.process = m_sample.rank ? static_cast<std::uint64_t>(*m_sample.rank) + 1 : stream.tags;
        m_sample.time = line.time;
        m_sample.isLogged = line.severity != lines::Severity::unknown;
        m_sample.isBar = piece.progressBar;
        m_sample.elapsed = piece.progressBar ? elapsedOf(line.body) : unknown;
        m_sample.isCheckpoint = !piece.progressBar && announcesCheckpoint(line.body);
        readNumbers(line.body);
        borrowProgress();
        visit(m_sample);
    }
}

void SampleReader::readNumbers(std::string_view body) {
    Progress& progress = m_sample.progress = {};
    m_sample.readings.clear();
    m_sample.evaluates = false;
    if (!m_columns.readRow(body, m_fields))
        readFields(body, m_fields);
    if (m_fields.empty())
        m_columns.readHeader(body);
    // A bar that counts files is not the job's work.
    if (m_fields.empty() || (m_sample.isBar && (containsAny(body.substr(0, body.find('|')), {"oading", "etching"}) ||
                                                contains(body, "B/s"))))
        return;

    const auto first = std::ranges::find_if(
        m_fields, [&](const Field& field) { return m_meanings.of(field, false).kind == Meaning::Kind::measure; });
    m_sample.evaluates = mentionsEvaluation(body.substr(0, first == m_fields.end() ? body.size() : first->start));
    std::array<const Field*, 2> fractions{}; // that nothing names
    for (const Field& field : m_fields) {
        const Meaning meaning = m_meanings.of(field, m_sample.evaluates);
        if (meaning.kind == Meaning::Kind::measure) {
            if (!m_sample.valueOf(meaning.measure))
                m_sample.readings.push_back(
                    {meaning.measure, meaning.inverts ? 1 / field.value : field.value * meaning.scale});
        } else if (meaning.kind == Meaning::Kind::epoch && std::isnan(progress.epoch) && std::isfinite(field.value)) {
            progress.epoch = field.value;
            progress.epochs = field.total;
        } else if (meaning.kind == Meaning::Kind::step && std::isnan(progress.step) && isCount(field.value)) {
            progress.step = field.value;
            progress.steps = field.total;
        } else if (isCount(field.value) && isCount(field.total) && field.value <= field.total && field.unit.empty() &&
                   fractions[1] == nullptr) {
            fractions[fractions[0] == nullptr ? 0 : 1] = &field;
        }
    }
    // Without a name, two numbers are counters only in a bar or beside a measurement.
    if (m_sample.isBar || !m_sample.readings.empty()) {
        int epoch = 0;
        int step = 0;
        if (Cursor(body).take("[").number(epoch).take(",").spaces().number(step) && std::isnan(progress.epoch)) {
            progress.epoch = epoch; // "[3,  200]" or "[3,  200/1053]"
            progress.step = fractions[0] == nullptr ? step : progress.step;
        } else if (fractions[1] != nullptr && std::isnan(progress.epoch) && std::isnan(progress.step)) {
            progress.epoch = fractions[0]->value;
            progress.epochs = fractions[0]->total;
            fractions[0] = fractions[1];
        }
        if (fractions[0] != nullptr && std::isnan(progress.step)) {
            progress.step = fractions[0]->value;
            progress.steps = fractions[0]->total;
        }
    }
}

/// A line that gives a step lies in the latest epoch, and one that gives nothing is where the one before it was.
void SampleReader::borrowProgress() {
    Progress& own = m_sample.progress;
    m_sample.counts = m_sample.axis() != Axis::line;
    if (!m_sample.counts && m_sample.readings.empty())
        return;
    Progress& latest = m_progress[m_sample.process];
    if (!m_sample.counts) {
        own = isCount(latest.epoch) ? Progress{.epoch = latest.epoch, .epochs = latest.epochs} : latest;
        return;
    }
    // A fraction of an epoch goes with steps that are counted through.
    if (std::isnan(own.epoch) && isCount(latest.epoch)) {
        own.epoch = latest.epoch;
        own.epochs = latest.epochs;
    }
    if (!m_sample.evaluates)
        latest = own;
}

} // namespace culprit::series
