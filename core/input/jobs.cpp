#include "core/input/jobs.h"

#include "core/base/text.h"
#include "core/input/folder.h"
#include "core/input/job_split.h"
#include "core/input/opener.h"
#include "core/input/own_report.h"
#include "core/input/storage.h"

namespace culprit {

namespace fs = std::filesystem;
using namespace input;

namespace {

/// Source, settings and documents are none. Of Culprit's own reports, only a verdict in JSON can stand for a job.
bool mayBeJob(const fs::path& file) {
    try {
        struct stat status{};
        Descriptor descriptor = openForReading(file, nameOf(file), status);
        const DocumentPtr text = fileDocument(nameOf(file), file, std::move(descriptor), status);
        const FileKind kind = kindOf(*text);
        const std::string head = readBytes(*text, 0, ownReportHeadSize);
        return kind == FileKind::report ? head.starts_with('{') && head.contains("\n  \"root_cause\":")
                                        : kind != FileKind::other;
    } catch (const InputError&) {
        return true; // its row will say why it cannot be read
    }
}

/// In natural order, without the hidden ones.
std::vector<fs::path> entriesOf(const fs::path& folder) {
    std::vector<fs::path> entries;
    std::error_code error;
    for (fs::directory_iterator entry(folder, error); !error && entry != fs::end(entry); entry.increment(error)) {
        if (std::error_code ignored;
            !entry->path().filename().native().starts_with('.') &&
            (entry->is_directory(ignored) || (entry->is_regular_file(ignored) && mayBeJob(*entry))))
            entries.push_back(entry->path());
    }
    if (error)
        throw systemError(nameOf(folder), error.value());
    if (entries.empty())
        throw InputError(say("{}: no job in this folder", nameOf(folder)));
    std::ranges::sort(entries, precedesNaturally, [](const fs::path& path) -> auto& { return path.native(); });
    return entries;
}

Message noteOnOtherJobs(const std::string& latest, std::span<const std::string> names) {
    return names.size() == 1
               ? say("only the latest job, {}, was read; `culprit-cli group` also shows the other: {}", latest,
                     names[0])
               : say("only the latest job, {}, was read; `culprit-cli group` also shows the {} files of others: {}",
                     latest, names.size(), someOf(names));
}

} // namespace

Job NamedJob::open(const std::stop_token& stop) const {
    return logs.documents.empty() && !paths.empty()
               ? openPaths(paths, stop, paths.size() > 1 ? Split::none : Split::automatic)
               : logs;
}

Job Jobs::latest(bool notesOthers, const std::stop_token& stop) const {
    if (all.empty())
        return {.warnings = warnings};
    Job job = all.back().open(stop);
    job.warnings.insert(job.warnings.begin(), warnings.begin(), warnings.end());
    std::vector<std::string> others;
    for (const NamedJob& other : std::span(all).first(notesOthers ? all.size() - 1 : 0))
        std::ranges::transform(other.logs.documents, std::back_inserter(others), &Document::name);
    if (!others.empty())
        job.warnings.push_back(noteOnOtherJobs(all.back().id, others));
    return job;
}

Jobs jobsOfPaths(std::span<const fs::path> paths) {
    std::vector<std::string> names;
    std::ranges::transform(paths, std::back_inserter(names), [](const fs::path& path) { return nameOf(path); });
    Jobs jobs;
    for (FilesOfJob& files : splitByWriter(std::vector<std::string_view>(names.begin(), names.end()))) {
        NamedJob& job = jobs.all.emplace_back(std::move(files.id));
        for (const std::size_t index : files.files)
            job.paths.push_back(paths[index]);
    }
    return jobs;
}

Jobs openJobs(std::span<const fs::path> paths, Split split, const std::stop_token& stop) {
    if (split == Split::entries) {
        std::vector<fs::path> entries;
        for (const fs::path& path : paths) {
            std::error_code ignored;
            std::ranges::move(fs::is_directory(path, ignored) ? entriesOf(path) : std::vector{path},
                              std::back_inserter(entries));
        }
        Jobs jobs = jobsOfPaths(entries);
        for (NamedJob& job : jobs.all)
            job.id = paths.size() == 1 ? std::string(baseName(job.id)) : job.id;
        return jobs;
    }
    JobOpener opener(stop);
    try {
        for (const fs::path& path : paths) {
            if (!stop.stop_requested())
                opener.add(path, paths.size() > 1);
        }
        return stop.stop_requested() ? Jobs{} : opener.take(split);
    } catch (const InputError&) {
        if (!stop.stop_requested()) // a stop makes an input look cut or empty
            throw;
        return {};
    }
}

} // namespace culprit
