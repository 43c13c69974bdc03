#include "core/session/pipeline.h"

#include "core/base/ordered_tasks.h"
#include "core/diagnosis/lead_up.h"
#include "core/diagnosis/verdict.h"
#include "core/hangs/memory_use.h"
#include "core/hangs/verdict.h"

#include <climits>
#include <sched.h>
#include <thread>

namespace culprit::session {
namespace {

constexpr unsigned mostThreads = 8; // memory bandwidth and the merger are the limit beyond this

std::vector<std::string> chained(std::vector<std::string> first, std::span<const std::string> second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

std::vector<std::string> cuesOf(const Catalogue& catalogue) {
    return scan::sufficientCues(
        chained(chained(parse::Parser::cues(), catalogue.cues()), diagnosis::EnvironmentReader::cues()));
}

/// The emptied arrays of finished parsers. New ones for each parser would slow a storm of errors with page faults.
class SpareBlocks {
public:
    grouping::ClassifiedBlocks take() {
        const std::lock_guard lock(m_mutex);
        if (m_spare.empty())
            return {};
        grouping::ClassifiedBlocks classified = std::move(m_spare.back());
        m_spare.pop_back();
        return classified;
    }

    void give(grouping::ClassifiedBlocks classified) {
        const std::lock_guard lock(m_mutex);
        m_spare.push_back(std::move(classified));
    }

private:
    std::mutex m_mutex;
    std::vector<grouping::ClassifiedBlocks> m_spare;
};

/// The labels that the chunks which have been merged have shown.
class KnownLabels {
public:
    lines::Labels of(FileId file) {
        const std::lock_guard lock(m_mutex);
        return file == m_file ? m_labels : lines::Labels();
    }

    void set(FileId file, lines::Labels labels) {
        const std::lock_guard lock(m_mutex);
        m_file = file;
        m_labels = std::move(labels);
    }

private:
    std::mutex m_mutex;
    FileId m_file{};
    lines::Labels m_labels;
};

} // namespace

Pipeline::Pipeline(std::shared_ptr<const scan::CueFinder> finder, const Catalogue& catalogue, int regionsPerChunk)
    : m_catalogue(catalogue), m_regionsPerChunk(regionsPerChunk), m_finder(std::move(finder)), m_scan(*m_finder),
      m_merger(catalogue) {}

bool Pipeline::canGoOn() const {
    return std::ranges::none_of(m_mended, [](const auto& mended) { return mended.has_value(); });
}

bool Pipeline::read(std::span<const DocumentPtr> documents, lines::EndOfInput input, const AnalysisOptions& options) {
    m_dumps.update(documents);
    const std::vector<DocumentPtr> logs = DumpFiles::logsAmong(documents);
    documents = logs;
    const unsigned threads = options.threads > 0 ? options.threads : availableCores();
    const auto optionsFrom = [&](double start) {
        return scan::ScanOptions{options.readSize, std::min(threads, mostThreads), options.stop,
                                 [&options, start](double share) {
                                     if (options.onProgress)
                                         options.onProgress(start + share / 2);
                                 }};
    };
    if (!m_scan.extend(documents, optionsFrom(0)))
        return false;
    if (options.onIndexed)
        options.onIndexed(m_dumps.after(m_scan.files()));
    m_threads = std::min(threads, mostThreads);
    mendNewFiles(documents);
    parse(input, optionsFrom(0.5));
    return !options.stop.stop_requested();
}

void Pipeline::mendNewFiles(std::span<const DocumentPtr> documents) {
    const std::size_t known = m_mended.size();
    m_mended.resize(documents.size());
    std::vector<std::vector<Message>> warnings(documents.size() - known);
    OrderedTasks(warnings.size())
        .run(
            m_threads,
            [&](std::size_t index) {
                m_mended[known + index] = lines::mendIfCopied(*documents[known + index], warnings[index]);
            },
            [&](std::size_t index) { std::ranges::move(warnings[index], std::back_inserter(m_warnings)); });
}

std::vector<Pipeline::Task> Pipeline::planTasks() {
    std::vector<Task> tasks;
    m_growing.resize(m_scan.files().size());
    for (std::size_t file = 0; file < m_growing.size(); ++file) {
        const std::uint64_t start = m_growing[file].parser ? m_growing[file].parser->offset() : 0;
        const std::size_t first = tasks.size();
        for (const scan::Chunk& chunk :
             chunksOf(m_scan, static_cast<FileId>(file), start, m_mended[file] ? INT_MAX : m_regionsPerChunk))
            tasks.push_back({chunk});
        if (start > 0) // else the parser has not seen which prefixes the lines have, and a new one will
            tasks[first] = {tasks[first].chunk, std::move(m_growing[file].parser), std::move(m_growing[file].mapping)};
    }
    m_growing.clear();
    return tasks;
}

void Pipeline::parse(lines::EndOfInput input, const scan::ScanOptions& options) {
    std::vector<Task> tasks = planTasks();
    const auto isLastOfFile = [&](const Task& task) {
        return &task == &tasks.back() || (&task + 1)->chunk.file != task.chunk.file;
    };
    const std::thread::id caller = std::this_thread::get_id();
    SpareBlocks spare;
    KnownLabels known;
    OrderedTasks order(tasks.size());
    // At its turn: whether an earlier chunk has shown a label that its parser did not know. It must then start again.
    const auto lacksLabel = [&](const Task& task) {
        return !std::ranges::includes(task.labels, known.of(task.chunk.file));
    };

    const auto work = [&](std::size_t index) {
        Task& task = tasks[index];
        const auto [file, start, end] = task.chunk;
        bool isInVain = false;
        const auto proceed = [&](std::uint64_t offset) {
            const double share = static_cast<double>(offset - start) / static_cast<double>(end - start + 1);
            if (std::this_thread::get_id() == caller)
                options.onProgress((static_cast<double>(index) + share) / static_cast<double>(tasks.size()));
            return !options.stop.stop_requested() && !isInVain;
        };
        if (!proceed(start))
            return;
        if (!task.parser) {
            const std::optional<lines::MendedText>& mended = m_mended[std::to_underlying(file)];
            const ChunkParser::Setup setup{m_scan, m_catalogue, mended ? &*mended : nullptr};
            task.parser = std::make_unique<ChunkParser>(setup, file, start);
            task.parser->classified() = spare.take();
            task.parser->labels().merge(known.of(file));
            task.labels = task.parser->labels();
        }
        task.parser->read(end, input, proceed, [&] {
            order.await(index);
            isInVain = lacksLabel(task);
            if (isInVain)
                task.parser->classified().clear();
            else
                m_merger.enter(*task.parser, task.mapping);
        });
        if (input == lines::EndOfInput::reached && isLastOfFile(task))
            task.parser->close();
    };
    const auto enter = [&](std::size_t index) {
        Task& task = tasks[index];
        if (lacksLabel(task)) {
            task.parser.reset();
            work(index);
        }
        if (options.stop.stop_requested())
            return;
        known.set(task.chunk.file, task.parser->labels());
        if (isLastOfFile(task))
            m_merger.enter(*task.parser, task.mapping);
        else
            m_merger.enterBeforeSeam(*task.parser, task.mapping);
        if (input == lines::EndOfInput::pending && isLastOfFile(task))
            m_growing.push_back({task.chunk, std::move(task.parser), std::move(task.mapping)});
        else
            spare.give(std::move(task.parser->classified()));
        task.parser.reset();
        task.mapping = {};
    };
    order.run(options.threads, work, enter);
}

std::shared_ptr<Analysis> Pipeline::snapshot(std::span<const Message> warnings, const std::stop_token& stop) const {
    ChunkMerger merger = m_merger;
    for (const Task& task : m_growing)
        merger.enterOpenBlocks(*task.parser, task.mapping);
    return conclude(merger, warnings, stop);
}

std::shared_ptr<Analysis> Pipeline::finish(std::span<const Message> warnings, const std::stop_token& stop) {
    return conclude(m_merger, warnings, stop);
}

std::shared_ptr<Analysis> Pipeline::conclude(ChunkMerger& merger, std::span<const Message> warnings,
                                             const std::stop_token& stop) const {
    auto analysis = std::make_shared<Analysis>();
    analysis->files = m_dumps.after(m_scan.files());
    analysis->environment = merger.environment().finish();
    std::ranges::copy(warnings, std::back_inserter(analysis->warnings));
    std::ranges::copy(m_scan.warnings(), std::back_inserter(analysis->warnings));
    std::ranges::copy(m_warnings, std::back_inserter(analysis->warnings));
    job::Findings findings = merger.finish(diagnosis::usesOldNumbers(analysis->environment));
    for (job::Findings::File& file : findings.files) {
        const FileId id = findings.files.idOf(file);
        const std::optional<lines::MendedText>& mended = m_mended[std::to_underlying(id)];
        file.index = &analysis->files[id];
        file.mended = mended ? &*mended : nullptr;
    }
    const job::Model model = job::modelOf(findings, m_catalogue, {m_threads, stop});
    diagnosis::diagnose(*analysis, findings, model, {m_threads, stop});
    if (!stop.stop_requested())
        diagnosis::addLeadUp(*analysis, model, m_catalogue, {m_threads, stop});
    analysis->isEmpty = analysis->isEmpty && m_dumps.empty();
    hangs::judgeMemory(*analysis);
    hangs::judgeHang(*analysis, m_catalogue);
    return analysis;
}

} // namespace culprit::session

namespace culprit {

std::shared_ptr<const scan::CueFinder> cueFinderFor(const Catalogue& catalogue,
                                                    std::span<const DocumentPtr> documents) {
    return std::make_shared<scan::CueFinder>(session::cuesOf(catalogue),
                                             scan::sampleOf(session::DumpFiles::logsAmong(documents)));
}

unsigned availableCores() {
    cpu_set_t cores;
    return ::sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : std::thread::hardware_concurrency();
}

} // namespace culprit
