#include "core/diagnosis/first_divergence.h"

#include "core/base/ordered_tasks.h"
#include <algorithm>
#include <compare>

namespace culprit::diagnosis {
namespace {

using series::Divergence;

/// Unordered unless both count the steps of the same measure.
std::partial_ordering orderOf(const Divergence& one, const Divergence& other) {
    if (one.measure->name != other.measure->name)
        return std::partial_ordering::unordered;
    const series::Progress& first = one.onset.progress;
    const series::Progress& second = other.onset.progress;
    const std::partial_ordering epochs = first.epoch <=> second.epoch;
    return epochs < 0 || epochs > 0 ? epochs : first.step <=> second.step;
}

/// `later` is of another log, and began no earlier.
void compareRanks(Divergence& first, const Divergence& later, bool& hasEqual) {
    if (!first.onset.rank || !later.onset.rank || first.onset.rank == later.onset.rank)
        return;
    hasEqual = hasEqual || !(orderOf(first, later) < 0);
    const bool isAloneInLog = first.beganOnOneRank || std::ranges::all_of(first.around, [&](const series::Sample& one) {
                                  return !one.valueOf(first.measure) || one.process == first.onset.process;
                              });
    first.beganOnOneRank = isAloneInLog && !hasEqual;
}

} // namespace

std::unique_ptr<DivergedLog> firstToDiverge(const Analysis& analysis, std::span<const std::vector<LineSpan>> logs,
                                            bool failedOnIt, const job::Effort& effort) {
    std::vector<std::unique_ptr<DivergedLog>> found(logs.size());
    const auto look = [&](std::size_t index) {
        if (effort.stop.stop_requested())
            return;
        auto log = std::make_unique<DivergedLog>();
        for (const LineSpan& span : logs[index])
            log->passage.append(analysis.files[span.file], span);
        const std::optional<Divergence>& own = log->divergence = series::findDivergence(log->passage);
        if (own && (own->hasStayed || (failedOnIt && own->measure->quantity == series::Quantity::loss)))
            found[index] = std::move(log);
    };
    std::unique_ptr<DivergedLog> first;
    bool hasEqual = false;
    const auto compare = [&](std::size_t index) {
        std::unique_ptr<DivergedLog> other = std::move(found[index]);
        if (other && (!first || orderOf(*other->divergence, *first->divergence) < 0)) {
            std::swap(first, other);
            hasEqual = false;
        }
        if (other)
            compareRanks(*first->divergence, *other->divergence, hasEqual);
    };
    OrderedTasks(logs.size()).run(effort.threads, look, compare);
    return first;
}

} // namespace culprit::diagnosis
