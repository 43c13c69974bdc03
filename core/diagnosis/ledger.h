#pragma once

#include "core/diagnosis/event.h"
#include "core/diagnosis/lane.h"
#include "core/grouping/collector.h"

namespace culprit::diagnosis {

/// Adds up what the lanes of a job have found. It must be given them in the order of the input.
class Ledger {
public:
    /// How one lane's numbers are turned into the job's. It starts empty, and stays with its lane.
    struct Account {
        struct Stream {
            StreamId id{};
            Activity before;
            scan::Moment timeBefore;
        };
        Table<StreamId, Stream> streams;
        Activity before; ///< in the file
    };

    explicit Ledger(const Catalogue& catalogue) : m_collector(catalogue) {}

    /// Takes what the lane has found since the last time.
    void enter(Lane& lane, Account& account);
    /// The same for a lane whose stretch is followed by another, after letting it finish its blocks there.
    void enterBeforeSeam(Lane& lane, Account& account);
    /// Adds the blocks that a lane, once entered, has still open. The ledger is then good only for finish().
    void enterOpenBlocks(const Lane& lane, const Account& account);

    const EnvironmentReader& environment() const { return m_environment; }
    /// See Collector::finish(). The ledger is empty afterwards.
    Findings finish(std::optional<bool> oldNumbers);

private:
    void enterStreams(const Lane& lane, Account& account);
    void enterDigests(grouping::Digests& digests, const Lane& lane, const Account& account);

    grouping::Collector m_collector;
    EnvironmentReader m_environment;
    Findings m_findings{.authors = {""}};
    IdMap<StreamId> m_byTags;
    /// What ends before its file's border, or with its stream's taken line, is a fragment of a block already entered.
    std::vector<LineNumber> m_borders;
    Table<StreamId, LineNumber> m_taken;
};

} // namespace culprit::diagnosis
