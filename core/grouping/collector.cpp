#include "core/grouping/collector.h"

#include "core/base/text.h"
#include "core/grouping/masking.h"
#include "core/grouping/recognition.h"
#include "core/rules/advice.h"

namespace culprit::grouping {
namespace {

constexpr std::uint32_t mostWordings = 2000;
constexpr std::size_t mostStacks = 1000;

template <typename Id>
std::uint64_t hashOfIds(std::span<const Id> ids) {
    return stableHash({reinterpret_cast<const char*>(ids.data()), ids.size_bytes()});
}

void addStack(Group& group, StackId stack, std::uint32_t count) {
    const auto known = std::ranges::find(group.stacks, stack, &std::pair<StackId, std::uint32_t>::first);
    if (known != group.stacks.end())
        known->second += count;
    else if (group.stacks.size() < mostStacks)
        group.stacks.emplace_back(stack, count);
}

void noteSize(Group& group, std::string_view message) {
    static const Pattern size(R"(\b\d+(?:\.\d+)? ?(?:[KMGT]i?B|[MG]|bytes)\b)");
    if (group.rule->category != Category::gpuOutOfMemory && group.rule->category != Category::hostOutOfMemory)
        return;
    const auto match = size.search(message);
    if (!match)
        return;
    const std::string_view text = (*match)[0];
    if (group.smallest.empty() || parseSize(text) < parseSize(group.smallest))
        group.smallest = text;
    if (group.largest.empty() || parseSize(text) > parseSize(group.largest))
        group.largest = text;
}

Wording wordingOf(const dialects::Block& block, const Finding& finding) {
    Wording wording{printable(block.message.text), {}, block.host.empty() ? finding.host : block.host, finding.suspect};
    for (const dialects::Statement& detail : block.details)
        wording.details.append(" ").append(detail.text);
    wording.details = shortened(wording.details, 2000);
    return wording;
}

} // namespace

std::optional<dialects::Fate> Collector::recognise(const scan::Line& line) const {
    return recogniseLine(line, m_catalogue);
}

StackId Collector::internStack(dialects::Trace& trace, FileId file) {
    const auto next = static_cast<StackId>(m_result.stacks.size());
    const StackId id = m_stacks.tryAdd(hashOfIds(std::span<const FrameId>(trace.frames)), next);
    if (id == next)
        m_result.stacks.add({std::move(trace.frames), std::move(trace.lines), file});
    ++m_result.stacks[id].count;
    return id;
}

std::uint32_t Collector::internList(std::span<const StackId> stacks) {
    const auto next = static_cast<std::uint32_t>(m_result.printedStacks.size());
    const std::uint32_t start = m_lists.tryAdd(hashOfIds(stacks), next);
    if (start == next)
        m_result.printedStacks.insert(m_result.printedStacks.end(), stacks.begin(), stacks.end());
    return start;
}

GroupId Collector::groupFor(const dialects::Block& block, const Finding& finding, std::span<const StackId> stacks) {
    const Status* status = finding.decoded.status;
    const std::uint64_t core =
        stableHash(maskedCore(block.message.text), stableHash(status != nullptr ? status->name : finding.rule->id));
    const auto keyWith = [&](StackId stack) { return stableHash({}, core + std::to_underlying(stack)); };
    std::optional<GroupId> id = stacks.empty() ? std::nullopt : m_byMessageAndStack.find(keyWith(stacks[0]));
    if (const auto like = m_byMessage.find(core); !id && like && !block.message.text.empty()) {
        const Group& group = m_result.groups[*like];
        const bool passedOn = block.wrapper || block.link != dialects::Link::none || wrapsAnother(block.message.text);
        // A program that logs an exception and raises it again prints the same inner frames twice.
        if (stacks.empty() || group.stacks.empty() || passedOn ||
            m_result.stacks[stacks[0]].frames[0] == m_result.stacks[group.stacks[0].first].frames[0])
            id = like;
    }
    if (!id)
        id = m_result.groups.add({.rule = finding.rule, .decoded = finding.decoded});
    m_byMessage.tryAdd(core, *id);
    if (!stacks.empty())
        m_byMessageAndStack.tryAdd(keyWith(stacks[0]), *id);
    return *id;
}

void Collector::onBlock(dialects::Block& block) {
    const Finding finding = recogniseBlock(block, m_catalogue);
    const std::size_t knownStacks = m_result.stacks.size();
    std::vector<StackId>& stacks = m_printed;
    stacks.clear();
    for (dialects::Trace& trace : block.traces)
        stacks.push_back(internStack(trace, block.span.file));

    const GroupId id = groupFor(block, finding, stacks);
    Group& group = m_result.groups[id];
    if (++group.count <= mostWordings || block.fate < group.gravest)
        group.wording = m_result.wordings.add(wordingOf(block, finding));
    group.gravest = std::min(group.gravest, block.fate);
    for (const StackId stack : stacks)
        addStack(group, stack, 1);
    noteSize(group, block.message.text);

    Printing printing{static_cast<const dialects::Circumstances&>(block), id, group.wording, block.message.line};
    printing.firstStack = internList(stacks);
    printing.stackCount = static_cast<std::uint16_t>(stacks.size());
    printing.hasMessage = !block.message.text.empty();
    printing.hasStack = !stacks.empty();
    printing.hasNewStack = m_result.stacks.size() > knownStacks;
    printing.aborts = block.wrapper && block.exception;
    if (!printing.rank && finding.rank)
        printing.rank = Rank{*finding.rank};
    if (!printing.pid)
        printing.pid = finding.pid;
    m_printings.add(printing);
}

/// A trace whose message was left out is a printing of the failure that has the same stack.
void Collector::adoptOrphans() {
    if (std::ranges::all_of(m_result.printings, &Printing::hasMessage))
        return;
    std::unordered_map<StackId, GroupId> owners;
    for (const Group& group : m_result.groups) {
        for (const auto& [stack, count] : group.stacks) {
            if (group.rule != &m_catalogue.missingMessage())
                owners.try_emplace(stack, m_result.groups.idOf(group));
        }
    }
    for (Printing& printing : m_result.printings) {
        Group& orphan = m_result.groups[printing.group];
        const auto owner = printing.hasMessage ? owners.end() : owners.find(orphan.stacks[0].first);
        if (owner == owners.end())
            continue;
        printing.group = owner->second;
        Group& group = m_result.groups[owner->second];
        group.count += std::exchange(orphan.count, 0);
        for (auto& [stack, count] : orphan.stacks)
            addStack(group, stack, std::exchange(count, 0));
    }
}

Groups Collector::finish(std::optional<bool> oldNumbers) {
    m_result.printings = m_printings.take();
    adoptOrphans();
    for (Group& group : m_result.groups) {
        if (group.decoded.alternative == nullptr || !oldNumbers)
            continue;
        const Finding finding = m_catalogue.classify(m_result.wordings[group.wording].message, oldNumbers);
        if (finding.rule != nullptr) {
            group.rule = finding.rule;
            group.decoded = finding.decoded;
        }
    }
    return std::move(m_result);
}

} // namespace culprit::grouping
