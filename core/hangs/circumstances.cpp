#include "core/hangs/circumstances.h"

#include "core/hangs/job_state.h"
#include "core/lines/streams.h"
#include "core/lines/work.h"
#include "core/model/lookup.h"
#include "core/rules/catalogue.h"

namespace culprit::hangs {
namespace {

constexpr std::int64_t linesForPace = 200;
constexpr std::size_t filesForPace = 8;
constexpr std::int64_t quickStepInMilliseconds = 2000;
constexpr std::int64_t minuteInMilliseconds = 60'000;

/// The times of the steps that end at `last`, or of that line alone.
std::vector<Moment> stampsUpTo(const Analysis& analysis, Location last, std::int64_t count) {
    const LineNumber first = std::max(last.line + (1 - count), LineNumber{1});
    lines::Streams streams;
    lines::Demultiplexer prefixes(streams, last.file, {}, {});
    std::vector<Moment> stamps;
    for (const std::string& text :
         analysis.files[last.file].lines(first, static_cast<std::size_t>(last.line - first + 1), 2048)) {
        lines::Line line;
        prefixes.split(text, line);
        if (line.time.known() && (count == 1 || lines::showsStep(line.body)))
            stamps.push_back(line.time);
    }
    return stamps;
}

/// Dumps have UTC and logs any zone, so only the minutes within a half hour are compared.
bool workedAfterDumps(const JobState& state, Moment lastWork) {
    constexpr std::int64_t zones = 30 * minuteInMilliseconds;
    std::int64_t lastCall = 0;
    for (const auto& [rank, own] : state.ranks) {
        if (own.record != nullptr && !own.record->entries.empty())
            lastCall = std::max(lastCall, own.record->entries.back().time);
    }
    const std::int64_t later = ((lastWork.millisecond - lastCall) % zones + zones) % zones;
    return lastCall > 0 && later > 1000 && later < 5 * minuteInMilliseconds;
}

} // namespace

LoggedPace loggedPaceOf(const Analysis& analysis) {
    LoggedPace pace;
    for (const Location work : std::span(analysis.lastWork).first(std::min(analysis.lastWork.size(), filesForPace))) {
        const std::vector<Moment> stamps = stampsUpTo(analysis, work, linesForPace);
        for (std::size_t at = 1; at < stamps.size(); ++at)
            pace.longestPause = std::max(pace.longestPause, stamps[at] - stamps[at - 1]);
        if (!stamps.empty() && (!pace.last.known() || stamps.back() - pace.last > 0))
            pace.last = stamps.back();
    }
    return pace;
}

Circumstances circumstancesOf(const Analysis& analysis, const JobState& state, const Catalogue& catalogue) {
    Circumstances log{.completed = analysis.outcome == JobOutcome::completed, .showsWork = !analysis.lastWork.empty()};
    const LoggedPace pace = state.isLogOnly() ? LoggedPace() : loggedPaceOf(analysis);
    log.workedOn = pace.last.known() && workedAfterDumps(state, pace.last);
    log.hasQuickSteps = pace.longestPause > 0 && pace.longestPause <= quickStepInMilliseconds;
    if (!analysis.rootCause)
        return log;

    const Failure& root = analysis.failures[analysis.rootCause->failure];
    const Rule& rule = catalogue.ruleOrUnknown(root.rule);
    log.stopped = analysis.outcome == JobOutcome::stopped || rule.is(Trait::external);
    log.killed = !log.stopped && root.category == Category::killed;
    log.lostPeer = root.category == Category::communication;
    log.fellSilent = root.category == Category::hang;
    log.hasOtherCause = !log.stopped && !log.killed && !log.lostPeer && !log.fellSilent &&
                        !rule.is(Trait::victim, Trait::relay, Trait::teardown) && !root.message.empty();
    log.timedOut = std::ranges::any_of(analysis.failures, [&](const Failure& failure) {
        return failure.role != Role::harmless && failure.incident == root.incident &&
               catalogue.ruleOrUnknown(failure.rule).is(Trait::timeout) &&
               !catalogue.ruleOrUnknown(failure.rule).is(Trait::external);
    });
    if (const auto stop =
            log.stopped && pace.longestPause > 0 ? stampsUpTo(analysis, root.location, 1) : std::vector<Moment>();
        !stop.empty() && !log.fellSilent) {
        const std::int64_t silence = stop[0] - pace.last;
        log.fellSilent = silence > 3 * pace.longestPause + 1000;
        log.workedOn = log.workedOn || (silence >= 0 && silence <= pace.longestPause + 500);
    }
    return log;
}

} // namespace culprit::hangs
