#include "core/hangs/verdict.h"

#include "core/base/pattern.h"
#include "core/base/redraw.h"
#include "core/base/text.h"
#include "core/diagnosis/own_frame.h"
#include "core/diagnosis/signature.h"
#include "core/grouping/frames.h"
#include "core/hangs/case.h"
#include "core/hangs/stack_import.h"
#include "core/model/lookup.h"
#include "core/rules/catalogue.h"

#include <ranges>

namespace culprit::hangs {
namespace {

constexpr std::size_t mostHangEvidence = 5;
constexpr std::size_t mostDumpWarnings = 20;
constexpr float weightOfDumps = 10;

std::string quoteAt(const Analysis& analysis, Location location) {
    return shortened(printable(trim(lastState(lineAt(analysis, location)))), 500);
}

std::string ruleIdOf(Finding::Kind kind) {
    constexpr std::string_view names[] = {"none", "mismatch", "stuck",    "absent",   "stalled",
                                          "lost", "deadlock", "together", "all-stuck"};
    return "hang-" + std::string(names[std::to_underlying(kind)]);
}

void setStacks(Failure& failure, const std::vector<StackId>& stacks, const Analysis& analysis) {
    std::vector<std::pair<StackId, std::uint32_t>> counted;
    std::vector<bool> listed(analysis.stacks.size());
    for (const StackId id : stacks) {
        if (!listed[std::to_underlying(id)]) {
            counted.emplace_back(id, analysis.stacks[id].count);
            failure.stacks.push_back(id);
        }
        listed[std::to_underlying(id)] = true;
    }
    failure.tree = grouping::mergeStacks(counted, analysis.stacks);
}

class Verdict {
public:
    Verdict(Analysis& analysis, const Case& hang) : m_analysis(analysis), m_case(hang), m_import(analysis) {
        std::ranges::copy_if(hang.finding.suspects, std::back_inserter(m_suspects), isKnown);
    }

    void apply() {
        if (m_case.finding.kind == Finding::Kind::none)
            return listLiveStacks();
        if (m_case.state.isLogOnly() && !addsToLog())
            return;
        findOwnFrame();
        const dumps::SourceFrame call =
            m_frame ? dumps::SourceFrame{m_frame->function, m_frame->file, m_frame->line.value_or(0)}
                    : dumps::SourceFrame();
        Words words = wordsFor(m_case, m_frame ? &call : nullptr);
        if (words.evidence.empty())
            return listLiveStacks();
        for (Evidence& evidence : words.evidence)
            evidence.quote = quoteAt(m_analysis, evidence.location);
        const std::optional<Location> ending =
            m_analysis.rootCause ? std::optional(m_analysis.failures[m_analysis.rootCause->failure].location)
                                 : std::nullopt;
        if (m_case.state.isLogOnly())
            refineRootCause(words);
        else
            replaceRootCause(words);

        RootCause& cause = *m_analysis.rootCause;
        cause.explanation = sentences({words.explanation, m_case.finding.doubt});
        cause.advice = std::move(words.advice);
        cause.questions.clear();
        cause.evidence.resize(std::min(cause.evidence.size(), mostHangEvidence));
        cause.suspects = m_suspects;
        cause.rank = m_suspects.empty() ? std::nullopt : std::optional(m_suspects[0]);
        cause.host = m_case.finding.suspects.empty() ? "" : m_case.of(m_case.finding.suspects[0]).host;
        cause.ownFrame = m_frame;
        if (m_case.finding.kind != Finding::Kind::together)
            m_analysis.probes.clear();
        addTracks(ending.value_or(m_analysis.failures[cause.failure].location));
    }

private:
    /// A log may hold only some ranks' lines, so it takes their counters to blame a rank that the log does not.
    bool addsToLog() const {
        using enum Finding::Kind;
        const RootCause& cause = *m_analysis.rootCause;
        if (m_case.finding.kind == absent)
            return m_suspects == cause.suspects ||
                   (m_suspects.size() == 1 && m_case.state.ranks.size() > 2 && !m_analysis.isPasted &&
                    m_analysis.failures[cause.failure].ranks.empty());
        return m_case.finding.kind == mismatch || m_case.finding.kind == stuck || m_case.finding.kind == stalled;
    }

    std::vector<StackId> liveStacks(bool ofSuspects) {
        std::vector<StackId> stacks;
        for (const auto& [rank, own] : m_case.state.ranks) {
            if (own.stack && m_case.isSuspect(rank) == ofSuspects)
                stacks.push_back(m_import.add(*own.stack, rank));
        }
        return stacks;
    }

    /// Gives stacks that are not the root cause's an entry among the failures, which is how the views find them.
    void list(const std::vector<StackId>& stacks, Failure failure) {
        if (stacks.empty())
            return;
        const Stack& first = m_analysis.stacks[stacks[0]];
        failure.category = Category::hang;
        failure.location = {first.file, first.lines[0]};
        failure.message = quoteAt(m_analysis, failure.location);
        failure.count = static_cast<std::uint32_t>(stacks.size());
        failure.occurrences = {{{first.file, first.lines[0], first.lines[0]}, first.lines[0]}};
        setStacks(failure, stacks, m_analysis);
        for (const StackId id : failure.stacks)
            std::ranges::copy(m_analysis.stacks[id].ranks, std::back_inserter(failure.ranks));
        std::ranges::sort(failure.ranks);
        failure.signature = signatureOf(failure, m_analysis);
        m_analysis.failures.add(std::move(failure));
    }

    void listLiveStacks() {
        list(liveStacks(false), {.rule = "live-stacks",
                                 .title = say("Stacks of running processes"),
                                 .role = Role::harmless,
                                 .reason = say("They show where the processes stood, and no failure.")});
    }

    /// What the rank printed as it ended.
    std::optional<OwnFrame> loggedFrameOf(Rank rank) const {
        std::vector<StackId> stacks;
        for (const Failure& failure : m_analysis.failures) {
            if (failure.role != Role::harmless && m_analysis.rootCause &&
                failure.incident == m_analysis.failures[m_analysis.rootCause->failure].incident)
                std::ranges::copy_if(failure.stacks, std::back_inserter(stacks), [&](StackId id) {
                    return std::ranges::binary_search(m_analysis.stacks[id].ranks, rank);
                });
        }
        return diagnosis::ownFrameIn(m_analysis, stacks);
    }

    static std::optional<OwnFrame> liveFrameOf(const RankState& own) {
        if (!own.stack || !own.stack->isOwnCode)
            return std::nullopt;
        const dumps::StackSample::Frame& frame = *own.stack->frame;
        return OwnFrame{frame.function, frame.file, frame.line, frame.source, own.stack->location()};
    }

    void findMismatchedCall(const Mismatch& mismatch) {
        for (const Mismatch::Side& side : mismatch.sides | std::views::reverse) {
            for (const Rank rank : side.ranks) {
                const RankState& own = m_case.of(rank);
                if (const auto stack =
                        m_import.add(own, *entryFor(*own.record, mismatch.group, mismatch.sequence), rank))
                    (m_case.isSuspect(rank) || !mismatch.isDecided ? m_callStacks : m_otherStacks).push_back(*stack);
            }
        }
        const Mismatch::Side& odd = mismatch.sides[1];
        const RankState& own = m_case.of(odd.ranks[0]);
        if (const auto stack = std::ranges::find_if(
                m_callStacks,
                [&](StackId id) { return std::ranges::binary_search(m_analysis.stacks[id].ranks, odd.ranks[0]); });
            stack != m_callStacks.end())
            m_frame = diagnosis::ownFrameIn(m_analysis, {&*stack, 1});
        else if (odd.entry + 1 == own.record->entries.size()) // else it has gone on from there
            m_frame = own.stack ? liveFrameOf(own) : loggedFrameOf(odd.ranks[0]);
    }

    void findOwnFrame() {
        if (m_case.finding.kind == Finding::Kind::mismatch)
            return findMismatchedCall(*m_case.matching.mismatch);
        const Ranks& suspects = m_case.finding.suspects;
        for (const auto& [rank, own] : m_case.state.ranks) {
            if (!m_frame &&
                (m_case.isSuspect(rank) || (suspects.empty() && m_case.finding.kind != Finding::Kind::deadlock)))
                m_frame = liveFrameOf(own);
        }
        // A rank that came late and found its peers gone is no longer where it was held up.
        if (!m_frame && !suspects.empty() &&
            (!m_case.of(suspects[0]).reportedWait || m_case.finding.kind == Finding::Kind::deadlock))
            m_frame = loggedFrameOf(suspects[0]);
    }

    /// The watchdog's line stays the root cause, and its counters say more about it.
    void refineRootCause(Words& words) {
        RootCause& cause = *m_analysis.rootCause;
        Failure& root = m_analysis.failures[cause.failure];
        root.title = words.title;
        std::vector<Evidence> evidence = words.evidence;
        if (m_case.finding.kind == Finding::Kind::absent) {
            if (const std::optional<Evidence> work = workBefore(root.location)) {
                evidence.push_back(*work);
                words.explanation = sentences({words.explanation, work->note});
            }
        } else {
            root.category = Category::hang;
            cause.confidence = m_case.finding.confidence;
            cause.causeIsInLog = m_case.finding.kind == Finding::Kind::mismatch;
        }
        // The root cause's own line comes first.
        if (std::ranges::contains(evidence, root.location, &Evidence::location))
            std::ranges::stable_partition(evidence, [&](const Evidence& it) { return it.location == root.location; });
        else
            evidence.insert(evidence.begin(), cause.evidence.front());
        for (const Evidence& known : cause.evidence) {
            if (!std::ranges::contains(evidence, known.location, &Evidence::location))
                evidence.push_back(known);
        }
        cause.evidence = std::move(evidence);
    }

    /// A progress bar that the timeout cut into, which is often the work of the rank that is waited for.
    std::optional<Evidence> workBefore(Location timeout) const {
        static const Pattern bar(R"(([^\r]*\[[\d:<?]+, +[\d.]+ ?[a-zA-Z]+/ ?[a-zA-Z]+\])\[[^\r]*$)");
        const std::string line = lineAt(m_analysis, timeout);
        const auto match = bar.search(line);
        // A bar that counts the steps of training stays on the line when it stops.
        if (!match || endsWithAny((*match)[1], {"it/s]", "s/it]"}))
            return std::nullopt;
        return Evidence{
            timeout, printable((*match)[1]),
            say("The last output before the timeout is this progress bar: “{}”", shortened(trim((*match)[1]), 120))};
    }

    FailureId addFailure(const Words& words) {
        const Evidence& first = words.evidence.front();
        const bool isMismatch = m_case.finding.kind == Finding::Kind::mismatch;
        Failure failure{.rule = ruleIdOf(m_case.finding.kind),
                        .category = isMismatch && !m_case.finding.stoodStill ? Category::communication : Category::hang,
                        .title = words.title,
                        .message = first.quote,
                        .location = first.location,
                        .role = Role::root,
                        .reason = say("The dumps and stacks of the ranks show it."),
                        .count = 1,
                        .ranks = m_suspects};
        const LineNumber line = first.location.line;
        failure.occurrences = {{{first.location.file, line, line},
                                line,
                                m_suspects.empty() ? std::nullopt : std::optional(m_suspects[0])}};
        const bool blamesSome = !m_case.finding.suspects.empty();
        const std::vector<StackId> stacks = m_callStacks.empty() ? liveStacks(blamesSome) : m_callStacks;
        if (m_otherStacks.empty() && blamesSome)
            m_otherStacks = liveStacks(false);
        setStacks(failure, stacks, m_analysis);
        // Ranks, times and numbers of collectives differ between runs of the same hang.
        failure.signature =
            signatureOf({.category = Category::hang, .message = failure.rule, .stacks = failure.stacks}, m_analysis);
        return m_analysis.failures.add(std::move(failure));
    }

    void replaceRootCause(const Words& words) {
        const FailureId id = addFailure(words);
        Failure& failure = m_analysis.failures[id];
        RootCause cause{.failure = id, .confidence = m_case.finding.confidence, .evidence = words.evidence};
        const Message followed = say("It only ended the job, after the trouble that the dumps show.");
        if (const std::optional<RootCause>& before = m_analysis.rootCause) {
            Failure& former = m_analysis.failures[before->failure];
            former.role = Role::consequence;
            former.reason = followed;
            failure.incident = former.incident;
            cause.endedProcess = before->endedProcess;
            cause.context = before->context;
            cause.evidence.resize(std::min(cause.evidence.size(), mostHangEvidence - 1));
            cause.evidence.push_back({former.location, former.message, followed});
            if (!m_analysis.candidates.empty())
                m_analysis.candidates.front().verdict = followed;
        } else {
            failure.incident =
                m_analysis.incidents.add({say("Attempt {}", std::max<std::size_t>(m_analysis.attempts.size(), 1))});
        }
        m_analysis.incidents[failure.incident].cause = id;
        const float score =
            weightOfDumps + (m_analysis.candidates.empty() ? 0 : std::max(m_analysis.candidates[0].score, 0.0F));
        m_analysis.candidates.insert(
            m_analysis.candidates.begin(),
            {id, failure.location, score, {{"dumps", score, failure.reason, failure.location}}});
        const bool isMismatch = m_case.finding.kind == Finding::Kind::mismatch;
        if (!isMismatch || m_case.finding.stoodStill ||
            (!m_case.matching.waits.empty() && !m_case.log.completed && !m_case.log.lostPeer && !m_case.log.showsWork))
            m_analysis.outcome = JobOutcome::hung;
        if (m_analysis.attempts.empty())
            m_analysis.attempts.emplace_back();
        m_analysis.attempts.back() = {m_analysis.outcome, id};
        m_analysis.rootCause = std::move(cause);
        list(m_otherStacks, {.rule = "other-ranks",
                             .title = say("Where the other ranks were"),
                             .incident = failure.incident,
                             .role = Role::consequence,
                             .reason = say("These ranks are not at fault.")});
    }

    /// A rank that printed nothing is part of the job too.
    void addTracks(Location place) {
        std::vector<RankTrack>& tracks = m_analysis.tracks;
        const std::size_t known = tracks.size();
        const auto add = [&](Rank rank) {
            if (isKnown(rank) &&
                !std::ranges::binary_search(std::span(tracks).first(known), rank, {}, &RankTrack::rank))
                tracks.push_back({.rank = rank, .host = m_case.of(rank).host, .first = place, .last = place});
        };
        std::ranges::for_each(m_case.state.ranks | std::views::keys, add);
        for (const Rank rank : m_suspects) {
            if (!m_case.state.ranks.contains(rank))
                add(rank);
        }
        std::ranges::sort(tracks, {}, &RankTrack::rank);
        for (RankTrack& track : tracks) {
            if (m_case.log.completed || m_case.finding.kind == Finding::Kind::mismatch)
                break;
            if (m_case.isSuspect(track.rank) && track.fate != Fate::crashed)
                track.fate = Fate::silent;
            else if (m_case.matching.waitOf.contains(track.rank) && track.fate <= Fate::silent)
                track.fate = Fate::waiting;
        }
    }

    Analysis& m_analysis;
    const Case& m_case;
    StackImport m_import;
    Ranks m_suspects; ///< those that have a rank
    std::optional<OwnFrame> m_frame;
    std::vector<StackId> m_callStacks; ///< of the calls that differ
    std::vector<StackId> m_otherStacks;
};

} // namespace

void judgeHang(Analysis& analysis, const Catalogue& catalogue) {
    JobState state = stateOf(analysis);
    const std::size_t shown = std::min(state.warnings.size(), mostDumpWarnings);
    std::ranges::copy(std::span(state.warnings).first(shown), std::back_inserter(analysis.warnings));
    if (state.warnings.size() > shown)
        analysis.warnings.push_back(say("{} more dumps were not used", state.warnings.size() - shown));
    if (state.ranks.empty() && !state.hasRas)
        return;
    const Case hang(analysis, std::move(state), catalogue);
    Hang table = tableOf(hang);
    if (hang.state.isLogOnly())
        table.note = {};
    analysis.hang = std::make_shared<Hang>(std::move(table));
    Verdict(analysis, hang).apply();
}

} // namespace culprit::hangs
