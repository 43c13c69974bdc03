#include "core/input/job_split.h"

#include "core/base/pattern.h"
#include "core/base/text.h"
#include "core/input/log_name.h"

#include <map>
#include <numeric>
#include <set>
#include <utility>

namespace culprit::input {
namespace {

using MarkKind = JobMark::Kind;
using Owners = std::map<JobMark, JobMark>;

/// A program imports its libraries between Hydra's start and wandb's.
constexpr std::int64_t secondsUntilWandb = 120;
/// With more jobs or more unmarked logs than this, a folder is not that of one run which was submitted again.
constexpr std::size_t mostOfOneRun = 3;

std::set<JobMark> distinctMarks(const JobMarks& marks) {
    std::set<JobMark> distinct;
    for (const std::optional<JobMark>& mark : marks) {
        if (mark)
            distinct.insert(*mark);
    }
    return distinct;
}

/// A job owns a run if one of its files lies in the run's folder, as submitit's do in Hydra's.
Owners ownersByPlace(const JobMarks& jobs, const JobMarks& runs) {
    Owners owners;
    std::map<std::pair<std::int64_t, int>, JobMark> ofSweeps;
    for (std::size_t index = 0; index < jobs.size(); ++index) {
        if (jobs[index] && runs[index]) {
            owners.emplace(*runs[index], *jobs[index]);
            ofSweeps.emplace(std::pair(runs[index]->number, jobs[index]->task.value_or(0)), *jobs[index]);
        }
    }
    for (const JobMark& run : distinctMarks(runs)) {
        if (const auto job = ofSweeps.find({run.number, run.task.value_or(-1)}); job != ofSweeps.end())
            owners.emplace(run, job->second);
    }
    return owners;
}

/// A job also owns the wandb run that its log names, and a run of Hydra's the one that starts just after it.
void addWandbOwners(Owners& owners, const JobMarks& jobs, const JobMarks& runs, std::span<const std::string_view> names,
                    const EdgesOf& edgesOf) {
    std::map<std::string_view, JobMark> byFolder;
    for (std::size_t index = 0; index < runs.size(); ++index) {
        if (runs[index])
            byFolder.emplace(wandbRunIn(names[index]), *runs[index]);
    }
    std::map<std::int64_t, JobMark> starts;
    for (std::size_t index = 0; index < jobs.size(); ++index) {
        if (!jobs[index] || runs[index])
            continue;
        if (jobs[index]->kind == MarkKind::hydra && !jobs[index]->task)
            starts.emplace(jobs[index]->number, *jobs[index]);
        const std::string text = edgesOf(index);
        if (const auto run = byFolder.find(wandbRunIn(text)); run != byFolder.end())
            owners.emplace(run->second, *jobs[index]);
    }
    for (const auto& [folder, run] : byFolder) {
        const auto later = starts.upper_bound(run.number);
        if (later != starts.begin() && run.number - std::prev(later)->first <= secondsUntilWandb)
            owners.emplace(run, std::prev(later)->second);
    }
}

/// A run that no job owns is a job itself. If nothing shows whose any run is, the last is the latest job's.
void addRuns(JobMarks& jobs, MarkKind kind, std::span<const std::string_view> names, const EdgesOf& edgesOf,
             std::span<const RunArguments> arguments) {
    const JobMarks runs = runMarks(kind, names, edgesOf, arguments);
    const std::set<JobMark> allRuns = distinctMarks(runs);
    if (allRuns.empty())
        return;
    const std::set<JobMark> allJobs = distinctMarks(jobs);
    Owners owners = ownersByPlace(jobs, runs);
    if (kind == MarkKind::wandb && !allJobs.empty() && allRuns.size() + allJobs.size() > 2)
        addWandbOwners(owners, jobs, runs, names, edgesOf);
    if (owners.empty() && !allJobs.empty() && allJobs.size() <= mostOfOneRun)
        owners.emplace(*allRuns.rbegin(), *allJobs.rbegin());
    for (std::size_t index = 0; index < jobs.size(); ++index) {
        if (!jobs[index] && runs[index])
            jobs[index] = owners.contains(*runs[index]) ? owners.at(*runs[index]) : *runs[index];
    }
}

/// The files without a mark, with those of the ranks and nodes of one job together.
std::vector<FilesOfJob> unmarkedJobs(const JobMarks& marks, std::span<const std::string_view> names) {
    static const Pattern process(R"((?i)(rank|node|worker|workerlog|gpu|proc|attempt)[._-]?\d+)");
    const std::vector<LogName> logs = logNamesOf(names);
    std::vector<FilesOfJob> jobs;
    std::map<std::string, std::size_t> places;
    for (std::size_t index = 0; index < names.size(); ++index) {
        if (marks[index])
            continue;
        const auto [place, isNew] = places.try_emplace(process.replaceAll(logs[index].writer, "\\1"), jobs.size());
        if (isNew)
            jobs.push_back({std::string(names[index])});
        jobs[place->second].files.push_back(index);
    }
    return jobs;
}

/// 0 if it is unknown.
std::int64_t lastWritten(const FilesOfJob& job, std::span<const std::int64_t> written) {
    std::int64_t last = 0;
    for (const std::size_t index : job.files)
        last = std::max(last, index < written.size() ? written[index] : 0);
    return last;
}

/// A scheduler's ids start again after their highest. The jobs with far lower ids are then much the newer ones.
void undoWrap(std::vector<FilesOfJob>& jobs, std::span<const std::int64_t> numbers,
              std::span<const std::int64_t> written) {
    constexpr std::int64_t hour = 3600; // a copy's times lie closer together
    const auto gap = std::ranges::adjacent_find(numbers, [](auto low, auto high) { return high / 4 > low; });
    if (gap == numbers.end())
        return;
    const auto high = jobs.begin() + (gap - numbers.begin()) + 1;
    const auto timeOf = [&](const FilesOfJob& job) { return lastWritten(job, written); };
    const std::int64_t lastOfHigh = timeOf(*std::ranges::max_element(high, jobs.end(), {}, timeOf));
    if (lastOfHigh > 0 && timeOf(high[-1]) > lastOfHigh + hour)
        std::ranges::rotate(jobs, high);
}

/// The latest job, unless the file was last written before that ran: then the job that ended with it, or else null.
FilesOfJob* writerOf(const FilesOfJob& shared, std::span<FilesOfJob> jobs, std::span<const std::int64_t> written) {
    constexpr std::int64_t slack = 60;
    constexpr std::int64_t hour = 3600;
    const std::int64_t time = lastWritten(shared, written);
    const auto first =
        std::ranges::find_if(jobs, [&](const FilesOfJob& job) { return lastWritten(job, written) + slack >= time; });
    if (time == 0 || first == jobs.end() || first + 1 == jobs.end())
        return &jobs.back();
    if (lastWritten(*first, written) > time + hour)
        return nullptr;
    return lastWritten(*first, written) + slack < lastWritten(jobs.back(), written) ? &*first : &jobs.back();
}

} // namespace

std::vector<FilesOfJob> splitIntoJobs(std::span<const std::string_view> names, const EdgesOf& edgesOf,
                                      std::span<const std::int64_t> written, std::span<const RunArguments> arguments) {
    JobMarks marks = schedulerMarks(names, names.size() > 1 ? edgesOf : [](std::size_t) { return std::string(); });
    for (const MarkKind kind : {MarkKind::hydra, MarkKind::wandb, MarkKind::torchrun})
        addRuns(marks, kind, names, edgesOf, arguments);
    std::map<JobMark, FilesOfJob> marked;
    for (std::size_t index = 0; index < names.size(); ++index) {
        if (const auto& mark = marks[index]) {
            marked
                .try_emplace(*mark, mark->id, std::vector<std::size_t>(),
                             mark->kind == MarkKind::scheduler ? 0 : mark->number)
                .first->second.files.push_back(index);
        }
    }
    if (marked.size() <= 1) {
        FilesOfJob only = marked.empty() ? FilesOfJob{} : marked.begin()->second;
        only.files.resize(names.size());
        std::ranges::iota(only.files, 0);
        return {only};
    }

    std::vector<FilesOfJob> inOrder;
    std::vector<std::int64_t> numbers;
    for (auto& [mark, job] : marked) {
        inOrder.push_back(std::move(job));
        numbers.push_back(mark.number);
    }
    if (marked.begin()->first.kind == MarkKind::scheduler)
        undoWrap(inOrder, numbers, written);

    std::vector<FilesOfJob> jobs = unmarkedJobs(marks, names);
    if (inOrder.size() <= mostOfOneRun && jobs.size() <= mostOfOneRun) {
        // Each job writes train.log anew, but has an output of its own.
        for (FilesOfJob& job : std::exchange(jobs, {})) {
            FilesOfJob* writer = endsWithAny(job.id, {".out", ".err"}) ? nullptr : writerOf(job, inOrder, written);
            if (writer == nullptr) {
                jobs.push_back(std::move(job));
                continue;
            }
            writer->files.insert(writer->files.end(), job.files.begin(), job.files.end());
            std::ranges::sort(writer->files);
        }
    }
    std::ranges::move(inOrder, std::back_inserter(jobs));
    return jobs;
}

std::vector<FilesOfJob> splitByWriter(std::span<const std::string_view> names) {
    static const Pattern error(R"((?i)(?:^|[._-])(?:(?:std)?err|errors?|e\d+|ER)(?:$|[._-]))");
    const std::vector<LogName> logs = logNamesOf(names);
    std::set<std::string_view> withErrors;
    for (const LogName& log : logs) {
        if (error.foundIn(baseName(log.series)))
            withErrors.insert(log.writer);
    }
    std::vector<FilesOfJob> jobs;
    std::map<std::string_view, std::size_t> places;
    for (std::size_t index = 0; index < names.size(); ++index) {
        const LogName& log = logs[index];
        const auto [place, isNew] =
            places.try_emplace(withErrors.contains(log.writer) ? log.writer : log.series, jobs.size());
        if (isNew)
            jobs.emplace_back();
        FilesOfJob& job = jobs[place->second];
        if (isNew || !error.foundIn(baseName(log.series)))
            job.id = names[index];
        job.files.push_back(index);
    }
    return jobs;
}

} // namespace culprit::input
