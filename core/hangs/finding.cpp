#include "core/hangs/finding.h"

#include <set>

namespace culprit::hangs {
namespace {

using Found = Finding::Kind;

template <typename Fits>
Ranks ranksWhere(const Ranks& ranks, Fits fits) {
    Ranks kept;
    std::ranges::copy_if(ranks, std::back_inserter(kept), fits);
    return kept;
}

class Judge {
public:
    Judge(JobState& state, const Matching& matching, const Circumstances& log)
        : m_state(state), m_matching(matching), m_log(log) {
        for (const auto& [rank, own] : state.ranks) {
            m_all.push_back(rank);
            if (own.stack)
                m_sampled.push_back(rank);
        }
    }

    Finding run() {
        if (m_log.hasOtherCause)
            return {};
        const bool stoodStill = m_log.timedOut || m_log.fellSilent || stoodStillInSamples() || m_state.rasIsUnchanged;
        if (const std::optional<Mismatch>& mismatch = m_matching.mismatch)
            return ofMismatch(*mismatch, stoodStill);
        if (m_log.completed)
            return {.note = say("The job finished, so its dumps show no hang.")};
        if (!m_log.timedOut && movedInSamples())
            return {.note = say("The ranks moved on between two samples, so the job is working.")};
        if (!stoodStill && !m_log.lostPeer && (m_log.workedOn || wentOnInDumps()))
            return {.note = say("The job went on after these dumps were taken, so they show no hang.")};

        Finding found = fromRas();
        if (found.kind == Found::none)
            found = fromWaits();
        if (found.kind == Found::none || found.kind == Found::absent) {
            if (Finding odd = fromStacks();
                odd.kind != Found::none && (found.kind == Found::none || !odd.suspects.empty()))
                found = std::move(odd);
        }
        if (found.kind == Found::none && stoodStill)
            found = {.kind = Found::stuck,
                     .suspects =
                         notWaiting(ranksWhere(m_all, [&](Rank rank) { return of(rank).lagsInRas.has_value(); }))};
        if (found.kind == Found::stuck && found.suspects.empty())
            found.kind = Found::none;
        found.stoodStill = stoodStill || found.kind == Found::lost;
        return weighed(std::move(found));
    }

private:
    const RankState& of(Rank rank) const {
        static const RankState unseen;
        const auto own = m_state.ranks.find(rank);
        return own != m_state.ranks.end() ? own->second : unseen;
    }

    bool waitsByStack(Rank rank) const { return of(rank).stack && of(rank).stack->activity == Activity::waits; }

    Ranks notWaiting(const Ranks& ranks) const {
        return ranksWhere(ranks, [&](Rank rank) { return !waitsByStack(rank); });
    }

    /// A rank that polls does move, but not those that wait for it.
    bool movedInSamples() const {
        const Ranks twice = ranksWhere(m_sampled, [&](Rank rank) { return of(rank).stack->sampledTwice; });
        const Ranks still = ranksWhere(twice, [&](Rank rank) { return !of(rank).stack->moved; });
        return 2 * still.size() < twice.size() &&
               std::ranges::none_of(still, [&](Rank rank) { return of(rank).stack->activity != Activity::busy; });
    }

    bool stoodStillInSamples() const {
        return !movedInSamples() && std::ranges::any_of(m_sampled, [&](Rank rank) {
            return of(rank).stack->sampledTwice || of(rank).stack->sample->afterTimer;
        });
    }

    /// With no timeout in the log, a call that Gloo has retired was completed.
    bool wentOnInDumps() const {
        return m_matching.areOfDifferentMoments ||
               (m_log.showsWork && !std::ranges::all_of(m_matching.waits, &Wait::isPending));
    }

    static Finding ofMismatch(const Mismatch& mismatch, bool stoodStill) {
        Finding found{.kind = Found::mismatch, .stoodStill = stoodStill};
        for (const Mismatch::Side& side :
             std::span(mismatch.sides).subspan(mismatch.isDecided ? 1 : mismatch.sides.size()))
            found.suspects.insert(found.suspects.end(), side.ranks.begin(), side.ranks.end());
        std::ranges::sort(found.suspects);
        found.confidence = mismatch.hasMajority ? Confidence::high : Confidence::medium;
        return found;
    }

    Finding fromRas() const {
        Ranks lost = ranksWhere(m_all, [&](Rank rank) { return of(rank).lostInRas.has_value(); });
        return {lost.empty() ? Found::none : Found::lost, std::move(lost)};
    }

    Ranks stalledBy(std::int64_t leastLag) const {
        Ranks ranks;
        for (const auto& [rank, lag] : m_matching.stalled) {
            if (lag >= leastLag)
                ranks.push_back(rank);
        }
        return ranks;
    }

    /// Follows who waits for whom to the ranks that wait for nobody.
    Finding fromWaits() {
        std::set<Rank> all;
        for (const Wait& wait : m_matching.waits)
            all.insert(wait.awaited.begin(), wait.awaited.end());
        const Ranks awaited(all.begin(), all.end());
        Ranks ends = notWaiting(ranksWhere(awaited, [&](Rank rank) { return !m_matching.waitOf.contains(rank); }));
        // Gloo records no send or receive, so a rank may have waited in one.
        if (Ranks mute = ranksWhere(ends, [&](Rank rank) { return !of(rank).reportedWait; });
            std::ranges::any_of(mute, [&](Rank rank) { return of(rank).record != nullptr || of(rank).stack; }))
            ends = std::move(mute);
        Ranks seen = ranksWhere(ends, [&](Rank rank) { return of(rank).record != nullptr || of(rank).stack; });
        const Ranks stalled = stalledBy(2);
        if (!seen.empty()) {
            Ranks suspects;
            std::ranges::set_union(seen, stalled, std::back_inserter(suspects));
            adoptStack(suspects);
            return {Found::stuck, std::move(suspects)};
        }
        if (!stalled.empty())
            return {Found::stalled, stalled};
        if (Ranks mute = ranksWhere(ends, [&](Rank rank) { return !of(rank).reportedWait; });
            !mute.empty() && 2 * mute.size() <= std::max(m_all.size(), awaited.size() + m_matching.waitOf.size())) {
            adoptStack(mute);
            return {of(mute[0]).stack ? Found::stuck : Found::absent, std::move(mute)};
        }
        if (const Ranks behind = stalledBy(1); !behind.empty() && 2 * behind.size() < m_all.size())
            return {Found::stalled, behind};
        return ends.empty() ? fromCircle(awaited) : Finding();
    }

    /// Every rank waits. Those that are not where most are have gone astray.
    Finding fromCircle(const Ranks& awaited) const {
        if (m_matching.waits.empty())
            return {};
        const Wait& largest =
            *std::ranges::max_element(m_matching.waits, {}, [](auto& it) { return it.waiters.size(); });
        if (awaited.empty()) {
            const bool allThere = largest.call->isCollective && largest.waiters.size() > 1 &&
                                  largest.waiters.size() == m_matching.groups.at(largest.group).members.size();
            return {allThere ? Found::together : Found::none};
        }
        return {Found::deadlock, largest.waiters.size() > largest.awaited.size() ? largest.awaited : Ranks()};
    }

    /// If one rank is the suspect and one process of unknown rank stands out, they are the same.
    void adoptStack(const Ranks& suspects) {
        if (suspects.size() != 1 || of(suspects[0]).stack)
            return;
        if (const Finding odd = fromStacks(); odd.suspects.size() == 1 && !isKnown(odd.suspects[0]))
            m_state.ranks[suspects[0]].stack = of(odd.suspects[0]).stack;
    }

    Finding fromStacks() const {
        std::map<std::uint64_t, Ranks> places;
        std::set<std::uint64_t> routines;
        for (const Rank rank : m_sampled) {
            places[of(rank).stack->place].push_back(rank);
            routines.insert(of(rank).stack->routine);
        }
        if (places.empty())
            return {};
        const Ranks& most = std::ranges::max_element(places, {}, [](auto& it) { return it.second.size(); })->second;
        const Ranks others = ranksWhere(m_sampled, [&](Rank rank) { return !std::ranges::binary_search(most, rank); });
        const bool hasMajority = most.size() > others.size();
        const Ranks busy = ranksWhere(m_sampled, [&](Rank rank) { return of(rank).stack->activity == Activity::busy; });
        if (busy.empty()) {
            if (!others.empty())
                return {hasMajority && notWaiting(others) == others ? Found::stuck : Found::deadlock,
                        hasMajority ? others : Ranks()};
            // The ranks that were not sampled may be the ones that they wait for.
            if (m_sampled.size() < m_all.size() && isKnown(m_all.front())) {
                Ranks unseen = ranksWhere(m_all, [&](Rank rank) { return !of(rank).stack; });
                return unseen.size() < m_sampled.size() ? Finding{Found::absent, std::move(unseen)} : Finding();
            }
            if (m_sampled.size() > 1)
                return {Found::together};
            return {waitsByStack(m_sampled[0]) ? Found::none : Found::allStuck};
        }
        if (busy.size() < m_sampled.size()) {
            // With NCCL a rank waits wherever it next reads a result, which looks like any line of its own code.
            const Ranks odd = ranksWhere(busy, [&](Rank rank) { return std::ranges::binary_search(others, rank); });
            return {Found::stuck, hasMajority && !odd.empty() ? odd : busy};
        }
        if (hasMajority && !others.empty())
            return {.kind = Found::stuck,
                    .suspects = others,
                    .doubt = say("No rank is in a call that is known to wait. If the line that most ranks are on does "
                                 "not wait for the GPU, they are the ones that are stuck.")};
        return {routines.size() == 1 ? Found::allStuck : Found::none};
    }

    /// One look at a running job shows ranks that wait for others too.
    bool isTelling(const Finding& found) const {
        const bool hasSuspect = !found.suspects.empty() && found.kind != Found::absent;
        if (m_log.killed)
            return found.stoodStill && hasSuspect && of(found.suspects[0]).stack;
        if (found.stoodStill)
            return true;
        if (m_log.lostPeer) // else a rank has died
            return hasSuspect && found.kind != Found::stalled;
        if (m_log.stopped)
            return found.kind != Found::absent || m_state.hasDumps;
        if (m_log.showsWork)
            return hasSuspect &&
                   std::ranges::all_of(found.suspects, [&](Rank rank) { return of(rank).stack.has_value(); }) &&
                   2 * found.suspects.size() <= m_sampled.size();
        return !found.suspects.empty() || found.kind == Found::deadlock ||
               (found.kind == Found::allStuck && m_sampled.size() > 1 &&
                std::ranges::none_of(m_sampled, [&](Rank rank) { return of(rank).stack->thread->isRunning; }));
    }

    bool isKnownOnlyFromSamples(const Finding& found) const {
        return !m_log.timedOut && !m_log.fellSilent && !m_log.hasQuickSteps && found.kind != Found::lost &&
               std::ranges::none_of(m_sampled, [&](Rank rank) { return of(rank).stack->sample->afterTimer; });
    }

    Finding weighed(Finding found) const {
        if (found.kind == Found::none || !isTelling(found))
            return {.note = found.stoodStill || m_log.lostPeer || m_log.killed
                                ? say("The dumps do not show which rank holds the job up.")
                                : say("Nothing shows that the job stood still. `culprit-cli capture` samples it twice, "
                                      "which tells a stuck job from a slow one.")};
        const bool isClear = found.kind == Found::stuck || found.kind == Found::lost ||
                             (found.kind == Found::allStuck && m_sampled.size() > 1);
        const bool isSlow = std::ranges::any_of(
            found.suspects, [&](Rank rank) { return of(rank).stack && of(rank).stack->leftRoutine; });
        if (found.doubt.empty() && found.stoodStill && !isSlow && isKnownOnlyFromSamples(found))
            found.doubt = say("Nothing moved between two samples. If one step takes longer than the time between them, "
                              "the job may only be slow.");
        // NCCL's recorder writes its dumps when a collective has timed out.
        const bool isLikely = m_log.stopped || m_log.lostPeer || std::ranges::any_of(m_all, [&](Rank rank) {
                                  return of(rank).record != nullptr && of(rank).record->tracksStates;
                              });
        found.confidence = found.stoodStill && isClear && !isSlow && found.doubt.empty() ? Confidence::high
                           : found.stoodStill || isLikely                                ? Confidence::medium
                                                                                         : Confidence::low;
        return found;
    }

    JobState& m_state;
    const Matching& m_matching;
    const Circumstances& m_log;
    Ranks m_all;
    Ranks m_sampled;
};

} // namespace

Finding decide(JobState& state, const Matching& matching, const Circumstances& log) {
    return Judge(state, matching, log).run();
}

} // namespace culprit::hangs
