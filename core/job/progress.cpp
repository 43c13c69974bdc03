#include "core/job/progress.h"

#include "core/base/ordered_tasks.h"
#include "core/base/text.h"
#include "core/job/reruns.h"
#include "core/job/span_queue.h"
#include "core/job/survival.h"

#include <ranges>
#include <unordered_map>

namespace culprit::job {
namespace {

using lines::Sign;

/// Names a stream by what its tags say, so that it is the same in each part of a log and for each reader.
std::uint64_t keyOf(const lines::Streams& streams, StreamId id) {
    const lines::Stream& stream = streams[id];
    if (!stream.parent)
        return stableHash(stream.host);
    // A task's rank is learnt from its lines, so one reader may know it and another not.
    const std::optional<Rank> rank = stream.task == streams[*stream.parent].task ? stream.rank : std::nullopt;
    const std::array numbers{std::to_underlying(rank.value_or(Rank{-1})), stream.task.value_or(-1),
                             stream.pid.value_or(-1)};
    return stableHash({reinterpret_cast<const char*>(numbers.data()), sizeof numbers},
                      stableHash(stream.host, keyOf(streams, *stream.parent)));
}

/// What the other descriptors of a log's processes show.
struct Siblings {
    bool completed = false;
    bool worked = false;
};

/// One pass over one log, from its end to its first observation.
class Sweep {
public:
    Sweep(const Findings& findings, std::span<Observation* const> observations, Siblings siblings, const Effort& effort)
        : m_findings(findings), m_siblings(siblings), m_effort(effort) {
        for (const Observation* observation : observations) {
            if (asks(*observation) && m_speakers[speakerOf(observation->stream)].questions++ == 0)
                ++m_undecided;
        }
    }

    /// The arguments are those of a SpanQueue.
    void startFile(FileId file, std::span<Observation* const> observations, LineNumber floor) {
        m_spans.emplace(m_findings, file, observations, floor, m_effort);
        enterSpan();
    }

    /// Takes in the lines after `line`.
    void readBackTo(LineNumber line) {
        while (!m_effort.stop.stop_requested()) {
            while (wantsEveryLine() && m_lines->next(line))
                take();
            while (m_undecided > 0 && m_spanIsInQuestion && m_lines->next(line)) {
                if (isInQuestion(speakerIn(m_lines->streams(), m_lines->stream(), m_ofReader)))
                    take();
            }
            m_lines->skipTo(line);
            if (m_lines->span().first - line <= 1)
                return;
            m_spans->advance({wantsEveryLine(), m_undecided > 0}, line);
            enterSpan();
        }
    }

    void judge(Observation& observation) {
        observation.untilNext = m_untilNext.output;
        if (observation.isFailure()) {
            Speaker& speaker = m_speakers[speakerOf(observation.stream)];
            Sequel sequel{speaker.withInner.output, speaker.withInner.output, m_untilNext.output, m_next,
                          m_siblings.completed,     m_siblings.worked};
            for (auto outer = speaker.outer; outer; outer = m_speakers[*outer].outer)
                sequel.possible += m_speakers[*outer].alone.output;
            observation.survived = isSurvived(observation, sequel) && isSurvivedBeforeRestart(observation);
            observation.isLastWord = m_next == nullptr && m_untilNext.output.lines == 0;
            observation.wentOn = sequel.possible.step;
            observation.ownOutlastsBuffer = sequel.possible.outlastsBuffer();
            observation.ownOutlastsGrace = sequel.possible.outlastsGrace();
            if (asks(observation) && --speaker.questions == 0 && !speaker.withInner.isFull())
                --m_undecided;
        }
        Output& output = m_untilNext.output;
        output.started = output.started || observation.is(Kind::started, Kind::ready);
        output.ready = output.ready || observation.is(Kind::ready);
        if (observation.is(Kind::restarting))
            noteRestart();
        output.completed =
            output.completed || (observation.is(Kind::completed) && !observation.rule->is(Trait::accounted));
        if (observation.stands()) {
            m_untilNext = {};
            m_untilRestart.reset();
            m_next = &observation;
        }
    }

    void noteRestart() {
        m_untilNext.output.restarting = true;
        m_untilRestart.emplace();
    }

private:
    enum class SpeakerId : std::uint32_t {};

    /// The lines with certain tags.
    struct Speaker {
        std::optional<SpeakerId> outer; ///< with one tag fewer
        Tally alone;
        Tally withInner;
        bool hasInner = false;
        std::size_t questions = 0; ///< its failures that the sweep has still to reach
    };

    /// Whether its fate may depend on more than the lines up to the next failure.
    static bool asks(const Observation& observation) {
        return observation.isFailure() && !observation.handled &&
               (!observation.isFinal() || observation.logged || observation.ofOneProcess || !observation.host.empty());
    }

    bool wantsEveryLine() const { return !m_untilNext.isFull() || (m_untilRestart && !m_untilRestart->isFull()); }

    /// The work after a restart is that of other processes.
    bool isSurvivedBeforeRestart(const Observation& failure) const {
        if (!m_untilRestart)
            return true;
        const Output& output = m_untilRestart->output;
        return isSurvived(failure, {output, output, output});
    }

    SpeakerId speakerIn(const lines::Streams& streams, StreamId id, std::vector<std::optional<SpeakerId>>& known) {
        if (std::to_underlying(id) < known.size() && known[std::to_underlying(id)])
            return *known[std::to_underlying(id)];
        const auto outer =
            streams[id].parent.transform([&](StreamId parent) { return speakerIn(streams, parent, known); });
        const auto [entry, isNew] = m_byKey.try_emplace(keyOf(streams, id));
        if (isNew)
            entry->second = m_speakers.add({outer});
        if (outer)
            m_speakers[*outer].hasInner = true;
        known.resize(std::max<std::size_t>(known.size(), std::to_underlying(id) + 1));
        return *(known[std::to_underlying(id)] = entry->second);
    }

    SpeakerId speakerOf(StreamId parsed) { return speakerIn(m_findings.streams, parsed, m_ofParser); }

    /// A line without tags may be any process's, and one with tags is also that of the streams around it.
    bool isInQuestion(SpeakerId id) const {
        if ((m_speakers[id].hasInner || !m_speakers[id].outer) && !m_speakers[id].alone.isFull())
            return true;
        for (std::optional speaker = id; speaker; speaker = m_speakers[*speaker].outer) {
            if (m_speakers[*speaker].questions > 0 && !m_speakers[*speaker].withInner.isFull())
                return true;
        }
        return false;
    }

    void enterSpan() {
        m_lines = &m_spans->present();
        m_ofReader.clear();
        const lines::Streams& streams = m_lines->streams();
        m_spanIsInQuestion = !m_lines->knowsStreams() || std::ranges::any_of(streams, [&](const lines::Stream& stream) {
            const StreamId id = streams.idOf(stream);
            return m_lines->holds(id) && isInQuestion(speakerIn(streams, id, m_ofReader));
        });
    }

    bool hasEnoughLines() const {
        return m_untilNext.hasEnoughLines() && (!m_untilRestart || m_untilRestart->hasEnoughLines());
    }

    void take() {
        const auto speakerOfMark = [&](const Mark& mark) {
            return speakerIn(m_lines->streams(), mark.stream, m_ofReader);
        };
        std::span<const Mark> marks = m_lines->marks(hasEnoughLines());
        if (std::ranges::any_of(marks, [&](const Mark& mark) {
                return mark.sign == MarkedLines::unread && !m_speakers[speakerOfMark(mark)].alone.hasEnoughLines();
            }))
            marks = m_lines->marks(false);
        for (const Mark& mark : marks) {
            if (mark.sign != MarkedLines::unread)
                add(mark, speakerOfMark(mark), m_lines->place());
        }
    }

    void add(const Mark& mark, SpeakerId id, Location place) {
        m_untilNext.add(mark, place);
        if (m_untilRestart)
            m_untilRestart->add(mark, place);
        m_speakers[id].alone.add(mark, place);
        for (std::optional outer = id; outer; outer = m_speakers[*outer].outer) {
            Speaker& speaker = m_speakers[*outer];
            if (speaker.withInner.isFull())
                continue;
            speaker.withInner.add(mark, place);
            m_undecided -= speaker.questions > 0 && speaker.withInner.isFull() ? 1 : 0;
        }
    }

    const Findings& m_findings;
    Siblings m_siblings;
    const Effort& m_effort;
    std::optional<SpanQueue> m_spans; ///< of the present file
    MarkedLines* m_lines = nullptr;   ///< the present span
    bool m_spanIsInQuestion = false;  ///< it may hold a line that is
    Table<SpeakerId, Speaker> m_speakers;
    std::unordered_map<std::uint64_t, SpeakerId> m_byKey;
    std::vector<std::optional<SpeakerId>> m_ofParser; ///< by stream
    std::vector<std::optional<SpeakerId>> m_ofReader;
    std::size_t m_undecided = 0; ///< speakers with a question whose answer more output could change
    Tally m_untilNext;
    std::optional<Tally> m_untilRestart; ///< if one comes before the next observation that stands
    const Observation* m_next = nullptr;
};

/// Finds the last line of work, unless very many other lines follow it.
void readEnd(const Findings& findings, Log& log, const std::stop_token& stop) {
    constexpr int mostLines = 200;
    constexpr int linesOfFarewell = 10;
    int seen = 0;
    for (const Log::Part& part : std::views::reverse(log.parts)) {
        BackwardLines lines(findings, part.file);
        while (seen < mostLines && !stop.stop_requested() && lines.next(LineNumber{0})) {
            for (const lines::Line& line : std::views::reverse(lines.pieces())) {
                const Sign sign = lines::signOf(line);
                if (sign == Sign::step || sign == Sign::bar) {
                    log.lastWork = lines.place();
                    log.timeOfLastWork = line.time;
                    return;
                }
                log.farewell =
                    log.farewell || ((sign == Sign::farewell || sign == Sign::exit) && seen < linesOfFarewell);
                seen += sign <= Sign::exit ? 0 : 1;
            }
        }
    }
}

/// A trace has no stamp, and needs one to be set in order with the failures of other logs.
void borrowTimes(const Findings& findings, std::span<Observation* const> observations) {
    const Observation* previous = nullptr;
    for (Observation* observation : observations) {
        if (!observation->stands())
            continue;
        if (!observation->time.known() && previous != nullptr && !previous->untilNext.showsWork()) {
            observation->time = previous->time;
        } else if (!observation->time.known()) {
            const LineNumber line = observation->place.line;
            BackwardLines lines(findings, observation->place.file);
            lines.skipTo(line);
            for (int count = 0; !observation->time.known() && count < mostLinesToStamp && lines.next(LineNumber{0});
                 ++count)
                observation->time = lines.pieces().front().time;
        }
        previous = observation;
    }
}

} // namespace

void measureProgress(const Findings& findings, Logs& logs, Observations& observations, const Effort& effort) {
    std::vector<std::vector<Observation*>> ofLogs(logs.size());
    for (Observation& observation : observations) {
        if (!observation.is(Kind::remark))
            ofLogs[std::to_underlying(observation.log)].push_back(&observation);
    }
    const auto endsCleanly = [&](LogId log) {
        const auto& own = ofLogs[std::to_underlying(log)];
        const auto last =
            std::ranges::find_last_if(own, [](const Observation* one) { return !one->is(Kind::warning); });
        return !last.empty() && last.front()->is(Kind::completed) && !last.front()->rule->is(Trait::accounted) &&
               logs[log].lastWork < last.front()->place;
    };
    const auto forEachLog = [&](const std::function<void(LogId)>& read) {
        OrderedTasks(logs.size())
            .run(effort.threads, [&](std::size_t index) { read(static_cast<LogId>(index)); }, [](std::size_t) {});
    };
    forEachLog([&](LogId id) { readEnd(findings, logs[id], effort.stop); });
    const auto worked = [&](LogId log) { return logs[log].lastWork.has_value(); };
    std::vector<Siblings> siblings;
    for (const Log& log : logs)
        siblings.push_back({std::ranges::any_of(log.siblings, endsCleanly), std::ranges::any_of(log.siblings, worked)});
    forEachLog([&](LogId id) {
        const Log& log = logs[id];
        const std::vector<Observation*>& own = ofLogs[std::to_underlying(id)];
        const bool matters = std::ranges::any_of(own, [](const Observation* one) { return !one->is(Kind::warning); });
        std::span open = std::span(own).first(matters ? own.size() : 0);
        Sweep sweep(findings, open, siblings[std::to_underlying(id)], effort);
        for (auto part = log.parts.rbegin(); part != log.parts.rend() && !open.empty(); ++part) {
            const auto ofFile = std::ranges::find_if(
                std::views::reverse(open), [&](const Observation* one) { return one->place.file != part->file; });
            const std::span inFile(ofFile.base(), open.end());
            open = open.first(open.size() - inFile.size());
            sweep.startFile(part->file, inFile, open.empty() ? inFile.front()->place.line : LineNumber{0});
            for (Observation* observation : std::views::reverse(inFile)) {
                sweep.readBackTo(observation->place.line);
                sweep.judge(*observation);
            }
            if (!open.empty())
                sweep.readBackTo(LineNumber{0});
            if (part->startsAttempt)
                sweep.noteRestart();
        }
        findReruns(findings, own);
        if (logs.size() > 1)
            borrowTimes(findings, own);
    });
}

} // namespace culprit::job
