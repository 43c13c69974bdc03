#include "core/dialects/line_relay.h"

#include <algorithm>

namespace culprit::dialects {
namespace {

constexpr std::size_t bytesPerBatch = 128 * 1024;
constexpr std::size_t linesPerBatch = 2048;
/// More than the diagnosis needs to see that a failure was survived.
constexpr std::uint32_t settlingWork = 2 * Activity::workPerStep;

} // namespace

LineRelay::LineRelay(Parser& parser, const scan::CueFinder& finder, std::size_t cueCount, bool threaded)
    : m_parser(parser), m_finder(finder), m_cueCount(cueCount),
      m_relay([this](Batch& batch) { parse(batch); }, threaded) {}

std::optional<Activity> LineRelay::activityOfNote(const Line& line) {
    const bool mild = line.severity == scan::Severity::info || line.severity == scan::Severity::warning;
    if (!mild || line.stamp.empty() || line.progressBar || line.body.empty())
        return std::nullopt;
    m_finder.find({line.stamp.begin(), line.text.end()}, m_hits);
    if (std::ranges::any_of(m_hits, [&](const scan::CueFinder::Hit& hit) { return hit.cue < m_cueCount; }))
        return std::nullopt;
    return m_hits.empty() ? activityOfWordless(line) : activityOf(line);
}

LineRelay::Batch& LineRelay::batchWithRoomFor(std::size_t bytes) {
    Batch& batch = m_relay.current();
    if (batch.entries.size() < linesPerBatch && batch.used + bytes < batch.text.size())
        return batch;
    if (!batch.entries.empty())
        m_relay.pass();
    Batch& next = m_relay.current();
    next.text.resize(std::max(bytes + 1, bytesPerBatch));
    return next;
}

void LineRelay::onLine(const Line& line) {
    const std::string_view whole(line.stamp.empty() ? line.text.begin() : line.stamp.begin(), line.text.end());
    Batch& batch = batchWithRoomFor(whole.size());
    char* copy = batch.text.data() + batch.used;
    batch.used += whole.copy(copy, whole.size());

    const std::optional<Activity> note = activityOfNote(line);
    noteWork(line, note);
    Entry& entry = batch.entries.emplace_back(line, note ? Entry::Kind::note : Entry::Kind::line,
                                              note.value_or(Activity{}), 0, batch.passed.size());
    const auto moved = [&](std::string_view view) {
        return std::string_view(view.empty() ? copy : copy + (view.begin() - whole.begin()), view.size());
    };
    entry.line.text = moved(line.text);
    entry.line.body = moved(line.body);
    entry.line.stamp = moved(line.stamp);
}

void LineRelay::onGap(FileId file, StreamId untagged, std::int64_t lines) {
    Batch& batch = m_relay.current();
    batch.entries.push_back({.line = {.file = file, .stream = untagged},
                             .kind = Entry::Kind::gap,
                             .gap = lines,
                             .passed = batch.passed.size()});
}

void LineRelay::noteWork(const Line& line, const std::optional<Activity>& note) {
    const std::size_t stream = std::to_underlying(line.stream);
    if (m_work.size() <= stream)
        m_work.resize(stream + 1);
    m_work[stream] = note ? m_work[stream] + note->timelyWork : 0;
    if (!note) // a rank may tag its errors and not its progress
        m_work[std::to_underlying(line.outer)] = 0;
}

bool LineRelay::isSettled(StreamId stream) const {
    return std::to_underlying(stream) < m_work.size() && m_work[std::to_underlying(stream)] >= settlingWork;
}

void LineRelay::onPassed(FileId file, StreamId stream) {
    m_relay.current().passed.emplace_back(file, stream);
}

bool LineRelay::wantsMore(FileId file) {
    drain();
    return m_parser.wantsMore(file);
}

void LineRelay::parse(Batch& batch) {
    std::size_t passed = 0;
    const auto passUntil = [&](std::size_t count) {
        for (; passed < count; ++passed)
            m_parser.onPassed(batch.passed[passed].first, batch.passed[passed].second);
    };
    for (const Entry& entry : batch.entries) {
        passUntil(entry.passed);
        switch (entry.kind) {
        case Entry::Kind::line: m_parser.onLine(entry.line); break;
        case Entry::Kind::note: m_parser.onNote(entry.line, entry.activity); break;
        case Entry::Kind::gap: m_parser.onGap(entry.line.file, entry.line.stream, entry.gap); break;
        }
    }
    passUntil(batch.passed.size());
    batch.passed.clear();
    batch.entries.clear();
    batch.used = 0;
}

} // namespace culprit::dialects
