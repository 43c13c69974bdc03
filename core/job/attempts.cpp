#include "core/job/attempts.h"

#include <ranges>

#include <unordered_set>

namespace culprit::job {
namespace {

using enum Trait;
using Start = Attempt::Start;

/// About what a program prints before it gets to work.
constexpr std::uint32_t linesOfStart = 10;
constexpr std::uint32_t stepsOfNewRun = 5;

bool isUncaught(const Observation& one) {
    return one.ending == Ending::fatal && !one.chainedTo &&
           (one.is(Kind::error) || (one.is(Kind::stop) && one.hasStack));
}

/// Follows one log from observation to observation.
class Splitter {
public:
    explicit Splitter(Observations& observations) : m_observations(observations) {}

    void take(Observation& next) {
        if (next.survived)
            m_survived.insert(next.family);
        next.routine = next.stands() && !next.isFinal() &&
                       (next.untilNext.lines > 0 || next.hasDetails || next.is(Kind::complaint)) &&
                       m_survived.contains(next.family);
        if (next.comment != std::exchange(m_comment, next.comment))
            begin(Start::comment, false);
        if (next.stands() && m_closing != nullptr && isExcused(next)) {
            next.afterTheEnd = m_excused = true;
        } else if (next.stands()) {
            if (const std::optional<Start> start = m_last != nullptr ? startBefore(&next) : std::nullopt)
                begin(*start, m_last->untilNext.showsWork());
            noteFailure(next);
        } else if (next.is(Kind::completed, Kind::shutdown)) {
            noteEnd(next);
        }
        // Until it is known whether another attempt began, what follows a failure belongs to neither.
        (m_last != nullptr && m_last != &next ? m_between : m_attempts.back().observations)
            .push_back(m_observations.idOf(next));
        if (next.afterTheEnd && (next.untilNext.showsWork() || next.untilNext.started))
            m_closing = nullptr;
    }

    /// `outlived` says that the same processes worked long after the last failure, by the stamps of another log.
    std::vector<Attempt> finish(bool outlived) {
        if (m_last != nullptr && !m_last->pasted) {
            if (const std::optional<Start> start = outlived ? Start::work : startBefore(nullptr))
                begin(*start, true);
        }
        std::ranges::move(m_between, std::back_inserter(m_attempts.back().observations));
        m_attempts.back().completed = m_closing != nullptr || m_accounted;
        return std::move(m_attempts);
    }

    const Observation* lastFailure() const { return m_last; }

private:
    /// Whether the output after the last failure belongs to a new attempt, which `next` then ends. Without work, a mere
    /// start does not make up for a failure.
    std::optional<Start> startBefore(const Observation* next) const {
        const Output& between = m_last->untilNext;
        // One rank may still be starting when another has died, but the two do not go on to work.
        const bool wasOver = m_ended || isInterrupted() || (m_isFinal && between.loggedSteps >= stepsOfNewRun);
        const bool declared = between.prompt || between.restarting || (between.started && wasOver);
        if (declared && (next != nullptr || between.showsWork() || between.completed))
            return Start::declared;
        if (isInterrupted() && m_uncaught->whileImporting && !m_ofOne && between.lines >= linesOfStart * 2)
            return Start::declared;
        // Ctrl-C and a scheduler's signal reach every process, so none is left to start late.
        if (between.allAnew && m_last->is(Kind::stop) && between.loggedLines >= 2)
            return Start::work;
        // A program's own complaint, as of its arguments, comes when its peers have long finished their imports.
        if (next != nullptr && next->whileImporting && m_uncaught != nullptr && m_uncaught->is(Kind::error) &&
            !m_uncaught->hasStack && !m_ofOne && !next->ofOneProcess)
            return Start::declared;
        // A rank that starts late prints the first lines again too.
        if (between.anew && m_isFinal && (m_ended || !m_ofOne) &&
            (between.showsWork() || between.lines >= linesOfStart * 2))
            return Start::work;
        // Where the errors come first, and are none of starting up, the job's standard output was put after them.
        if (m_last->beforeAnyOutput && !(m_last->is(Kind::error) && m_last->isEveryday()) && between.loggedSteps == 0 &&
            next == nullptr)
            return std::nullopt;
        // A job that is stopped works on for a while, and so do the peers of a process that died.
        const bool worked = m_stopped ? between.outlastsGrace()
                            : m_ended ? between.outlastsBuffer() || between.loggedSteps + between.bars / 2 >= 3
                            : m_ofOne ? between.outlastsGrace() && m_last->ownOutlastsGrace
                            : m_isFinal
                                ? (between.outlastsBuffer() && (m_last->host.empty() || m_last->ownOutlastsBuffer)) ||
                                      (next != nullptr && between.steps() >= 5)
                                : false;
        if (worked)
            return m_ended && between.outlastsGrace() ? Start::declared : Start::work;
        return next != nullptr && isRepeat(*next) ? std::optional(Start::repeat) : std::nullopt;
    }

    /// A signal raised an exception that nothing caught, so its process is gone.
    bool isInterrupted() const { return m_uncaught != nullptr && m_uncaught->is(Kind::stop); }

    /// A process has one uncaught exception. A second is another process's: of the same run if nothing stands between
    /// them, and else of the next.
    bool isRepeat(const Observation& next) const {
        if (m_uncaught == nullptr || (m_sticky && !m_ended) || !isUncaught(next) || !next.is(Kind::error))
            return false;
        // Ranks fail alike too, but only after all of them have started.
        if (next.failure == m_uncaught->failure)
            return m_last->untilNext.anew && !m_ofOne;
        const std::uint32_t lines = m_linesSinceUncaught + m_last->untilNext.lines;
        if (next.stream != m_uncaught->stream || next.aborts || !next.hasStack || !m_uncaught->hasStack)
            return lines >= linesOfStart && (m_ended || next.stream == m_uncaught->stream);
        return lines > 0 || next.inNotebook || (m_uncaught->hasDetails && m_uncaught->isEveryday());
    }

    void begin(Start start, bool worked) {
        if (start == Start::comment)
            std::ranges::move(std::exchange(m_between, {}), std::back_inserter(m_attempts.back().observations));
        m_attempts.push_back({.start = start, .observations = std::exchange(m_between, {}), .worked = worked});
        m_last = m_uncaught = nullptr;
        m_ended = m_stopped = m_isFinal = m_ofOne = m_sticky = false;
    }

    void noteFailure(const Observation& failure) {
        Attempt& attempt = m_attempts.back();
        std::ranges::move(std::exchange(m_between, {}), std::back_inserter(attempt.observations));
        attempt.failed = true;
        m_linesSinceUncaught =
            isUncaught(failure) || m_last == nullptr ? 0 : m_linesSinceUncaught + m_last->untilNext.lines;
        m_last = &failure;
        m_closing = nullptr;
        m_accounted = false;
        m_uncaught = isUncaught(failure) ? &failure : m_uncaught;
        m_sticky = m_sticky || failure.rule->is(sticky);
        m_isFinal = m_isFinal || failure.isFinal();
        m_ofOne = m_ofOne || (failure.ofOneProcess && failure.is(Kind::error, Kind::report, Kind::victim));
        // These are printed from outside the process, once it is gone. A trace is its own.
        const bool outside = failure.ending == Ending::fatal && !failure.hasStack &&
                             (failure.is(Kind::stop) || failure.status != nullptr || !failure.rule->decode.empty());
        m_ended = m_ended || (outside && failure.is(Kind::status, Kind::stop, Kind::kill, Kind::crash, Kind::abort));
        m_stopped = m_stopped || (outside && failure.is(Kind::stop) && failure.status == nullptr);
    }

    void noteEnd(const Observation& end) {
        constexpr std::uint32_t mostClosingLines = 100;
        const Output& after = end.untilNext;
        if (end.rule->is(accounted))
            m_accounted = true;
        else if (!after.outlastsBuffer() && !after.started && !after.prompt && after.lines <= mostClosingLines)
            m_closing = &end;
        m_excused = false;
    }

    /// After its work a job still has to save it, so only the errors of tearing down are excused. A server that was
    /// asked to shut down may raise anything.
    bool isExcused(const Observation& failure) const {
        if (m_last != nullptr && !startBefore(nullptr))
            return false;
        if (m_closing->is(Kind::shutdown))
            return !failure.is(Kind::report) &&
                   !(failure.is(Kind::stop) && failure.status == nullptr && !failure.hasStack);
        return (failure.is(Kind::victim) && !failure.rule->is(timeout)) || failure.is(Kind::abort, Kind::complaint) ||
               (failure.is(Kind::error) && failure.isEveryday() && !failure.isFinal() && !failure.logged) ||
               (failure.is(Kind::status) && (m_excused || !failure.isFinal()));
    }

    Observations& m_observations;
    std::vector<Attempt> m_attempts{Attempt{}};
    std::vector<ObservationId> m_between;
    std::unordered_set<std::uint64_t> m_survived; ///< families
    std::uint32_t m_comment = 0;
    // Of the present attempt:
    const Observation* m_last = nullptr;     ///< failure that stands
    const Observation* m_uncaught = nullptr; ///< the last such exception
    const Observation* m_closing = nullptr;  ///< the milestone that announced its end
    std::uint32_t m_linesSinceUncaught = 0;  ///< up to the last failure
    bool m_isFinal = false;                  ///< some process of it died
    bool m_ofOne = false;                    ///< and was one of several
    bool m_sticky = false;                   ///< its GPU can do no more, though its process may go on failing
    bool m_ended = false;                    ///< a shell, launcher or scheduler said so
    bool m_stopped = false;                  ///< a scheduler ended it
    bool m_excused = false;
    bool m_accounted = false; ///< a scheduler recorded a clean end
};

/// The logs of a job end together, so their attempts are matched from the last backwards.
void join(std::vector<Attempt>& job, std::vector<Attempt> log) {
    if (log.size() > job.size())
        std::swap(job, log);
    for (auto [joined, own] : std::views::zip(std::views::reverse(job), std::views::reverse(log))) {
        joined.observations.insert(joined.observations.end(), own.observations.begin(), own.observations.end());
        joined.worked = joined.worked || own.worked;
        joined.failed = joined.failed || own.failed;
        joined.completed = joined.completed || own.completed;
        joined.hasUnorderedWork = joined.hasUnorderedWork || own.hasUnorderedWork;
    }
}

/// The reporter's first failure that says something, unless the same transcript goes on to another.
std::size_t reportersAttempt(std::span<const Attempt> attempts, const Observations& observations,
                             std::span<const std::string> authors) {
    const auto authorOf = [&](const Attempt& attempt) {
        return authors[observations[attempt.observations[0]].comment];
    };
    const auto saysSomething = [&](ObservationId id) {
        return observations[id].stands() && observations[id].kind <= Kind::victim;
    };
    const auto first = std::ranges::find_if(attempts, &Attempt::failed);
    if (first == attempts.end())
        return std::ranges::find_if(attempts, [](const Attempt& one) { return !one.observations.empty(); }) -
               attempts.begin();
    for (auto attempt = first; attempt != attempts.end(); ++attempt) {
        const bool isPrelude = std::ranges::all_of(attempt->observations, [&](ObservationId id) {
            return !observations[id].stands() || (!observations[id].isFinal() && observations[id].isEveryday());
        });
        const bool goesOn = attempt + 1 != attempts.end() &&
                            std::ranges::any_of(attempt[1].observations, saysSomething) &&
                            (attempt[1].start == Start::work || (attempt[1].start != Start::comment && isPrelude));
        // What stands before the first name is by someone unknown, who may be any of the later authors.
        if (!goesOn && std::ranges::any_of(attempt->observations, saysSomething) &&
            (authorOf(*first).empty() || authorOf(*attempt) == authorOf(*first)))
            return attempt - attempts.begin();
    }
    return first - attempts.begin();
}

} // namespace

Attempts splitAttempts(Observations& observations, const Logs& logs, std::span<const std::string> authors) {
    std::vector<Splitter> splitters(logs.size(), Splitter(observations));
    bool isThread = logs.size() == 1;
    for (Observation& observation : observations) {
        if (observation.is(Kind::remark))
            continue;
        splitters[std::to_underlying(observation.log)].take(observation);
        isThread = isThread && observation.pasted;
    }
    Attempts attempts{.list = {Attempt{}}};
    for (const Log& log : logs) {
        Splitter& splitter = splitters[std::to_underlying(logs.idOf(log))];
        const Observation* last = splitter.lastFailure();
        const bool outlived = last != nullptr && last->time.known() && std::ranges::any_of(log.siblings, [&](LogId id) {
                                  const Moment time = logs[id].timeOfLastWork;
                                  return time.known() && time - last->time > Output::graceSeconds * std::int64_t{1000};
                              });
        std::vector<Attempt> own = splitter.finish(outlived);
        own.back().completed = own.back().completed || log.farewell;
        own.back().hasUnorderedWork = own.back().failed && std::ranges::any_of(log.siblings, [&](LogId id) {
                                          return logs[id].lastWork || logs[id].farewell;
                                      });
        join(attempts.list, std::move(own));
    }
    if (isThread) {
        std::erase_if(attempts.list, [](const Attempt& attempt) { return attempt.observations.empty(); });
        if (attempts.list.empty())
            attempts.list.push_back({.completed = logs[LogId{}].farewell});
        attempts.decisive = std::min(reportersAttempt(attempts.list, observations, authors), attempts.list.size() - 1);
    } else {
        attempts.decisive = attempts.list.size() - 1;
    }
    return attempts;
}

} // namespace culprit::job
