#include "core/job/marked_lines.h"

#include "core/job/survival.h"

#include <ranges>

namespace culprit::job {

void MarkedLines::appendMarks(bool onlyWork, std::vector<Mark>& marks) {
    for (const lines::Line& line : std::views::reverse(m_lines.pieces())) {
        if (onlyWork && line.form == 0 && line.stamp.empty() && !lines::mayShowWork(line))
            marks.push_back(Mark::of(line, unread));
        else if (const lines::Sign sign = m_signs.of(line); sign > lines::Sign::exit)
            marks.push_back(Mark::of(line, sign));
    }
}

std::span<const Mark> MarkedLines::marks(bool onlyWork) {
    if (const Row known = row() < m_rows.size() ? m_rows[row()] : Row(); known.isRead && (onlyWork || !known.onlyWork))
        return std::span(m_marks).subspan(known.first, known.end - known.first);
    m_present.clear();
    appendMarks(onlyWork, m_present);
    return m_present;
}

void MarkedLines::readAhead(Tally& tally, LineNumber floor) {
    while (!tally.isFull() && next(floor)) {
        const auto first = static_cast<std::uint32_t>(m_marks.size());
        appendMarks(tally.hasEnoughLines(), m_marks);
        m_rows.resize(row());
        m_rows.push_back({first, static_cast<std::uint32_t>(m_marks.size()), tally.hasEnoughLines(), true});
        for (const Mark& mark : std::span(m_marks).subspan(first)) {
            if (mark.sign != unread)
                tally.add(mark, place());
        }
        if (knowsStreams())
            m_streams[row()] = m_lines.stream();
    }
}

void MarkedLines::prepare(const Guess& guess) {
    constexpr StreamId ofBlock{UINT32_MAX};
    const auto count = static_cast<std::size_t>(m_span.last - m_span.first + 1);
    m_streams.assign(guess.needsStreams ? count : 0, ofBlock);
    // Room that is never used costs no memory, and growing would copy.
    m_rows.reserve(count);
    m_marks.reserve(2 * count);
    std::optional<Tally> tally;
    if (guess.needsEnd)
        tally.emplace();
    const auto readDownTo = [&](LineNumber floor) {
        if (tally)
            readAhead(*tally, floor);
        if (knowsStreams())
            m_lines.readStreams(floor, m_span.last, m_streams);
        m_lines.skipTo(floor);
    };
    for (const Observation* observation : std::views::reverse(guess.observations)) {
        readDownTo(observation->place.line);
        const bool stands =
            tally ? observation->isFailure() && !isSurvived(*observation, {tally->output, tally->output, tally->output})
                  : isBoundToStand(*observation);
        if (stands || observation->is(Kind::restarting))
            tally.emplace();
    }
    readDownTo(m_span.first + -1);
    m_lines.returnTo(m_span.last);
    m_printed.resize(streams().size());
    for (const StreamId stream : m_streams) {
        if (stream != ofBlock)
            m_printed[std::to_underlying(stream)] = 1;
    }
}

} // namespace culprit::job
