#include "core/diagnosis/pipeline.h"

#include "core/base/text.h"
#include "core/diagnosis/tracks.h"
#include "core/diagnosis/verdict.h"

#include <sched.h>

namespace culprit::diagnosis {
namespace {

/// Those that the process may use, which under a scheduler are fewer than the machine has.
unsigned availableCores() {
    cpu_set_t cores;
    return ::sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : std::thread::hardware_concurrency();
}

std::vector<std::string> joined(std::vector<std::string> first, std::span<const std::string> second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

} // namespace

Pipeline::Pipeline(std::span<const DocumentPtr> documents, const Catalogue& catalogue, const AnalysisOptions& options)
    : m_catalogue(catalogue), m_short(scan::isShort(documents)),
      m_threads(options.threads > 0 ? options.threads : availableCores()),
      m_cues(m_short ? std::vector<std::string>() : joined(dialects::Parser::cues(), catalogue.cues())),
      m_finder(m_short ? m_cues : joined(m_cues, dialects::activityWords()), scan::sampleOf(documents)),
      m_survey(m_finder, m_cues.size()), m_reader(m_survey, m_streams), m_collector(catalogue),
      m_blocks(m_collector, m_threads > 1), m_parser(m_blocks),
      m_lines(m_parser, m_finder, m_cues.size(), m_threads > 1) {}

bool Pipeline::read(std::span<const DocumentPtr> documents, scan::Reach reach, const AnalysisOptions& options) {
    const auto paceFrom = [&](double start) {
        return scan::Pace{options.chunkSize, m_threads, options.stop, [&options, start](double share) {
                              if (options.onProgress)
                                  options.onProgress(start + share / 2);
                          }};
    };
    if (!m_survey.extend(documents, paceFrom(0)))
        return false;
    if (options.onIndexed)
        options.onIndexed(m_survey.files());
    const bool complete =
        m_short ? m_reader.readWhole(*this, paceFrom(0.5)) : m_reader.readAroundCues(*this, reach, paceFrom(0.5));
    m_lines.drain();
    m_blocks.drain();
    return complete;
}

void Pipeline::onLine(const scan::Line& line) {
    m_environment.read(line.body, {line.file, line.number});
    if (m_short)
        m_parser.onLine(line);
    else
        m_lines.onLine(line);
}

void Pipeline::onGap(FileId file, StreamId untagged, std::int64_t lines) {
    if (m_short)
        m_parser.onGap(file, untagged, lines);
    else
        m_lines.onGap(file, untagged, lines);
}

std::shared_ptr<Analysis> Pipeline::snapshot(std::span<const std::string> warnings) const {
    grouping::Collector collector = m_collector;
    m_parser.showOpenBlocks(collector);
    return conclude(collector, warnings);
}

std::shared_ptr<Analysis> Pipeline::finish(std::span<const std::string> warnings) {
    return conclude(m_collector, warnings);
}

std::shared_ptr<Analysis> Pipeline::conclude(grouping::Collector& collector,
                                             std::span<const std::string> warnings) const {
    auto analysis = std::make_shared<Analysis>();
    analysis->files = m_survey.files();
    analysis->environment = m_environment.finish();
    std::ranges::transform(warnings, std::back_inserter(analysis->warnings), printable);
    std::ranges::transform(m_survey.warnings(), std::back_inserter(analysis->warnings), printable);

    Findings findings{.groups = collector.finish(usesOldNumbers(analysis->environment)),
                      .streams = m_streams,
                      .authors = m_parser.authors()};
    for (const scan::Stream& stream : m_streams)
        findings.inStreams.add(m_parser.activityIn(m_streams.idOf(stream)));
    for (const LineIndex& file : analysis->files)
        findings.inFiles.push_back(m_parser.activityIn(analysis->files.idOf(file)));

    const std::vector<Event> events = eventsOf(findings, m_catalogue);
    const Timeline timeline = splitIntoIncidents(events, findings);
    const FailureIds ids = listFailures(*analysis, findings, m_parser.frames(), events, timeline);
    analysis->tracks = tracksOf(findings, events, timeline);
    if (timeline.main)
        passVerdict(*analysis, findings, timeline, ids);
    return analysis;
}

} // namespace culprit::diagnosis
