#include "probes/cluster/slurm_logs.h"

#include "core/base/text.h"
#include "core/input/folder.h"
#include "core/input/job_marks.h"
#include "core/input/log_name.h"
#include "core/input/storage.h"
#include "core/triage/host_list.h"
#include "core/triage/wall_time.h"
#include "probes/cluster/slurm.h"

#include <fnmatch.h>
#include <format>
#include <map>
#include <set>

namespace culprit::cluster {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view recordName = "Slurm's record";
constexpr std::string_view recordHeader = "JobID|State|ExitCode|Elapsed|NodeList|ReqMem|MaxRSS";
/// A shorter number is as likely a rank's or an epoch's.
constexpr std::size_t shortestTellingId = 4;

/// As `sacct -P` prints it, which the rules know.
DocumentPtr recordOf(const SlurmJob& job) {
    std::string text = std::format("{}\n{}|{}|{}|{}|{}|{}|{}\n", recordHeader, job.id, job.state, job.exitCode,
                                   job.elapsed, job.nodes, job.requestedMemory, job.peakMemory);
    if (!job.stepOutOfMemory.empty() && job.state != "OUT_OF_MEMORY")
        text += std::format("{}|OUT_OF_MEMORY|0:125||||\n", job.stepOutOfMemory);
    return input::memoryDocument({.name = std::string(recordName)}, std::move(text));
}

/// Fills in a file name pattern of sbatch's. What differs between the tasks and steps of a job becomes a star.
std::string expanded(std::string_view pattern, const SlurmJob& job) {
    std::string_view array = job.id;
    const std::string task(cutTail(array, "_").value_or("4294967294"));
    const std::map<char, std::string> values{{'%', "%"},        {'A', std::string(array)}, {'a', task},
                                             {'j', job.number}, {'J', job.number},         {'u', job.user},
                                             {'x', job.name}};
    std::string path;
    for (std::size_t at = 0; at < pattern.size(); ++at) {
        const std::size_t letter = pattern.find_first_not_of("0123456789", at + 1);
        if (pattern[at] != '%' || letter == std::string_view::npos) {
            path += pattern[at];
            continue;
        }
        const auto width =
            static_cast<std::size_t>(std::min(parseInt(pattern.substr(at + 1, letter - at - 1)).value_or(0), 10));
        const auto value = values.find(pattern[letter]);
        if (value != values.end() && parseInt(value->second))
            path.append(width - std::min(width, value->second.size()), '0');
        path += value != values.end() ? value->second : "*";
        at = letter;
    }
    return path;
}

bool holdsId(std::string_view name, std::string_view id) {
    for (std::size_t at = name.find(id); at != std::string_view::npos; at = name.find(id, at + 1)) {
        const std::size_t end = at + id.size();
        std::string_view word = name.substr(0, at);
        word.remove_suffix(endsWithAny(word, {"-", "_", ".", "="}) ? 1 : 0);
        word.remove_prefix(word.find_last_of("-_.") + 1);
        if ((at == 0 || !isDigit(name[at - 1])) && (end == name.size() || !isDigit(name[end])) &&
            !input::isCountedWord(word))
            return true;
    }
    return false;
}

/// Lists each folder once for all the tasks of an array.
class LogFinder {
public:
    /// Those that Slurm names, and those beside them that are named after the job. If it names none, the job's folder
    /// is searched. `missing` gets what should be there and is not.
    std::vector<fs::path> logsOf(const SlurmJob& job, std::vector<std::string>& missing) {
        std::set<fs::path> found;
        const std::string usual = job.id.contains('_') ? "slurm-%A_%a.out" : "slurm-%j.out";
        for (const std::string& output : job.outputs.empty() ? std::vector{usual} : job.outputs) {
            const fs::path path = fs::path(job.folder) / expanded(output, job);
            const std::size_t before = found.size();
            if (std::error_code ignored; fs::is_regular_file(path, ignored))
                found.insert(path);
            for (const fs::directory_entry& entry : entriesIn(path.parent_path())) {
                if (path.native().contains('*') && ::fnmatch(path.c_str(), entry.path().c_str(), FNM_PATHNAME) == 0)
                    found.insert(entry.path());
            }
            if (found.size() == before && !found.contains(path) && !std::ranges::contains(missing, path.native()))
                missing.push_back(path);
            addNamedAfter(job, path.parent_path(), 0, found);
        }
        if (job.outputs.empty()) {
            addNamedAfter(job, job.folder, 2, found);
            if (!found.empty())
                missing.clear();
        }
        return {found.begin(), found.end()};
    }

private:
    void addNamedAfter(const SlurmJob& job, const fs::path& folder, int depth, std::set<fs::path>& found) {
        if (job.number.size() < shortestTellingId)
            return;
        const bool isArraysNumber = job.id.starts_with(job.number + '_');
        for (const fs::directory_entry& entry : entriesIn(folder)) {
            const std::string_view name = baseName(entry.path().native());
            const bool isNamed = holdsId(name, job.id) || (!isArraysNumber && holdsId(name, job.number));
            if (std::error_code ignored; !entry.is_directory(ignored)) {
                if (isNamed && endsWithAny(withoutCompression(name), {".out", ".err", ".log"}))
                    found.insert(entry.path());
            } else if (isNamed) {
                found.insert(entry.path());
            } else if (depth > 0 && !name.starts_with('.') && m_entries.size() < mostFolders) {
                addNamedAfter(job, entry.path(), depth - 1, found);
            }
        }
    }

    const std::vector<fs::directory_entry>& entriesIn(const fs::path& folder) {
        const auto [known, isNew] = m_entries.try_emplace(folder);
        std::error_code error;
        for (auto entry = isNew ? fs::directory_iterator(folder, error) : fs::directory_iterator();
             !error && entry != fs::end(entry) && known->second.size() < mostEntries; entry.increment(error))
            known->second.push_back(*entry);
        return known->second;
    }

    // A job's folder may hold a data set.
    static constexpr std::size_t mostFolders = 500;
    static constexpr std::size_t mostEntries = 100'000;

    std::map<fs::path, std::vector<fs::directory_entry>> m_entries;
};

/// A folder that is named after the job may hold only checkpoints.
Job openFound(std::vector<fs::path> paths, const std::stop_token& stop) {
    std::vector<Message> problems;
    const auto isUnreadable = [&](const fs::path& path) {
        try {
            return openPaths({&path, 1}, stop, Split::none).documents.empty();
        } catch (const InputError& error) {
            if (std::error_code ignored; !fs::is_directory(path, ignored))
                problems.push_back(say("skipped {}", error.message()));
            return true;
        }
    };
    try {
        return paths.empty() ? Job{} : openPaths(paths, stop, Split::none);
    } catch (const InputError&) {
        std::erase_if(paths, isUnreadable);
    }
    Job job = paths.empty() ? Job{} : openPaths(paths, stop, Split::none);
    std::ranges::move(problems, std::back_inserter(job.warnings));
    return job;
}

} // namespace

Jobs openSlurmJobs(const std::string& id, const std::stop_token& stop) {
    Jobs jobs;
    LogFinder finder;
    for (const SlurmJob& job : slurmJobsWithId(id, jobs.warnings, stop)) {
        if (job.isPending())
            continue;
        std::vector<std::string> missing;
        Job logs = openFound(finder.logsOf(job, missing), stop);
        for (const std::string& path : missing)
            logs.warnings.push_back(say("the log of job {} is not there: {}", job.id, path));
        if (logs.documents.empty())
            logs.warnings.push_back(say("the verdict on job {} rests on Slurm's record alone", job.id));
        if (job.isRunning())
            logs.warnings.push_back(say("job {} is still running", job.id));
        logs.documents.push_back(recordOf(job));
        jobs.all.push_back({.id = printable(job.id),
                            .logs = std::move(logs),
                            .started = triage::wallTimeIn(job.started),
                            .ended = job.isRunning() ? triage::wallTimeNow() : triage::wallTimeIn(job.ended),
                            .hosts = triage::hostsIn(job.nodes)});
    }
    if (jobs.all.empty())
        throw InputError(say("job {} has not started yet", id));
    return jobs;
}

std::shared_ptr<const Analysis> withSlurmRecord(std::shared_ptr<const Analysis> analysis) {
    const auto record = std::ranges::find(analysis->files, recordName,
                                          [](const LineIndex& file) -> auto& { return file.document().name(); });
    if (!analysis->rootCause || record == analysis->files.end())
        return analysis;
    const std::vector<std::string> lines = record->lines(LineNumber{1}, 2);
    if (lines.size() < 2 || lines[0] != recordHeader)
        return analysis;
    std::vector<std::string_view> field = split(lines[1], '|');
    field.resize(7);
    const Evidence evidence{
        {analysis->files.idOf(*record), LineNumber{2}},
        printable(lines[1]),
        sentences({say("Slurm recorded {} after {} on {}.", field[1], field[3], field[4]),
                   field[6].empty() ? Message()
                   : field[5].empty()
                       ? say("Its largest task used {} of memory.", field[6])
                       : say("Its largest task used {} of memory, and the job asked for {}.", field[6], field[5])})};
    auto copy = std::make_shared<Analysis>(*analysis);
    RootCause& cause = *copy->rootCause;
    if (const auto known = std::ranges::find(cause.evidence, evidence.location, &Evidence::location);
        known != cause.evidence.end())
        known->note = evidence.note;
    else
        cause.evidence.push_back(evidence);
    if (const std::vector<std::string> hosts = triage::hostsIn(field[4]); cause.host.empty() && hosts.size() == 1)
        cause.host = printable(hosts[0]);
    return copy;
}

} // namespace culprit::cluster
