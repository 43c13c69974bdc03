#include "core/diagnosis/culprit.h"

#include "core/base/message.h"

#include <set>

namespace culprit::diagnosis {
namespace {

using job::Kind;
using job::Observation;
using Standing = std::span<const Observation* const>;

/// The one rank that reported no wait, if there is exactly one.
std::optional<Rank> silentRank(Standing standing, const std::function<std::optional<Rank>()>& highestRank) {
    std::set<Rank> waiting;
    Rank highest{0};
    for (const Observation* one : standing) {
        highest = std::max(highest, one->rank.value_or(Rank{0}));
        if (one->rank && one->is(Kind::victim))
            waiting.insert(*one->rank);
    }
    // One rank's lines by themselves are more likely an excerpt than the whole of a job of two.
    if (waiting.size() == 1 && std::ranges::all_of(standing, [](const Observation* one) { return one->pasted; }))
        return std::nullopt;
    if (waiting.empty() || std::ssize(waiting) < std::to_underlying(highest) ||
        std::ssize(waiting) != std::to_underlying(std::max(highest, highestRank().value_or(highest))))
        return std::nullopt;
    int silent = 0;
    while (waiting.contains(Rank{silent}))
        ++silent;
    return Rank{silent};
}

/// The first that fits, if all that fit have the same `field`.
template <typename Field, typename Fits>
const Observation* onlyOne(Standing standing, Field Observation::* field, Fits fits) {
    const Observation* found = nullptr;
    for (const Observation* one : standing) {
        if (one->*field == Field() || !fits(*one))
            continue;
        if (found != nullptr && found->*field != one->*field)
            return nullptr;
        found = found != nullptr ? found : one;
    }
    return found;
}

/// Whether a launcher says that a process ended in the way that `cause` ends one.
bool fitsExit(const Observation& cause, const Observation& exit) {
    const std::string_view signal = cause.aborts ? "SIGABRT"
                                    : cause.is(Kind::report) && cause.rule->category == Category::hostOutOfMemory
                                        ? "SIGKILL"
                                    : cause.is(Kind::crash, Kind::kill) && cause.status != nullptr ? cause.status->name
                                                                                                   : "";
    return exit.is(Kind::status, Kind::crash, Kind::kill, Kind::abort) &&
           (signal.empty() ? exit.status == nullptr && exit.rule->decode == "exit"
                           : exit.status != nullptr && exit.status->name == signal);
}

Culprit rankToBlame(const Observation& cause, Standing standing,
                    const std::function<std::optional<Rank>()>& highestRank) {
    if (cause.blames)
        return {cause.blames};
    const bool crashed = std::ranges::any_of(
        standing, [&](const Observation* one) { return one->is(Kind::crash) && one->rank && one->rank == cause.rank; });
    if (cause.is(Kind::victim) && !cause.rule->is(Trait::broad) && !crashed) {
        const std::optional<Rank> rank = silentRank(standing, highestRank);
        return {.rank = rank,
                .reason = !rank ? ""
                                : say("Rank {} is the only rank that did not report this, so it is the suspect, unless "
                                      "its log was left out.",
                                      std::to_underlying(*rank))};
    }
    if (cause.rank || cause.is(Kind::stop))
        return {cause.rank, std::string(cause.host)};
    // A kernel prints its assertion with no tag, but the errors that it causes in its process have one.
    const Observation* symptom = onlyOne(standing, &Observation::rank, [&](const Observation& one) {
        return one.is(Kind::error, Kind::report) && one.log == cause.log &&
               (one.rule->canMask(cause.rule->category) || one.rule->category == cause.rule->category);
    });
    if (symptom != nullptr)
        return {symptom->rank, {}, say("Only rank {} shows its effects.", std::to_underlying(*symptom->rank)), symptom};
    // A failure that was printed by more than a logger and the interpreter is that of several processes.
    const bool alone = std::ranges::count(standing, cause.failure, &Observation::failure) <= 2;
    const Observation* exit =
        onlyOne(standing, &Observation::rank, [&](const Observation& one) { return one.pid && fitsExit(cause, one); });
    if (exit != nullptr && alone)
        return {exit->rank,
                {},
                say("Only rank {} ended in the way that this failure ends a process.", std::to_underlying(*exit->rank)),
                exit};
    return {.host = std::string(cause.host)};
}

} // namespace

Culprit findCulprit(const Ranking& ranking, const std::function<std::optional<Rank>()>& highestRank) {
    const Observation& cause = ranking.cause();
    Culprit culprit = rankToBlame(cause, ranking.standing, highestRank);
    if (!culprit.host.empty())
        return culprit;
    const Observation* host = !culprit.rank ? nullptr
                                            : onlyOne(ranking.standing, &Observation::host,
                                                      [&](const Observation& one) { return one.rank == culprit.rank; });
    // The nodes of a victim's peers fail too, and one that names a rank is about that rank alone.
    if (host == nullptr && !cause.is(Kind::victim))
        host = onlyOne(ranking.standing, &Observation::host,
                       [&](const Observation& one) { return fitsExit(cause, one) && (!one.rank || !culprit.rank); });
    if (host != nullptr)
        culprit.host = host->host;
    return culprit;
}

} // namespace culprit::diagnosis
