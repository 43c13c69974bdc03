#include "core/diagnosis/verdict.h"

#include "core/base/say.h"
#include "core/diagnosis/probe_plan.h"
#include "core/diagnosis/ranks.h"
#include "core/rules/advice.h"

namespace culprit::diagnosis {
namespace {

using enum Trait;

constexpr std::size_t mostEffectsShown = 4;

/// Another run that failed differently may be the one that the user means.
bool hasOtherCause(const Timeline& timeline) {
    const Event& root = *timeline.episodes[*timeline.main].cause.event;
    return !root.printing->pasted && std::ranges::any_of(timeline.episodes, [&](const Episode& episode) {
        return episode.cause.event->isOwnError() && episode.cause.event->printing->group != root.printing->group;
    });
}

/// Whether work went on after the incident: a restart, a later command, or only output that was buffered.
bool wentOn(const Episode& episode, const Findings& findings) {
    const Event& root = *episode.cause.event;
    const Event& last = *episode.events.back();
    // A process that is killed flushes nothing, so what it printed before that was not late.
    if (last.rule->is(death) && &last > &root && last.file() == root.file() && !root.rank && !root.rule->is(death) &&
        (last.printing->inFile - root.printing->inFile).steps() >= 2)
        return true;
    const Activity after = findings.inFiles[std::to_underlying(last.file())] - last.printing->inFile;
    return after.timelyWork >= Activity::workPerStep || after.steps() >= (root.caught ? 2U : 30U);
}

/// A second uncaught exception some way further on may be from a later run.
bool failedAgain(const Episode& episode) {
    const Event& root = *episode.cause.event;
    return root.fate == Fate::fatal && !isAboutGpu(root.rule->category) &&
           std::ranges::any_of(episode.events, [&](const Event* event) {
               return event > &root && event->file() == root.file() && event->fate == Fate::fatal &&
                      event->isOwnError() && !event->chained && event->printing->group != root.printing->group &&
                      (event->printing->inFile - root.printing->inFile).lines >= 2;
           });
}

Confidence confidenceOf(const Timeline& timeline, const grouping::Group& group, const Findings& findings) {
    const Episode& episode = timeline.episodes[*timeline.main];
    const Cause& cause = episode.cause;
    const Event& root = *cause.event;
    const Rule& rule = *root.rule;
    if (cause.guessed || root.fate == Fate::unclear || rule.is(relay, teardown) || group.decoded.alternative != nullptr)
        return Confidence::low;
    const bool mayBeSymptom = rule.is(victim, routine) || (rule.category == Category::gpuLibraryError) ||
                              (rule.masks.size() > 2 && !rule.is(sticky));
    // An error that was only logged is certain if something shows that the job then ended.
    const bool ended =
        root.fate == Fate::fatal || rule.is(sticky, report) ||
        std::ranges::any_of(episode.events, [](const Event* event) { return event->fate == Fate::fatal; });
    const bool vague = rule.is(broad) && (!root.printing->hasStack || root.handled);
    if (mayBeSymptom || !ended || vague || !root.isLive() || cause.rival != nullptr || hasOtherCause(timeline) ||
        failedAgain(episode) || wentOn(episode, findings))
        return Confidence::medium;
    return Confidence::high;
}

std::string noteOnRoot(const Cause& cause) {
    const Event& root = *cause.event;
    if (cause.guessed)
        return say("The last error before the job ended. Ordinary output follows it, which may have been buffered.");
    if (cause.symptom != nullptr)
        return root.isLive() ? say("It explains the other errors.")
                             : say("The program went on, but this explains what then failed.");
    if (root.rule->is(relay, teardown))
        return say("The only sign of the failure in this log.");
    if (root.rule->is(victim))
        return say("No process in this log has an error of its own.");
    if (root.rule->is(external))
        return say("Nothing had failed before it.");
    return root.rule->is(death) ? say("The process printed no error before it died.")
                                : say("The first error that the job did not recover from.");
}

std::string explanationOf(const grouping::Group& group) {
    const auto& [status, alternative] = group.decoded;
    if (alternative != nullptr)
        return say("The log gives only a number. It means {} from CUDA 10.1 on, and {} before.", status->name,
                   alternative->name) +
               " " + group.rule->explanation;
    return group.rule->explanation;
}

std::vector<Evidence> evidenceOf(const Analysis& analysis, const Findings& findings, const Timeline& timeline,
                                 const FailureIds& ids, const Culprit& culprit) {
    const Episode& episode = timeline.episodes[*timeline.main];
    const Cause& cause = episode.cause;
    const auto at = [&](const Event& event, std::string note) {
        return Evidence{event.printing->location(),
                        std::string(findings.groups.wordings[event.printing->wording].message), std::move(note)};
    };
    const Failure& failure = analysis.failures[*ids[cause.event->printing->group]];
    std::vector<Evidence> evidence{{failure.location, failure.message, noteOnRoot(cause)}};
    if (!failure.status.empty() && !failure.message.contains(failure.status))
        evidence[0].note += " " + say("Its status is {}.", failure.status);
    if (wentOn(episode, findings))
        evidence[0].note +=
            " " + say("Work is reported further down: buffered output, or a job that recovered or was restarted.");
    if (culprit.evidence != nullptr)
        evidence.push_back(at(*culprit.evidence, culprit.reason));
    else if (!culprit.reason.empty())
        evidence[0].note += " " + culprit.reason;
    if (cause.rival != nullptr)
        evidence.push_back(at(*cause.rival, say("Another error, which the root cause does not explain.")));
    const auto isMoreThanWarning = [&](const Failure& effect) {
        return std::ranges::contains(episode.events, analysis.failures.idOf(effect),
                                     [&](const Event* event) { return ids[event->printing->group]; });
    };
    // Effects that give the same reason, such as a launcher's many lines, would only repeat each other.
    for (const Failure& effect : analysis.failures) {
        if (evidence.size() <= mostEffectsShown && effect.role == Role::consequence &&
            effect.incident == failure.incident && !effect.message.empty() &&
            !std::ranges::contains(evidence, effect.reason, &Evidence::note) &&
            !std::ranges::contains(evidence, effect.location, &Evidence::location) && isMoreThanWarning(effect))
            evidence.push_back({effect.location, effect.message, effect.reason});
    }
    return evidence;
}

} // namespace

void passVerdict(Analysis& analysis, const Findings& findings, const Timeline& timeline, const FailureIds& ids) {
    const Episode& episode = timeline.episodes[*timeline.main];
    const Event& root = *episode.cause.event;
    const grouping::Group& group = findings.groups.groups[root.printing->group];
    const grouping::Wording& wording = findings.groups.wordings[root.printing->wording];
    const FailureId id = *ids[root.printing->group];
    const Culprit culprit = findCulprit(root, episode.events, findings);
    analysis.rootCause = RootCause{
        .failure = id,
        .explanation = explanationOf(group),
        .confidence = confidenceOf(timeline, group, findings),
        .causeIsInLog = !group.rule->is(relay, teardown) && (!group.rule->is(victim) || group.rule->is(broad)),
        .rank = culprit.rank,
        .host = culprit.host,
        .evidence = evidenceOf(analysis, findings, timeline, ids, culprit),
        .advice = adviceFor(*group.rule, analysis.failures[id].message + std::string(wording.details)),
        .questions = group.rule->questions};

    analysis.probes = planProbes(analysis, *group.rule);
}

} // namespace culprit::diagnosis
