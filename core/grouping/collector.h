#pragma once

#include "core/dialects/parser.h"
#include "core/grouping/printing_store.h"

namespace culprit::grouping {

/// Folds blocks into failures. Two blocks are the same failure if their masked messages are equal, unless they have
/// different stacks and neither is a wrapper.
class Collector final : public dialects::BlockSink {
public:
    explicit Collector(const Catalogue& catalogue) : m_catalogue(catalogue) {}

    void onBlock(dialects::Block& block) override;
    std::optional<dialects::Fate> recognise(const scan::Line& line) const override;

    /// `oldNumbers` settles the CUDA statuses that were given only by a number with two meanings.
    Groups finish(std::optional<bool> oldNumbers);

private:
    StackId internStack(dialects::Trace& trace, FileId file);
    std::uint32_t internList(std::span<const StackId> stacks);
    GroupId groupFor(const dialects::Block& block, const Finding& finding, std::span<const StackId> stacks);
    void adoptOrphans();

    const Catalogue& m_catalogue;
    Groups m_result;
    PrintingStore m_printings;
    IdMap<StackId> m_stacks;
    IdMap<std::uint32_t> m_lists;   ///< where each list of stacks starts in Groups::printedStacks
    std::vector<StackId> m_printed; ///< by the last block
    IdMap<GroupId> m_byMessage;
    IdMap<GroupId> m_byMessageAndStack;
};

} // namespace culprit::grouping
