#include "core/grouping/collector.h"

#include "core/base/text.h"
#include "core/grouping/masking.h"
#include "core/grouping/recognition.h"
#include "core/rules/advice.h"

namespace culprit::grouping {
namespace {

constexpr std::uint32_t mostWordings = 2000;
constexpr std::size_t mostStacks = 1000;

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
    const std::string_view bytes(reinterpret_cast<const char*>(trace.frames.data()),
                                 std::span(trace.frames).size_bytes());
    const auto next = static_cast<StackId>(m_result.stacks.size());
    const StackId id = m_stacks.tryAdd(stableHash(bytes), next);
    if (id == next)
        m_result.stacks.add({std::move(trace.frames), std::move(trace.lines), file});
    ++m_result.stacks[id].count;
    return id;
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
        id = m_result.groups.add({.rule = finding.rule, .decoded = finding.decoded, .core = core});
    m_byMessage.tryAdd(core, *id);
    if (!stacks.empty())
        m_byMessageAndStack.tryAdd(keyWith(stacks[0]), *id);
    return *id;
}

void Collector::onBlock(dialects::Block& block) {
    const Finding finding = recogniseBlock(block, m_catalogue);
    const std::size_t knownStacks = m_result.stacks.size();
    const std::size_t firstStack = m_result.printedStacks.size();
    for (dialects::Trace& trace : block.traces)
        m_result.printedStacks.push_back(internStack(trace, block.span.file));
    const std::span<const StackId> stacks = std::span(m_result.printedStacks).subspan(firstStack);

    const GroupId id = groupFor(block, finding, stacks);
    Group& group = m_result.groups[id];
    if (++group.count <= mostWordings || block.fate < group.gravest)
        group.wording = m_result.wordings.add(wordingOf(block, finding));
    group.gravest = std::min(group.gravest, block.fate);
    for (const StackId stack : stacks)
        addStack(group, stack, 1);
    noteSize(group, block.message.text);

    Printing printing{static_cast<const dialects::Circumstances&>(block), id, group.wording, block.message.line};
    printing.firstStack = static_cast<std::uint32_t>(firstStack);
    printing.stackCount = static_cast<std::uint16_t>(stacks.size());
    printing.hasMessage = !block.message.text.empty();
    printing.hasStack = !stacks.empty();
    printing.hasNewStack = m_result.stacks.size() > knownStacks;
    printing.aborts = block.wrapper && block.exception;
    if (!printing.rank && finding.rank)
        printing.rank = Rank{*finding.rank};
    if (!printing.pid)
        printing.pid = finding.pid;
    m_printings.push_back(printing);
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

/// A printing is large, so only the places are sorted.
void Collector::sortPrintings() {
    std::vector<std::pair<std::uint64_t, std::uint32_t>> places;
    places.reserve(m_printings.size());
    for (const Printing& printing : m_printings) {
        const std::uint64_t file = std::to_underlying(printing.span.file);
        places.emplace_back(file << 40U | static_cast<std::uint64_t>(printing.line), places.size());
    }
    if (!std::ranges::is_sorted(places))
        std::ranges::stable_sort(places, {}, [](const auto& place) { return place.first; });
    m_result.printings.reserve(places.size());
    for (const auto& [place, index] : places)
        m_result.printings.push_back(m_printings[index]);
    m_printings = {};
}

Groups Collector::finish(std::optional<bool> oldNumbers) {
    sortPrintings();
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
