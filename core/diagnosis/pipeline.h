#pragma once

#include "core/diagnosis/analyze.h"
#include "core/diagnosis/ledger.h"
#include "core/scan/stretch.h"

namespace culprit::diagnosis {

/// The stages from bytes to grouped failures, wired together. The files are cut into stretches, each is parsed in a
/// lane on any core, and the lanes are entered into one ledger in order. Where the cuts are follows from the input
/// alone, so the result is the same on any number of cores.
class Pipeline {
public:
    /// `documents` are sampled, and decide whether the job is read as a short one.
    Pipeline(std::span<const DocumentPtr> documents, const Catalogue& catalogue,
             int regionsPerStretch = scan::Stretch::usualRegions);

    /// Reads what is new in `documents`; see Survey::extend(). A short job can be read only once, and is read to its
    /// end. Returns false if it was stopped, after which the pipeline is of no use.
    bool read(std::span<const DocumentPtr> documents, scan::Reach reach, const AnalysisOptions& options);
    bool isShort() const { return m_short; }

    /// What has been read so far comes to. Nothing more can be read after finish().
    std::shared_ptr<Analysis> snapshot(std::span<const std::string> warnings) const;
    std::shared_ptr<Analysis> finish(std::span<const std::string> warnings);

private:
    struct Task {
        scan::Stretch stretch;
        std::unique_ptr<Lane> lane;
        Ledger::Account account;
    };

    std::vector<Task> planTasks();
    void parse(scan::Reach reach, const scan::Pace& pace);
    std::shared_ptr<Analysis> conclude(Ledger& ledger, std::span<const std::string> warnings) const;

    const Catalogue& m_catalogue;
    bool m_short;
    int m_regionsPerStretch;
    std::vector<std::string> m_cues;
    scan::CueFinder m_finder;
    dialects::NoteFinder m_notes;
    scan::Survey m_survey;
    Ledger m_ledger;
    std::vector<Task> m_growing; ///< the last of each file that may still grow
};

} // namespace culprit::diagnosis
