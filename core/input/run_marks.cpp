#include "core/base/pattern.h"
#include "core/base/text.h"
#include "core/input/job_marks.h"
#include "core/input/record_time.h"

#include <map>
#include <set>

namespace culprit::input {
namespace {

/// Each process of a job may make a run folder of its own, named after the second in which it started.
constexpr std::int64_t secondsOfOneStart = 30;
/// The nodes of a job print their first lines further apart than that.
constexpr std::int64_t secondsOfOneLaunch = 600;

/// Groups 2 to 7 of `match` are the six parts of a time. 0 if they are none.
std::int64_t secondOf(const Match& match) {
    std::string text;
    for (std::size_t part = 0; part < 6; ++part)
        text.append(match[part + 2]).append(1, "--T::Z"[part]);
    const std::optional<RecordTime> time = recordTimeOf(text);
    return time ? time->time_since_epoch() / std::chrono::seconds(1) : 0;
}

const Pattern& wandbFolder() {
    static const Pattern folder(R"((?:^|/)((?:offline-)?run-(\d{4})(\d\d)(\d\d)_(\d\d)(\d\d)(\d\d)-[\w.-]*\w))");
    return folder;
}

std::optional<JobMark> datedMark(JobMark::Kind kind, std::string_view name) {
    static const Pattern hydra(R"((?:^|/)((\d{4})-(\d\d)-(\d\d)/(\d\d)-(\d\d)-(\d\d))/(?:(\d{1,6})/)?)");
    const std::string_view folders = name.substr(0, name.rfind('/') + 1);
    const auto match =
        contains(folders, "20") ? (kind == JobMark::Kind::hydra ? hydra : wandbFolder()).search(folders) : std::nullopt;
    if (!match || secondOf(*match) == 0)
        return std::nullopt;
    JobMark mark{kind, secondOf(*match), std::nullopt, std::string((*match)[1])};
    mark.task = contains(name, "multirun") ? parseInt((*match)[8]) : std::nullopt;
    if (mark.task)
        mark.id.append("/").append((*match)[8]);
    return mark;
}

/// Gives marks that follow each other within `slack` seconds the first of them.
void joinStarts(JobMarks& marks, std::int64_t slack) {
    std::map<JobMark, JobMark> first;
    for (const std::optional<JobMark>& mark : marks) {
        if (mark)
            first.emplace(*mark, *mark);
    }
    const std::pair<const JobMark, JobMark>* previous = nullptr;
    for (auto& entry : first) {
        if (previous != nullptr && !entry.first.task && !previous->first.task &&
            entry.first.number - previous->first.number <= slack)
            entry.second = previous->second;
        previous = &entry;
    }
    for (std::optional<JobMark>& mark : marks) {
        if (mark)
            mark = first.at(*mark);
    }
}

enum class Ranks : std::uint8_t { none, distinct, repeated };

/// Whether the logs show ranks or peers, and whether two runs show the same rank above 0.
Ranks ranksIn(std::span<const std::size_t> files, const JobMarks& marks, const EdgesOf& edgesOf) {
    constexpr std::size_t mostAsked = 64;
    static const Pattern tag(R"(\[(?i:rank):? ?([1-9]\d{0,5})\])");
    std::map<std::string, JobMark> owners;
    bool hasRank = false;
    for (const std::size_t index : files.first(std::min(files.size(), mostAsked))) {
        const std::string text = edgesOf(index);
        const auto rank = tag.search(text);
        if (rank && owners.try_emplace(std::string((*rank)[1]), *marks[index]).first->second != marks[index])
            return Ranks::repeated;
        hasRank = hasRank || rank || containsAny(text, {"[rank0]", "by peer", "Watchdog caught"});
    }
    return hasRank ? Ranks::distinct : Ranks::none;
}

using ArgumentsOfRuns = std::map<JobMark, std::string_view>;

/// The runs of `files` began together. They are the processes of one job unless their arguments differ or they show the
/// same rank. In doubt they are one, so that no rank's crash is left out.
void joinRanksOfStart(std::span<const std::size_t> files, JobMarks& marks, const EdgesOf& edgesOf,
                      const ArgumentsOfRuns& arguments) {
    const auto markOf = [&](std::size_t index) { return *marks[index]; };
    if (const auto [first, last] = std::ranges::minmax(files, {}, markOf); marks[first] == marks[last])
        return;
    const bool asksArguments =
        std::ranges::all_of(files, [&](std::size_t index) { return arguments.contains(markOf(index)); }) &&
        ranksIn(files, marks, edgesOf) != Ranks::distinct;
    std::map<std::string_view, std::vector<std::size_t>> alike;
    for (const std::size_t index : files)
        alike[asksArguments ? arguments.at(markOf(index)) : ""].push_back(index);
    for (const auto& [text, own] : alike) {
        if (ranksIn(own, marks, edgesOf) == Ranks::repeated)
            continue;
        const JobMark start = markOf(std::ranges::min(own, {}, markOf));
        for (const std::size_t index : own)
            marks[index] = start;
    }
}

void joinRanks(JobMarks& marks, const EdgesOf& edgesOf, const ArgumentsOfRuns& arguments) {
    JobMarks joined = marks;
    joinStarts(joined, secondsOfOneStart);
    std::map<JobMark, std::vector<std::size_t>> starts;
    for (std::size_t index = 0; index < marks.size(); ++index) {
        if (joined[index])
            starts[*joined[index]].push_back(index);
    }
    for (const auto& [start, files] : starts)
        joinRanksOfStart(files, marks, edgesOf, arguments);
}

/// torchrun makes ID_RANDOM/attempt_0/RANK on each node. The id is "none" unless one was given, and then only the first
/// stamps tell two jobs from two nodes.
JobMarks torchrunMarks(std::span<const std::string_view> names, const EdgesOf& edgesOf) {
    static const Pattern folder(R"((?:^|/)(([^/]+)_\w{8})/attempt_(\d+)/\d+/)");
    static const Pattern stamp(R"((?m)^.{0,20}?()(\d{4})-(\d\d)-(\d\d)[T ](\d\d):(\d\d):(\d\d))");
    std::vector<std::optional<Match>> matches(names.size());
    std::map<std::string_view, JobMark> runs;
    const auto runOf = [](const Match& match) { return match[2] == "none" ? match[1] : match[2]; };
    for (std::size_t index = 0; index < names.size(); ++index) {
        matches[index] = contains(names[index], "/attempt_") ? folder.search(names[index]) : std::nullopt;
        if (matches[index])
            runs.try_emplace(runOf(*matches[index]), JobMark::Kind::torchrun, 0, std::nullopt,
                             std::string(runOf(*matches[index])));
    }
    std::map<std::string_view, int> asked;
    for (std::size_t index = 0; index < names.size() && runs.size() > 1; ++index) {
        if (const auto& match = matches[index];
            match && (*match)[3] == "0" && runs.at(runOf(*match)).number == 0 && ++asked[runOf(*match)] <= 4) {
            const std::string text = edgesOf(index);
            runs.at(runOf(*match)).number = stamp.search(text).transform(secondOf).value_or(0);
        }
    }
    const bool allDated = std::ranges::all_of(runs, [](const auto& run) { return run.second.number != 0; });
    JobMarks marks(names.size());
    JobMarks nameless(names.size());
    for (std::size_t index = 0; index < names.size(); ++index) {
        if (const auto& match = matches[index])
            ((*match)[2] == "none" ? nameless : marks)[index] = runs.at(runOf(*match));
    }
    joinStarts(nameless, allDated ? secondsOfOneLaunch : INT64_MAX);
    for (std::size_t index = 0; index < names.size(); ++index) {
        if (nameless[index])
            marks[index] = nameless[index];
    }
    return marks;
}

} // namespace

std::string_view wandbRunIn(std::string_view text) {
    return contains(text, "run-2") ? wandbFolder().search(text).value_or(Match{})[1] : std::string_view();
}

JobMarks runMarks(JobMark::Kind kind, std::span<const std::string_view> names, const EdgesOf& edgesOf,
                  std::span<const RunArguments> arguments) {
    if (kind == JobMark::Kind::torchrun)
        return torchrunMarks(names, edgesOf);
    JobMarks marks(names.size());
    std::ranges::transform(names, marks.begin(), [kind](std::string_view name) { return datedMark(kind, name); });
    ArgumentsOfRuns ofRuns;
    for (const RunArguments& own : arguments) {
        // A run of wandb may lie in one of Hydra's.
        if (const auto mark = datedMark(kind, own.file);
            mark && own.text && own.file.ends_with(hydraOverrides) == (kind == JobMark::Kind::hydra))
            ofRuns.emplace(*mark, *own.text);
    }
    joinRanks(marks, edgesOf, ofRuns);
    return marks;
}

} // namespace culprit::input
