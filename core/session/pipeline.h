#pragma once

#include "core/scan/chunk.h"
#include "core/session/analyze.h"
#include "core/session/chunk_merger.h"
#include "core/session/dump_files.h"
#include <deque>

namespace culprit::session {

/// All stages from bytes to the analysis, wired together. The files are cut into chunks, each is parsed on any core,
/// and the results are merged in order. Where the cuts are follows from the input alone, so the result is the same on
/// any number of cores.
class Pipeline {
public:
    /// `documents` are sampled, which affects only the speed.
    Pipeline(std::span<const DocumentPtr> documents, const Catalogue& catalogue,
             int regionsPerChunk = scan::Chunk::usualRegions)
        : Pipeline(cueFinderFor(catalogue, documents), catalogue, regionsPerChunk) {}
    Pipeline(std::shared_ptr<const scan::CueFinder> finder, const Catalogue& catalogue,
             int regionsPerChunk = scan::Chunk::usualRegions);

    /// Reads what is new in `documents`; see CueScan::extend(). Returns false if it was stopped, after which the
    /// pipeline is of no use.
    bool read(std::span<const DocumentPtr> documents, lines::EndOfInput input, const AnalysisOptions& options);
    /// Whether it can read more. It cannot if a file had to be mended, which is done in one go.
    bool canGoOn() const;

    /// What has been read so far comes to. Nothing more can be read after finish().
    std::shared_ptr<Analysis> snapshot(std::span<const Message> warnings, const std::stop_token& stop = {}) const;
    std::shared_ptr<Analysis> finish(std::span<const Message> warnings, const std::stop_token& stop = {});

private:
    struct Task {
        scan::Chunk chunk;
        std::unique_ptr<ChunkParser> parser;
        ChunkMerger::IdMapping mapping;
        lines::Labels labels; ///< that the parser started with
    };

    void mendNewFiles(std::span<const DocumentPtr> documents);
    std::vector<Task> planTasks();
    void parse(lines::EndOfInput input, const scan::ScanOptions& options);
    std::shared_ptr<Analysis> conclude(ChunkMerger& merger, std::span<const Message> warnings,
                                       const std::stop_token& stop) const;

    const Catalogue& m_catalogue;
    int m_regionsPerChunk;
    unsigned m_threads = 1;
    std::shared_ptr<const scan::CueFinder> m_finder;
    scan::CueScan m_scan;
    std::deque<std::optional<lines::MendedText>> m_mended; ///< by file
    DumpFiles m_dumps;
    std::vector<Message> m_warnings;
    ChunkMerger m_merger;
    std::vector<Task> m_growing; ///< the last of each file that may still grow
};

} // namespace culprit::session
