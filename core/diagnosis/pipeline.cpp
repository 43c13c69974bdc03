#include "core/diagnosis/pipeline.h"

#include "core/base/text.h"
#include "core/base/turns.h"
#include "core/diagnosis/tracks.h"
#include "core/diagnosis/verdict.h"

#include <atomic>
#include <sched.h>
#include <thread>

namespace culprit::diagnosis {
namespace {

constexpr unsigned mostThreads = 8; // memory bandwidth and the ledger are the limit beyond this

/// Those that the process may use, which under a scheduler are fewer than the machine has.
unsigned availableCores() {
    cpu_set_t cores;
    return ::sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : std::thread::hardware_concurrency();
}

std::vector<std::string> joined(std::vector<std::string> first, std::span<const std::string> second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

/// Each once, since the scan would confirm it as often as it is given.
std::vector<std::string> cuesOf(const Catalogue& catalogue) {
    std::vector<std::string> cues = joined(dialects::Parser::cues(), catalogue.cues());
    std::ranges::transform(cues, cues.begin(), lowered);
    std::ranges::sort(cues);
    cues.erase(std::ranges::unique(cues).begin(), cues.end());
    return cues;
}

/// The emptied arrays of finished lanes. New ones for each lane would slow a storm of errors with page faults.
class SpareDigests {
public:
    grouping::Digests take() {
        const std::lock_guard lock(m_mutex);
        if (m_spare.empty())
            return {};
        grouping::Digests digests = std::move(m_spare.back());
        m_spare.pop_back();
        return digests;
    }

    void give(grouping::Digests digests) {
        const std::lock_guard lock(m_mutex);
        m_spare.push_back(std::move(digests));
    }

private:
    std::mutex m_mutex;
    std::vector<grouping::Digests> m_spare;
};

} // namespace

Pipeline::Pipeline(std::span<const DocumentPtr> documents, const Catalogue& catalogue, int regionsPerStretch)
    : m_catalogue(catalogue), m_short(scan::isShort(documents)), m_regionsPerStretch(regionsPerStretch),
      m_cues(m_short ? std::vector<std::string>() : cuesOf(catalogue)),
      m_finder(m_short ? m_cues : joined(m_cues, dialects::activityWords()), scan::sampleOf(documents)),
      m_notes(m_finder, m_cues.size()), m_survey(m_finder, m_cues.size()), m_ledger(catalogue) {}

bool Pipeline::read(std::span<const DocumentPtr> documents, scan::Reach reach, const AnalysisOptions& options) {
    const unsigned threads = m_short ? 1 : options.threads > 0 ? options.threads : availableCores();
    const auto paceFrom = [&](double start) {
        return scan::Pace{options.chunkSize, std::min(threads, mostThreads), options.stop,
                          [&options, start](double share) {
                              if (options.onProgress)
                                  options.onProgress(start + share / 2);
                          }};
    };
    if (!m_survey.extend(documents, paceFrom(0)))
        return false;
    if (options.onIndexed)
        options.onIndexed(m_survey.files());
    parse(m_short ? scan::Reach::end : reach, paceFrom(0.5));
    return !options.stop.stop_requested();
}

std::vector<Pipeline::Task> Pipeline::planTasks() {
    std::vector<Task> tasks;
    m_growing.resize(m_survey.files().size());
    for (std::size_t file = 0; file < m_growing.size(); ++file) {
        const std::uint64_t start = m_growing[file].lane ? m_growing[file].lane->offset() : 0;
        const std::size_t first = tasks.size();
        for (const scan::Stretch& stretch :
             stretchesOf(m_survey, static_cast<FileId>(file), start, m_regionsPerStretch))
            tasks.push_back({stretch});
        if (start > 0) // else the lane has not seen which prefixes the lines have, and a new one will
            tasks[first] = {tasks[first].stretch, std::move(m_growing[file].lane), std::move(m_growing[file].account)};
    }
    m_growing.clear();
    return tasks;
}

void Pipeline::parse(scan::Reach reach, const scan::Pace& pace) {
    std::vector<Task> tasks = planTasks();
    const auto isLastOfFile = [&](const Task& task) {
        return &task == &tasks.back() || (&task + 1)->stretch.file != task.stretch.file;
    };
    const std::thread::id caller = std::this_thread::get_id();
    std::atomic<bool> readsEnvironment = m_ledger.environment().wantsMore();
    SpareDigests spare;
    Turns turns(tasks.size());

    const auto work = [&](std::size_t index) {
        Task& task = tasks[index];
        const auto [file, start, end] = task.stretch;
        const auto proceed = [&](std::uint64_t offset) {
            const double share = static_cast<double>(offset - start) / static_cast<double>(end - start + 1);
            if (std::this_thread::get_id() == caller)
                pace.onProgress((static_cast<double>(index) + share) / static_cast<double>(tasks.size()));
            return !pace.stop.stop_requested();
        };
        if (!proceed(start))
            return;
        if (!task.lane) {
            const Lane::Setup setup{m_survey, m_catalogue, m_short ? nullptr : &m_notes};
            task.lane = std::make_unique<Lane>(setup, file, start);
            task.lane->digests() = spare.take();
        }
        task.lane->read(end, reach, readsEnvironment, proceed, [&] {
            turns.await(index);
            m_ledger.enter(*task.lane, task.account);
        });
        if (reach == scan::Reach::end && isLastOfFile(task))
            task.lane->close();
    };
    const auto enter = [&](std::size_t index) {
        Task& task = tasks[index];
        if (pace.stop.stop_requested())
            return;
        if (isLastOfFile(task))
            m_ledger.enter(*task.lane, task.account);
        else
            m_ledger.enterBeforeSeam(*task.lane, task.account);
        readsEnvironment = m_ledger.environment().wantsMore();
        if (reach == scan::Reach::lastLine && isLastOfFile(task))
            m_growing.push_back({task.stretch, std::move(task.lane), std::move(task.account)});
        else
            spare.give(std::move(task.lane->digests()));
        task.lane.reset();
        task.account = {};
    };
    turns.run(pace.threads, work, enter);
}

std::shared_ptr<Analysis> Pipeline::snapshot(std::span<const std::string> warnings) const {
    Ledger ledger = m_ledger;
    for (const Task& task : m_growing)
        ledger.enterOpenBlocks(*task.lane, task.account);
    return conclude(ledger, warnings);
}

std::shared_ptr<Analysis> Pipeline::finish(std::span<const std::string> warnings) {
    return conclude(m_ledger, warnings);
}

std::shared_ptr<Analysis> Pipeline::conclude(Ledger& ledger, std::span<const std::string> warnings) const {
    auto analysis = std::make_shared<Analysis>();
    analysis->files = m_survey.files();
    analysis->environment = ledger.environment().finish();
    std::ranges::transform(warnings, std::back_inserter(analysis->warnings), printable);
    std::ranges::transform(m_survey.warnings(), std::back_inserter(analysis->warnings), printable);

    const Findings findings = ledger.finish(usesOldNumbers(analysis->environment));
    const std::vector<Event> events = eventsOf(findings, m_catalogue);
    const Timeline timeline = splitIntoIncidents(events, findings);
    const FailureIds ids = listFailures(*analysis, findings, events, timeline);
    analysis->tracks = tracksOf(findings, events, timeline);
    if (timeline.main)
        passVerdict(*analysis, findings, timeline, ids);
    return analysis;
}

} // namespace culprit::diagnosis
