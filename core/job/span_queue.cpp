#include "core/job/span_queue.h"

#include "core/base/ordered_tasks.h"
#include "core/job/survival.h"

namespace culprit::job {
namespace {

constexpr std::int64_t linesOfSpan = 32 * 1024;
constexpr std::size_t mostSpansAtOnce = 8;

} // namespace

SpanQueue::SpanQueue(const Findings& findings, FileId file, std::span<Observation* const> observations,
                     LineNumber floor, const Effort& effort)
    : m_findings(findings), m_file(file), m_observations(observations), m_floor(floor), m_effort(effort) {
    m_spans.emplace_back(findings, spanUpTo(LineNumber{findings.files[file].index->lineCount()}));
}

LineSpan SpanQueue::spanUpTo(LineNumber last) const {
    return {m_file, std::max(last + -linesOfSpan, m_floor) + 1, last};
}

std::span<Observation* const> SpanQueue::observationsIn(LineNumber first, LineNumber last) const {
    const auto lineOf = [](const Observation* one) { return one->place.line; };
    return {std::ranges::lower_bound(m_observations, first, {}, lineOf),
            std::ranges::upper_bound(m_observations, last, {}, lineOf)};
}

void SpanQueue::advance(Wanted wanted, LineNumber line) {
    LineNumber last = wanted.lines || wanted.streams ? present().span().first + -1 : line;
    m_spans.pop_front();
    if (!m_spans.empty())
        return;
    m_spansAtOnce = std::min(m_spansAtOnce * 2, mostSpansAtOnce);
    do {
        last = m_spans.emplace_back(m_findings, spanUpTo(last)).span().first + -1;
    } while (m_spans.size() < m_spansAtOnce && last > m_floor);

    const auto prepare = [&](std::size_t index) {
        const LineSpan span = m_spans[index].span();
        const bool precedesFailure = std::ranges::any_of(observationsIn(span.last + 1, span.last + linesOfSpan),
                                                         [](const Observation* one) { return isBoundToStand(*one); });
        if (!m_effort.stop.stop_requested())
            m_spans[index].prepare(
                {observationsIn(span.first, span.last), index == 0 ? wanted.lines : precedesFailure, wanted.streams});
    };
    OrderedTasks(m_spans.size()).run(m_effort.threads, prepare, [](std::size_t) {});
}

} // namespace culprit::job
