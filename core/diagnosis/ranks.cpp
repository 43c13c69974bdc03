#include "core/diagnosis/ranks.h"

#include "core/base/say.h"

#include <set>

namespace culprit::diagnosis {
namespace {

using enum Trait;

/// The one rank that reported no wait, if there is exactly one.
std::optional<Rank> silentRank(std::span<const Event* const> incident, const Findings& findings) {
    std::set<Rank> waiting;
    Rank highest{0};
    for (const Event* event : incident) {
        highest = std::max(highest, event->rank.value_or(Rank{0}));
        if (event->rank && event->isLive() && event->rule->is(victim))
            waiting.insert(*event->rank);
    }
    const RankFinder ranks(findings);
    for (const scan::Stream& stream : findings.streams)
        highest = std::max(highest, ranks.rankOf(findings.streams.idOf(stream)).value_or(Rank{0}));
    if (waiting.empty() || std::ssize(waiting) != std::to_underlying(highest))
        return std::nullopt;
    int silent = 0;
    while (waiting.contains(Rank{silent}))
        ++silent;
    return Rank{silent};
}

/// The launcher's entry for the only process that ended in the way that `root` ends one.
const Event* onlyFittingExit(const Event& root, std::span<const Event* const> incident) {
    const std::string_view signal = root.printing->aborts                            ? "SIGABRT"
                                    : root.rule->is(death) && root.status != nullptr ? root.status->name
                                                                                     : "";
    const Event* found = nullptr;
    for (const Event* event : incident) {
        if (!event->rank || !event->printing->pid || !event->rule->is(relay, death, teardown))
            continue;
        const bool plainExit = event->status == nullptr && event->rule->decode == "exit";
        if (signal.empty() ? !plainExit : event->status == nullptr || event->status->name != signal)
            continue;
        if (found != nullptr && found->rank != event->rank)
            return nullptr;
        found = event;
    }
    return found;
}

/// A kernel prints its assertion with no tag, but the errors that it causes in its process have one.
const Event* onlyRankWithSymptoms(const Event& root, std::span<const Event* const> incident) {
    const Event* found = nullptr;
    for (const Event* event : incident) {
        if (!event->rank || !event->isOwnError() || event->file() != root.file() ||
            !(event->rule->canMask(root.rule->category) || event->rule->category == root.rule->category))
            continue;
        if (found != nullptr && found->rank != event->rank)
            return nullptr;
        found = found != nullptr ? found : event;
    }
    return found;
}

std::string hostOf(const Event& event, const Findings& findings) {
    const std::string host(findings.groups.wordings[event.printing->wording].host);
    return host.empty() ? findings.streams[event.printing->stream].host : host;
}

std::string hostOfRank(Rank rank, std::span<const Event* const> incident, const Findings& findings) {
    for (const Event* event : incident) {
        if (event->rank == rank && !hostOf(*event, findings).empty())
            return hostOf(*event, findings);
    }
    const RankFinder ranks(findings);
    for (const scan::Stream& stream : findings.streams) {
        if (!stream.host.empty() && ranks.rankOf(findings.streams.idOf(stream)) == rank)
            return stream.host;
    }
    return {};
}

} // namespace

RankFinder::RankFinder(const Findings& findings) : m_findings(findings) {
    for (const grouping::Printing& printing : findings.groups.printings) {
        if (printing.rank && printing.pid &&
            m_ofProcesses.try_emplace(*printing.pid, printing.rank).first->second != printing.rank)
            m_ofProcesses[*printing.pid] = std::nullopt;
    }
    std::map<int, std::set<Rank>> ofTasks;
    bool tasksAreRanks = true;
    const bool tasksAreLocal = std::ranges::any_of(findings.streams, &scan::Stream::taskIsLocalRank);
    for (const grouping::Printing& printing : findings.groups.printings) {
        if (!printing.localRank || !printing.rank)
            continue;
        // Under torchrun a label of srun's is a node.
        tasksAreRanks = tasksAreRanks && tasksAreLocal && Rank{*printing.localRank} == printing.rank;
        if (tasksAreLocal)
            ofTasks[*printing.localRank].insert(*printing.rank);
    }
    for (const scan::Stream& stream : findings.streams) {
        if (stream.task && stream.rank) {
            ofTasks[*stream.task].insert(*stream.rank);
            tasksAreRanks = tasksAreRanks && Rank{*stream.task} == stream.rank;
        }
    }
    for (const scan::Stream& stream : findings.streams) {
        std::optional<Rank> rank = stream.rank;
        if (!rank && stream.task && tasksAreRanks)
            rank = Rank{*stream.task};
        else if (!rank && stream.task && ofTasks[*stream.task].size() == 1)
            rank = *ofTasks[*stream.task].begin();
        else if (!rank && stream.pid && m_ofProcesses.contains(*stream.pid))
            rank = m_ofProcesses[*stream.pid];
        m_ofStreams.add(rank);
    }
}

std::optional<Rank> RankFinder::rankOf(const grouping::Printing& printing) const {
    // A launcher's line is about the process that it names, not about the stream that it stands in.
    if (const auto named = printing.pid ? m_ofProcesses.find(*printing.pid) : m_ofProcesses.end();
        named != m_ofProcesses.end())
        return printing.rank ? printing.rank : named->second;
    const std::optional<Rank> tagged = m_findings.streams[printing.stream].rank;
    return tagged ? tagged : printing.rank ? printing.rank : m_ofStreams[printing.stream];
}

Culprit findCulprit(const Event& root, std::span<const Event* const> incident, const Findings& findings) {
    Culprit culprit;
    if (const std::optional<int> suspect = findings.groups.wordings[root.printing->wording].suspect) {
        culprit.rank = Rank{*suspect};
    } else if (root.rule->is(victim) && !root.rule->is(broad)) {
        culprit.rank = silentRank(incident, findings);
        if (culprit.rank)
            culprit.reason = say("Rank {} is the only rank seen that did not report this, so it is the suspect.",
                                 std::to_underlying(*culprit.rank));
    } else if (root.rank || root.rule->is(external)) {
        culprit = {.rank = root.rank, .host = hostOf(root, findings)};
    } else if (const Event* symptom = onlyRankWithSymptoms(root, incident)) {
        culprit = {.rank = symptom->rank, .evidence = symptom};
        culprit.reason = say("Only rank {} shows its effects.", std::to_underlying(*symptom->rank));
    } else if (const Event* exit = onlyFittingExit(root, incident);
               exit != nullptr && findings.groups.groups[root.printing->group].count <= 2) {
        culprit = {.rank = exit->rank, .evidence = exit};
        culprit.reason =
            say("Only rank {} ended in the way that this failure ends a process.", std::to_underlying(*exit->rank));
    } else {
        culprit.host = hostOf(root, findings);
    }
    if (culprit.rank && culprit.host.empty())
        culprit.host = hostOfRank(*culprit.rank, incident, findings);
    return culprit;
}

} // namespace culprit::diagnosis
