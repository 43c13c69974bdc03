#include "core/diagnosis/verdict.h"

#include "core/base/message.h"
#include "core/base/text.h"
#include "core/diagnosis/advising.h"
#include "core/diagnosis/attempt_lines.h"
#include "core/diagnosis/culprit.h"
#include "core/diagnosis/failures.h"
#include "core/diagnosis/own_frame.h"
#include "core/diagnosis/solution.h"
#include "core/diagnosis/tracks.h"
#include "core/input/storage.h"
#include "core/plan/probes.h"

namespace culprit::diagnosis {
namespace {

using job::Kind;
using job::Observation;

constexpr std::size_t mostEvidence = 4;
constexpr std::size_t mostCandidates = 50;

Candidate::Reason reasonOf(const Contender& contender, const Contender::Reason& reason) {
    const std::string_view text = reason.feature == Feature::explained ? sentenceOf(contender.explainedBy.front().why)
                                                                       : sentenceOf(reason.feature);
    const std::optional<Location> place = reason.shownBy != nullptr             ? reason.shownBy->place
                                          : reason.feature == Feature::survived ? contender.observation->wentOn
                                                                                : std::nullopt;
    return {nameOf(reason.feature), weightOf(reason.feature), text, place};
}

/// Its heaviest burden, or else the winner's greatest advantage.
Message whyItLost(const Candidate& loser, const Candidate* winner) {
    const auto burden = std::ranges::min_element(loser.reasons, {}, &Candidate::Reason::weight);
    if (burden->weight < 0)
        return burden->text;
    if (winner == nullptr)
        return say("Nothing shows that it ended the job.");
    const auto has = [](const Candidate& candidate, Feature feature) {
        return std::ranges::contains(candidate.reasons, nameOf(feature), &Candidate::Reason::feature);
    };
    if (has(*winner, Feature::ended) && !has(loser, Feature::ended))
        return say("Nothing shows that it ended the job.");
    if (has(*winner, Feature::first) && !has(loser, Feature::first))
        return say("Another failure came before it.");
    return say("It says less about what went wrong.");
}

std::vector<Candidate> candidatesOf(const Analysis& analysis, const Ranking& ranking, const FailureIds& ids) {
    std::vector<Candidate> candidates;
    for (const Contender& contender : ranking.contenders) {
        const std::optional<FailureId> id = ids[contender.observation->failure];
        if (!id || std::ranges::contains(candidates, *id, &Candidate::failure) || candidates.size() == mostCandidates)
            continue;
        const bool wins = ranking.hasCause && candidates.empty();
        Candidate candidate{*id, wins ? analysis.failures[*id].location : contender.observation->place,
                            contender.score};
        for (const Contender::Reason& reason : contender.reasons)
            candidate.reasons.push_back(reasonOf(contender, reason));
        if (!wins)
            candidate.verdict = whyItLost(candidate, ranking.hasCause ? &candidates.front() : nullptr);
        candidates.push_back(std::move(candidate));
    }
    return candidates;
}

Message explanationOf(const grouping::Group& group) {
    const auto& [status, alternative] = group.decoded;
    if (alternative != nullptr)
        return sentences({say("The log gives only a number. It means {} from CUDA 10.1 on, and {} before.",
                              status->name, alternative->name),
                          group.rule->explanation});
    return group.rule->explanation;
}

/// With the winner's reasons that a reader would not take for granted, or else with its plainest.
Evidence evidenceOnCause(const Failure& root, const Contender& winner) {
    using enum Feature;
    std::vector<Message> notes;
    for (const auto& [feature, shownBy] : winner.reasons) {
        if (weightOf(feature) < 0 && feature > warning)
            notes.push_back(say("A reason for doubt: {}", Message(sentenceOf(feature))));
        else if (std::ranges::contains(std::array{victim, complaint, warning, unmasks, onlyTrouble, lastWord}, feature))
            notes.emplace_back(sentenceOf(feature));
    }
    if (!notes.empty())
        return {root.location, root.message, joined(notes, " ")};
    return {root.location, root.message, sentenceOf(winner.has(first) ? first : winner.reasons.front().feature), true};
}

/// Every dead job leaves statuses and signals behind, so they neither support a verdict nor speak against it.
bool isTelling(const Contender& other) {
    const Observation& one = *other.observation;
    if (one.torn || one.kind > Kind::victim)
        return false;
    return other.explainedBy.empty() || (other.explainedBy.front().why != Why::launcherStop && !one.is(Kind::stop));
}

std::vector<Evidence> evidenceOf(const Analysis& analysis, const Ranking& ranking, const FailureIds& ids,
                                 const Culprit& culprit) {
    const Failure& root = analysis.failures[*ids[ranking.cause().failure]];
    std::vector<Evidence> evidence{evidenceOnCause(root, ranking.contenders.front())};
    if (culprit.evidence != nullptr && ids[culprit.evidence->failure])
        evidence.push_back(
            {culprit.evidence->place, analysis.failures[*ids[culprit.evidence->failure]].message, culprit.reason});
    else if (!culprit.reason.empty())
        evidence[0] = {root.location, root.message, culprit.reason};
    // Failures that play the same part, such as a launcher's many lines, would only repeat each other.
    const std::size_t first = evidence.size();
    for (const Contender& contender : ranking.contenders) {
        if (!ids[contender.observation->failure] || !isTelling(contender))
            continue;
        const Failure& other = analysis.failures[*ids[contender.observation->failure]];
        const bool related =
            other.role == Role::consequence || (other.role == Role::independent && other.incident == root.incident);
        const Message note = other.role == Role::consequence
                                 ? other.reason
                                 : say("Another error, which the root cause does not explain.");
        if (evidence.size() < mostEvidence && related && !other.message.empty() &&
            !std::ranges::contains(evidence, note, &Evidence::note) &&
            !std::ranges::contains(evidence, other.location, &Evidence::location))
            evidence.push_back({other.location, other.message, note});
    }
    std::ranges::sort(std::span(evidence).subspan(first), {}, &Evidence::location);
    return evidence;
}

/// The stacks that show where the cause arose, the most telling first: one that its process printed for that purpose,
/// its own, those of the other exceptions of its chain, and that of the error as which a GPU's fault surfaced.
std::vector<StackId> stacksAround(const Analysis& analysis, const job::Observations& observations,
                                  const Observation& cause, const FailureIds& ids) {
    std::vector<StackId> stacks = analysis.failures[*ids[cause.failure]].stacks;
    const Observation* previous = nullptr;
    const Observation* surfaced = nullptr;
    for (const Observation& other : observations) {
        if (!ids[other.failure] || !job::mayBeSameProcess(other, cause))
            continue;
        if (other.chainedTo == observations.idOf(cause))
            std::ranges::copy(analysis.failures[*ids[other.failure]].stacks, std::back_inserter(stacks));
        else if (&other < &cause)
            previous = &other;
        else if (surfaced == nullptr && &other > &cause && other.is(Kind::error) && other.hasStack &&
                 analysis.failures[*ids[other.failure]].role == Role::consequence && isAboutGpu(cause.rule->category) &&
                 isAboutGpu(other.rule->category))
            surfaced = &other;
    }
    if (surfaced != nullptr)
        std::ranges::copy(analysis.failures[*ids[surfaced->failure]].stacks, std::back_inserter(stacks));
    if (previous != nullptr && previous->rule->is(Trait::locates)) {
        const std::vector<StackId>& located = analysis.failures[*ids[previous->failure]].stacks;
        stacks.insert(stacks.begin(), located.begin(), located.end());
    }
    return stacks;
}

/// Every rank that printed the cause as its own, unless all did, for then none stands out.
std::vector<Rank> suspectsOf(const Culprit& culprit, const Failure& failure, const Observation& cause,
                             std::size_t rankCount) {
    if (!culprit.rank)
        return {};
    if (cause.is(Kind::victim) || !std::ranges::contains(failure.ranks, *culprit.rank))
        return {*culprit.rank};
    return rankCount > 1 && failure.ranks.size() >= rankCount ? std::vector<Rank>() : failure.ranks;
}

/// Nothing in the names of such logs as `lr-low.log` and `lr-high.log` tells whether they are of one job.
void warnOfSeparateJobs(Analysis& analysis, const job::Logs& logs, const Ranking& ranking, const FailureIds& ids) {
    const Observation& cause = ranking.cause();
    const auto isOfAnotherJob = [&](const Observation* one) {
        return one->log != cause.log && !std::ranges::contains(logs[cause.log].siblings, one->log) && one->isFinal() &&
               ids[one->failure] && analysis.failures[*ids[one->failure]].role == Role::independent;
    };
    if (const auto other = std::ranges::find_if(ranking.standing, isOfAnotherJob);
        other != ranking.standing.end() && analysis.tracks.empty())
        analysis.warnings.push_back(
            say("The logs were read as one job, but {} has a failure of its own. If they are separate jobs, `--each` "
                "gives each its verdict.",
                printable(analysis.files[(*other)->place.file].document().name())));
}

/// Whether the files hold nothing but blanks.
bool isBlank(const job::Findings& findings) {
    return std::ranges::all_of(findings.files, [](const job::Findings::File& file) {
        constexpr std::uint64_t mostBlanks = 64 * 1024;
        const Document& document = file.index->document();
        return document.size() <= mostBlanks && trim(input::readBytes(document, 0, document.size())).empty();
    });
}

} // namespace

void diagnose(Analysis& analysis, const job::Findings& findings, const job::Model& model, const job::Effort& effort) {
    const Judgement judgement(model.attempts, model.observations);
    const Ranking& ranking = judgement.decisiveRanking();
    const FailureIds ids = listFailures(analysis, findings, judgement);
    assignLines(analysis, model.logs, judgement);
    analysis.tracks = tracksOf(findings, judgement);
    analysis.outcome = outcomeOf(judgement.attempts[judgement.decisive], ranking);
    analysis.candidates = candidatesOf(analysis, ranking, ids);
    analysis.isEmpty = isBlank(findings);
    for (const job::Log& log : model.logs) {
        if (log.lastWork)
            analysis.lastWork.push_back(*log.lastWork);
    }
    if (!ranking.hasCause) {
        analysis.isPasted = std::ranges::all_of(findings.files,
                                                [](const job::Findings::File& file) {
                                                    return file.mended != nullptr && file.mended->pasted;
                                                }) &&
                            !findings.files.empty();
        return;
    }

    const Observation& cause = ranking.cause();
    const grouping::Group& group = findings.groups.groups[cause.failure];
    const grouping::Occurrence& occurrence =
        findings.groups.occurrences[std::to_underlying(model.observations.idOf(cause))];
    const FailureId id = *ids[cause.failure];
    const Culprit culprit = findCulprit(ranking, [&] { return job::highestRank(findings, effort); });
    const Rule& rule = *group.rule;
    analysis.rootCause = RootCause{
        .failure = id,
        .explanation = explanationOf(group),
        .confidence = ranking.confidence,
        .causeIsInLog = !rule.is(Trait::relay, Trait::teardown) && (!rule.is(Trait::victim) || rule.is(Trait::broad)),
        .endedProcess = std::ranges::any_of(ranking.standing,
                                            [](const Observation* one) { return one->isFinal() && !one->logged; }),
        .rank = culprit.rank,
        .suspects = suspectsOf(culprit, analysis.failures[id], cause, analysis.tracks.size()),
        .host = culprit.host,
        .ownFrame = ownFrameIn(analysis, stacksAround(analysis, model.observations, cause, ids)),
        .evidence = evidenceOf(analysis, ranking, ids, culprit)};
    warnOfSeparateJobs(analysis, model.logs, ranking, ids);
    advise(analysis, rule, findings.groups.wordings[occurrence.wording].details);
    if (const lines::MendedText* thread = findings.files[cause.place.file].mended;
        thread != nullptr && thread->pasted) {
        analysis.isPasted = true;
        analysis.solution = solutionIn(*thread, cause.place);
    }
    analysis.probes = plan::planProbes(analysis, rule);
}

} // namespace culprit::diagnosis
