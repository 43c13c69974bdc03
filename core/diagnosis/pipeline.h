#pragma once

#include "core/diagnosis/analyze.h"
#include "core/diagnosis/environment.h"
#include "core/diagnosis/event.h"
#include "core/dialects/block_relay.h"
#include "core/dialects/line_relay.h"
#include "core/grouping/collector.h"

namespace culprit::diagnosis {

/// The stages from bytes to grouped failures, wired together. For a long job, reading, parsing and grouping each run
/// on a thread of their own, and each sees its input in order, so the result is the same on any number of cores.
class Pipeline final : private scan::LineSink {
public:
    /// `documents` are sampled, and decide whether the job is read as a short one.
    Pipeline(std::span<const DocumentPtr> documents, const Catalogue& catalogue, const AnalysisOptions& options);

    /// Reads what is new in `documents`; see Survey::extend(). A short job can be read only once, and is read to its
    /// end. Returns false if it was stopped, after which the pipeline is of no use.
    bool read(std::span<const DocumentPtr> documents, scan::Reach reach, const AnalysisOptions& options);
    bool isShort() const { return m_short; }

    /// What has been read so far comes to. Nothing more can be read after finish().
    std::shared_ptr<Analysis> snapshot(std::span<const std::string> warnings) const;
    std::shared_ptr<Analysis> finish(std::span<const std::string> warnings);

private:
    void onLine(const scan::Line& line) override;
    void onGap(FileId file, StreamId untagged, std::int64_t lines) override;
    bool wantsMore(FileId file) override { return m_lines.wantsMore(file); }
    bool isSettled(StreamId stream) const override { return m_lines.isSettled(stream); }
    void onPassed(FileId file, StreamId stream) override { m_lines.onPassed(file, stream); }
    std::shared_ptr<Analysis> conclude(grouping::Collector& collector, std::span<const std::string> warnings) const;

    const Catalogue& m_catalogue;
    bool m_short;
    unsigned m_threads;
    std::vector<std::string> m_cues;
    scan::CueFinder m_finder;
    scan::Survey m_survey;
    scan::Streams m_streams;
    scan::Reader m_reader;
    EnvironmentReader m_environment;
    // In this order, so that each thread ends before what it works on is destroyed.
    alignas(cacheLine) grouping::Collector m_collector;
    dialects::BlockRelay m_blocks;
    alignas(cacheLine) dialects::Parser m_parser;
    dialects::LineRelay m_lines;
};

} // namespace culprit::diagnosis
