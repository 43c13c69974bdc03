#include "core/input/job_files.h"

#include "core/base/message.h"
#include "core/base/text.h"
#include "core/input/job_split.h"
#include "core/input/log_name.h"

#include <ranges>
#include <set>

namespace culprit::input {
namespace {

std::vector<std::string_view> namesOf(std::span<const DocumentPtr> documents) {
    std::vector<std::string_view> names;
    for (const DocumentPtr& document : documents)
        names.emplace_back(document->name());
    return names;
}

Message noteOnOtherFiles(std::span<const std::string> names) {
    return names.size() == 1 ? say("1 file is no log and was not read: {}", names[0])
                             : say("{} files are no logs and were not read: {}", names.size(), someOf(names));
}

/// Where schedulers and scripts say which job it is.
std::string edgesOfLog(const Document& log) {
    constexpr std::uint64_t edge = 8 * 1024;
    try {
        return log.size() <= 2 * edge ? readBytes(log, 0, log.size())
                                      : readBytes(log, log.size() - edge, edge) + '\n' + readBytes(log, 0, edge);
    } catch (const InputError&) {
        return {}; // the analysis of its job will say so
    }
}

} // namespace

std::string someOf(std::span<const std::string> names) {
    constexpr std::size_t most = 5;
    return join(names.first(std::min(names.size(), most)), ", ") + (names.size() > most ? ", …" : "");
}

void JobFiles::add(const std::string& path, const std::vector<TextFile>& texts) {
    const auto hasWords = [](const TextFile& file) { return file.kind == FileKind::log && file.text->size() > 0; };
    const FileKind leastRead = std::ranges::any_of(texts, hasWords) ? FileKind::log : FileKind::doubtful;
    const std::size_t before = m_logs.size();
    std::vector<std::string> others;
    for (const auto& [text, kind, written] : texts) {
        if (kind > leastRead) {
            others.push_back(text->name());
            if (std::optional<RunArguments> arguments = runArgumentsIn(*text))
                m_arguments.push_back(std::move(*arguments));
            continue;
        }
        m_logs.push_back(kind == FileKind::log ? text : m_unpacker.extracted(text));
        m_written.push_back(written);
    }
    if (m_logs.size() == before && !others.empty())
        throw InputError(
            say("{}: no log in it, only source, settings, documents or reports ({}); name a file to have it read", path,
                someOf(others)));
    std::ranges::move(others, std::back_inserter(m_passedOver));
}

Jobs JobFiles::take(std::vector<Message> warnings, Split split) {
    const std::vector<std::string_view> names = namesOf(m_logs);
    std::vector<FilesOfJob> parts(1);
    if (split == Split::none)
        std::ranges::copy(std::views::iota(std::size_t{0}, names.size()), std::back_inserter(parts[0].files));
    else
        parts = splitIntoJobs(
            names, [this](std::size_t index) { return edgesOfLog(*m_logs[index]); }, m_written, m_arguments);

    Jobs jobs{.warnings = std::move(warnings)};
    for (const FilesOfJob& part : parts) {
        NamedJob& job = jobs.all.emplace_back(part.id);
        if (part.started != 0)
            job.started = WallTime(std::chrono::seconds(part.started));
        std::vector<std::string_view> own;
        std::ranges::transform(part.files, std::back_inserter(own), [&](std::size_t index) { return names[index]; });
        for (const std::size_t index : rotationOrder(own)) {
            const DocumentPtr& log = job.logs.documents.emplace_back(m_logs[part.files[index]]);
            if (const auto path = m_paths.find(log->name()); path != m_paths.end())
                job.paths.emplace_back(path->second);
        }
        if (job.paths.size() != own.size())
            job.paths.clear();
    }
    std::set<std::string_view> read(names.begin(), names.end()); // a file of a folder may be named as well
    for (const RunArguments& arguments : m_arguments)
        read.insert(arguments.file);
    std::erase_if(m_passedOver, [&](const std::string& name) { return read.contains(name); });
    if (!m_passedOver.empty())
        jobs.warnings.push_back(noteOnOtherFiles(m_passedOver));
    return jobs;
}

} // namespace culprit::input
