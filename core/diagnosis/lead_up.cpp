#include "core/diagnosis/lead_up.h"

#include "core/base/pattern.h"
#include "core/diagnosis/advising.h"
#include "core/diagnosis/attempt_lines.h"
#include "core/diagnosis/first_divergence.h"
#include "core/diagnosis/lead_up_words.h"
#include "core/diagnosis/signature.h"
#include "core/lines/times.h"
#include "core/model/lookup.h"
#include "core/rules/catalogue.h"

namespace culprit::diagnosis {
namespace {

using series::Passage;

/// Keeps the failures in the order of the input.
FailureId insertFailure(Analysis& analysis, Failure failure) {
    std::vector<Failure> all(std::move_iterator(analysis.failures.begin()),
                             std::move_iterator(analysis.failures.end()));
    const auto place =
        std::ranges::find_if(all, [&](const Failure& other) { return failure.location < other.location; });
    const auto id = static_cast<FailureId>(place - all.begin());
    all.insert(place, std::move(failure));
    analysis.failures = {};
    for (Failure& one : all)
        analysis.failures.add(std::move(one));
    const auto shift = [id](FailureId& other) { other = FailureId{std::to_underlying(other) + (other >= id ? 1 : 0)}; };
    std::ranges::for_each(analysis.incidents, shift, &Incident::cause);
    std::ranges::for_each(analysis.candidates, shift, &Candidate::failure);
    std::ranges::for_each(analysis.repeats, shift, &Repeat::failure);
    for (AttemptResult& attempt : analysis.attempts) {
        if (attempt.cause)
            shift(*attempt.cause);
    }
    if (analysis.rootCause)
        shift(analysis.rootCause->failure);
    return id;
}

/// When the job was ended: by the message, as Slurm's has it, or else by its stamp.
Moment timeOfStop(const Failure& stop) {
    static const Pattern time(R"(\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d)");
    Moment moment;
    if (const std::optional<Match> match = time.search(stop.message); match && lines::readTime((*match)[0], moment))
        return moment;
    const Occurrence* occurrence = ownOccurrence(stop);
    return occurrence != nullptr ? occurrence->time : moment;
}

class LeadUpFinder {
public:
    LeadUpFinder(Analysis& analysis, const job::Model& model, const Catalogue& catalogue, const job::Effort& effort)
        : m_analysis(analysis), m_model(model), m_catalogue(catalogue), m_effort(effort), m_attempt(decisiveAttempt()) {
    }

    void run() {
        const Failure* root = rootFailure();
        const bool wasStopped = root != nullptr && m_analysis.outcome == JobOutcome::stopped;
        chooseLogs();
        const std::optional<series::Silence> silence =
            wasStopped && !m_analysis.isPasted ? silenceBefore(*root) : std::nullopt;
        if (silence && (!silence->mayBeTimeZone || sharesClock(*root)))
            return makeHung(*silence);
        if (root != nullptr && judgeMemory(*root))
            return;
        if (judgeDivergence(root, wasStopped) || !wasStopped)
            return;
        if (root->rule.starts_with("time-limit"))
            judgeReach();
        if (silence)
            addDoubt(*m_analysis.rootCause, *silence);
    }

private:
    const Failure* rootFailure() const {
        return m_analysis.rootCause ? &m_analysis.failures[m_analysis.rootCause->failure] : nullptr;
    }

    AttemptResult& decisiveAttempt() const {
        const auto own = std::ranges::find_last_if(m_analysis.attempts, [&](const AttemptResult& attempt) {
            return !m_analysis.rootCause || attempt.cause == m_analysis.rootCause->failure;
        });
        return own.empty() ? m_analysis.attempts.back() : own.front();
    }

    /// The ranks of a job keep the same pace, so for that a few logs stand for all: the cause's own, and those that
    /// show work.
    void chooseLogs() {
        constexpr std::size_t mostLogs = 8;
        std::vector<std::optional<Location>> lastWork(m_analysis.files.size());
        for (const Location place : m_analysis.lastWork)
            lastWork[std::to_underlying(place.file)] = place;
        const Failure* root = rootFailure();
        const auto rankOf = [&](const std::vector<LineSpan>* log) {
            const auto has = [&](auto test) { return std::ranges::any_of(*log, test, &LineSpan::file); };
            return has([&](FileId file) { return root != nullptr && file == root->location.file; })   ? 0
                   : has([&](FileId file) { return lastWork[std::to_underlying(file)].has_value(); }) ? 1
                                                                                                      : 2;
        };
        for (const std::vector<LineSpan>& log : m_attempt.lines)
            m_logs.push_back(&log);
        std::ranges::stable_sort(m_logs, {}, rankOf);
        for (const std::vector<LineSpan>* log : m_logs) {
            // However many errors follow the work, its end is what is read.
            constexpr std::int64_t linesAfterWork = 2000;
            std::vector<LineSpan> lines = *log;
            LineSpan& last = lines.back();
            if (const std::optional<Location>& work = lastWork[std::to_underlying(last.file)];
                work && work->line >= last.first)
                last.last = std::min(last.last, work->line + linesAfterWork);
            if (m_work.size() < mostLogs)
                m_work.push_back(passageOf(m_analysis, lines, m_meanings));
            m_allWork.push_back(std::move(lines));
        }
        m_logs.resize(m_work.size());
    }

    /// Whether the program logged something as it was ended, which shows that it is in the scheduler's time zone.
    bool sharesClock(const Failure& stop) {
        constexpr std::int64_t linesOfEnding = 200;
        constexpr double secondsOfEnding = 120;
        const Moment end = timeOfStop(stop);
        const auto [file, line] = stop.location;
        const LineSpan ending{file, std::max(line + -linesOfEnding, LineNumber{1}),
                              std::min(line + linesOfEnding, LineNumber{m_analysis.files[file].lineCount()})};
        Passage passage = passageOf(m_analysis, {&ending, 1}, m_meanings);
        bool logged = false;
        passage.visit(0, passage.size(), [&](const series::Sample& sample) {
            logged = logged || (sample.isLogged && sample.time.known() &&
                                std::abs(series::secondsBetween(sample.time, end)) < secondsOfEnding);
        });
        return logged;
    }

    std::optional<series::Silence> silenceBefore(const Failure& stop) {
        const Moment end = timeOfStop(stop);
        if (!end.known())
            return std::nullopt;
        std::vector<Passage> whole;
        whole.reserve(m_logs.size());
        for (const std::vector<LineSpan>* log : m_logs) {
            // What follows the stop is the job script's, unless it is work.
            std::vector<LineSpan> lines = *log;
            const auto isLater = [&](Location work) { return work.file == stop.location.file && work > stop.location; };
            if (lines.back().file == stop.location.file && std::ranges::none_of(m_analysis.lastWork, isLater))
                lines.back().last = stop.location.line;
            whole.push_back(passageOf(m_analysis, lines, m_meanings));
        }
        const std::optional<series::Silence> silence = series::findSilence(whole, end, stop.location);
        const auto wentOn = [&](const job::Log& log) {
            return log.timeOfLastWork.known() && series::secondsBetween(log.timeOfLastWork, end) < silence->seconds / 2;
        };
        return silence && std::ranges::none_of(m_model.logs, wentOn) ? silence : std::nullopt;
    }

    void makeHung(const series::Silence& silence) {
        makeRootCause("fell-silent", wordsFor(m_analysis, silence), Confidence::medium, Role::consequence,
                      say("It ended a job that had long stopped working."));
        m_analysis.outcome = m_attempt.outcome = JobOutcome::hung;
    }

    bool judgeMemory(const Failure& root) {
        const bool ofHost = root.category == Category::hostOutOfMemory;
        if (!ofHost && root.category != Category::gpuOutOfMemory)
            return false;
        for (Passage& passage : m_work) {
            if (const auto trend = series::findMemoryTrend(passage, ofHost, m_analysis.rootCause->rank)) {
                // The rule's first step may rest on the message's own figures, which only a leak overrides.
                const bool grew = trend->shape == series::MemoryTrend::Shape::grew;
                if (grew)
                    dropAdvice();
                attach(wordsFor(m_analysis, *trend, root.message), grew ? 0 : 1);
                return true;
            }
        }
        return false;
    }

    bool judgeDivergence(const Failure* root, bool wasStopped) {
        const bool isSymptom =
            root != nullptr && (root->rule == "not-a-number" || root->category == Category::divergence ||
                                root->category == Category::gpuDeviceAssert);
        const std::unique_ptr<DivergedLog> log = firstToDiverge(m_analysis, m_allWork, isSymptom, m_effort);
        if (!log)
            return false;
        const series::Divergence& found = *log->divergence;
        LeadUpWords words = wordsFor(m_analysis, found, series::preludeOf(found, log->passage));
        if (root != nullptr && !wasStopped) {
            words.advice.resize(std::min<std::size_t>(words.advice.size(), 2));
            attach(std::move(words), 0);
        } else {
            makeRootCause("diverged", std::move(words), found.isCertain ? Confidence::high : Confidence::medium,
                          Role::independent, say("It ended a job whose training had already diverged."),
                          found.beganOnOneRank ? found.onset.rank : std::nullopt);
        }
        return true;
    }

    void judgeReach() {
        for (Passage& passage : m_work) {
            if (const std::optional<series::Reach> reach = series::findReach(passage)) {
                LeadUpWords words = wordsFor(m_analysis, *reach);
                if (!words.advice.empty())
                    dropAdvice();
                return attach(std::move(words), 0);
            }
        }
    }

    /// For where the figures answer what the rule could only guess at.
    void dropAdvice() {
        m_analysis.rootCause->advice.clear();
        m_analysis.rootCause->questions.clear();
    }

    /// Adds to the root cause, with the advice after the first `stepsBefore` steps.
    void attach(LeadUpWords words, std::ptrdiff_t stepsBefore) {
        constexpr std::size_t mostAdvice = 3;
        RootCause& cause = *m_analysis.rootCause;
        cause.explanation = sentences({words.explanation, cause.explanation});
        cause.evidence.insert(cause.evidence.begin() + std::min<std::ptrdiff_t>(1, std::ssize(cause.evidence)),
                              words.evidence.begin(), words.evidence.end());
        cause.advice.insert(cause.advice.begin() + std::min(stepsBefore, std::ssize(cause.advice)),
                            words.advice.begin(), words.advice.end());
        cause.advice.resize(std::min(cause.advice.size(), mostAdvice));
        if (const Location failure = rootFailure()->location; failure != words.leadUp.began)
            words.leadUp.timeline.marks.push_back({series::Mark::Kind::failure, failure});
        for (series::Series& one : words.leadUp.timeline.series)
            one.attempt = static_cast<std::size_t>(&m_attempt - m_analysis.attempts.data());
        cause.leadUp = std::make_shared<series::LeadUp>(std::move(words.leadUp));
    }

    /// What was the root cause, if anything, gets `formerRole` for `why`.
    void makeRootCause(std::string_view ruleId, LeadUpWords words, Confidence confidence, Role formerRole,
                       const Message& why, std::optional<Rank> rank = {}) {
        const Rule& rule = *m_catalogue.ruleWithId(ruleId);
        const Evidence onset = words.evidence.front();
        const Location place = onset.location;
        const auto number = static_cast<std::size_t>(&m_attempt - m_analysis.attempts.data()) + 1;
        Failure failure{.rule = rule.id,
                        .category = rule.category,
                        .title = rule.title,
                        .message = onset.quote,
                        .location = place,
                        .incident = rootFailure() != nullptr ? rootFailure()->incident
                                                             : static_cast<IncidentId>(m_analysis.incidents.size()),
                        .role = Role::root,
                        .reason = sentenceOf(Feature::leadUp),
                        .count = 1,
                        .ranks = rank ? std::vector{*rank} : std::vector<Rank>(),
                        .occurrences = {{{place.file, place.line, place.line}, place.line, rank}}};
        failure.signature = signatureOf(failure, m_analysis);
        const FailureId id = insertFailure(m_analysis, failure);
        if (m_analysis.rootCause) {
            Failure& former = m_analysis.failures[m_analysis.rootCause->failure];
            former.role = formerRole;
            former.reason = m_analysis.candidates.front().verdict = why;
            words.evidence.push_back({former.location, former.message, why});
            m_analysis.incidents[failure.incident].cause = id;
        } else {
            m_analysis.incidents.add({say("Attempt {}", number), id});
        }
        m_attempt.cause = id;
        const float weight = weightOf(Feature::leadUp);
        m_analysis.candidates.insert(m_analysis.candidates.begin(),
                                     {id, place, weight, {{nameOf(Feature::leadUp), weight, failure.reason}}});
        m_analysis.rootCause = RootCause{.failure = id,
                                         .explanation = rule.explanation,
                                         .confidence = confidence,
                                         .endedProcess = m_analysis.rootCause && m_analysis.rootCause->endedProcess,
                                         .rank = rank,
                                         .suspects = failure.ranks};
        m_analysis.probes.clear();
        advise(m_analysis, rule, {});
        attach(std::move(words), 0);
    }

    Analysis& m_analysis;
    const job::Model& m_model;
    const Catalogue& m_catalogue;
    const job::Effort& m_effort;
    AttemptResult& m_attempt;
    series::Meanings m_meanings;
    std::vector<const std::vector<LineSpan>*> m_logs;
    std::vector<Passage> m_work;                  ///< of each of those logs, up to the end of its work
    std::vector<std::vector<LineSpan>> m_allWork; ///< the same lines of every log
};

} // namespace

void addLeadUp(Analysis& analysis, const job::Model& model, const Catalogue& catalogue, const job::Effort& effort) {
    if (!analysis.attempts.empty() && catalogue.ruleWithId("diverged") != nullptr &&
        catalogue.ruleWithId("fell-silent") != nullptr)
        LeadUpFinder(analysis, model, catalogue, effort).run();
}

} // namespace culprit::diagnosis
