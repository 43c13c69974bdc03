#include "core/diagnosis/failures.h"

#include "core/base/say.h"
#include "core/base/text.h"
#include "core/diagnosis/roles.h"
#include "core/diagnosis/signature.h"
#include "core/dialects/python.h"
#include "core/grouping/frames.h"

#include <map>

namespace culprit::diagnosis {
namespace {

using grouping::GroupId;

constexpr std::size_t mostFailures = 1000;
constexpr std::size_t mostHarmless = 200;
constexpr std::size_t mostIncidents = 1000;

std::string titleOf(const grouping::Group& group, std::string_view message) {
    const bool unknown = group.rule->patterns.empty() && group.rule->statuses.empty();
    if (!unknown || !dialects::startsWithException(message, true))
        return group.rule->title;
    const std::string_view type = message.substr(0, message.find_first_of(":("));
    return say("The program raised {}", type.substr(type.rfind('.') + 1));
}

std::string statusOf(const DecodedStatus& decoded) {
    return decoded.status == nullptr ? "" : std::string(decoded.status->name);
}

void addRank(std::vector<Rank>& sorted, Rank rank) {
    // Where every lower rank is there already, as in a storm of errors, no search is needed.
    if (const auto index = static_cast<std::size_t>(rank); index < sorted.size() && sorted[index] == rank)
        return;
    if (const auto place = std::ranges::lower_bound(sorted, rank); place == sorted.end() || *place != rank)
        sorted.insert(place, rank);
}

class Lister {
public:
    Lister(Analysis& analysis, const Findings& findings) : m_analysis(analysis), m_groups(findings.groups) {}

    FailureId add(const Part& part) {
        const grouping::Group& group = m_groups.groups[part.event->printing->group];
        const std::string message(m_groups.wordings[part.event->printing->wording].message);
        Failure failure{.rule = group.rule->id,
                        .category = group.rule->category,
                        .title = titleOf(group, message),
                        .message = message,
                        .status = statusOf(group.decoded),
                        .location = part.event->printing->location(),
                        .incident = static_cast<IncidentId>(part.episode),
                        .role = part.role,
                        .reason = std::string(part.reason),
                        .count = group.count};
        if (group.smallest != group.largest)
            failure.variation = say("{} to {}", group.smallest, group.largest);
        auto stacks = group.stacks;
        for (auto& [stack, count] : stacks)
            failure.stacks.push_back(stack = copyStack(stack));
        failure.tree = grouping::mergeStacks(stacks, m_analysis.stacks);
        failure.signature = signatureOf(failure, m_analysis);
        return m_analysis.failures.add(std::move(failure));
    }

    /// Notes who printed the listed stacks, and which were printed within another.
    void addPrinters(std::span<const Event> events) {
        for (const Event& event : events) {
            Stack* inner = nullptr;
            for (const StackId printed : m_groups.stacksOf(*event.printing)) {
                const auto id = m_stackIds.find(printed);
                if (id == m_stackIds.end())
                    break;
                Stack& stack = m_analysis.stacks[id->second];
                if (event.rank)
                    addRank(stack.ranks, *event.rank);
                const bool python = m_analysis.frames[stack.frames.back()].language == Language::python;
                if (python && inner != nullptr && !inner->outer)
                    inner->outer = id->second;
                inner = python ? nullptr : &stack;
            }
        }
    }

private:
    StackId copyStack(StackId id) {
        const auto [entry, isNew] = m_stackIds.try_emplace(id);
        if (isNew) {
            const grouping::PrintedStack& printed = m_groups.stacks[id];
            Stack stack{.file = printed.file, .count = printed.count};
            for (std::size_t at = printed.frames.start; at < printed.frames.start + printed.frames.size; ++at) {
                stack.frames.push_back(copyFrame(m_groups.traces.frames[at]));
                stack.lines.push_back(m_groups.traces.lines[at]);
            }
            entry->second = m_analysis.stacks.add(std::move(stack));
        }
        return entry->second;
    }

    FrameId copyFrame(FrameId id) {
        const auto [entry, isNew] = m_frameIds.try_emplace(m_groups.frames.identityOf(id));
        if (isNew) {
            entry->second = m_analysis.frames.add(m_groups.frames.frame(id));
            grouping::describe(m_analysis.frames[entry->second]);
        }
        return entry->second;
    }

    Analysis& m_analysis;
    const grouping::Groups& m_groups;
    std::unordered_map<StackId, StackId> m_stackIds;
    std::unordered_map<std::uint64_t, FrameId> m_frameIds; ///< by identity
};

/// The parts that are listed, in the order of the input.
std::vector<const Part*> selected(const Table<GroupId, Part>& parts, std::vector<std::string>& warnings) {
    std::vector<const Part*> listed;
    for (const Part& part : parts) {
        if (part.event != nullptr)
            listed.push_back(&part);
    }
    std::ranges::stable_sort(listed, std::greater(), &Part::weight);
    const auto grave =
        static_cast<std::size_t>(std::ranges::count_if(listed, [](const Part* part) { return part->weight > 1; }));
    const std::size_t kept = std::min({listed.size(), grave + mostHarmless, mostFailures});
    if (kept < listed.size())
        warnings.push_back(
            say("{} more distinct failures, of the least importance, are not listed.", listed.size() - kept));
    listed.resize(kept);
    std::ranges::sort(listed, {}, [](const Part* part) { return part->event; });
    return listed;
}

/// Of very many, the last are listed, and those that a listed failure is in. Until then a failure has its episode.
void listIncidents(Analysis& analysis, const Findings& findings, const Timeline& timeline, const FailureIds& ids) {
    const std::size_t count = timeline.episodes.size();
    std::map<std::size_t, IncidentId> listed;
    for (std::size_t index = count - std::min(count, mostIncidents); index < count; ++index)
        listed.try_emplace(index);
    for (const Failure& failure : analysis.failures) {
        if (count > 0)
            listed.try_emplace(std::to_underlying(failure.incident));
    }
    for (auto& [index, id] : listed) {
        const Episode& episode = timeline.episodes[index];
        const std::uint32_t comment = episode.events.front()->printing->comment;
        id = analysis.incidents.add({comment == 0
                                         ? say("Run {}", index + 1)
                                         : say("Comment {}, by {}", comment, printable(findings.authors[comment])),
                                     ids[episode.cause.event->printing->group].value_or(FailureId{})});
    }
    if (listed.size() == count)
        return;
    for (Failure& failure : analysis.failures)
        failure.incident = listed.at(std::to_underlying(failure.incident));
    analysis.warnings.push_back(say("{} earlier runs are not listed.", count - listed.size()));
}

/// Printings that are interleaved with others cannot be folded away.
void listPrintings(Analysis& analysis, std::span<const Event> events, const FailureIds& ids) {
    const grouping::Printing* previous = nullptr;
    for (const Event& event : events) {
        const grouping::Printing& printing = *event.printing;
        const grouping::Printing* before = std::exchange(previous, &printing);
        if (!ids[printing.group])
            continue;
        Failure& failure = analysis.failures[*ids[printing.group]];
        failure.printings.push_back({printing.span, printing.line, event.rank, printing.time});
        if (event.rank)
            addRank(failure.ranks, *event.rank);
        const auto apart = [](const LineSpan& first, const LineSpan& second) {
            return first.file != second.file || first.last < second.first;
        };
        if (failure.printings.size() == 1 || printing.hasNewStack || printing.location() == failure.location ||
            !apart(before->span, printing.span) ||
            (&event != &events.back() && !apart(printing.span, (&event + 1)->printing->span)) ||
            (!analysis.repeats.empty() && !apart(analysis.repeats.back().span, printing.span)))
            continue;
        Repeat* last = analysis.repeats.empty() ? nullptr : &analysis.repeats.back();
        if (last != nullptr && before->group == printing.group && before->span.file == printing.span.file &&
            last->span.file == printing.span.file && last->span.last == before->span.last &&
            before->inFile.lines == printing.inFile.lines && before->comment == printing.comment) {
            last->span.last = printing.span.last;
            ++last->printings;
        } else {
            analysis.repeats.push_back({printing.span, *ids[printing.group], 1});
        }
    }
    std::erase_if(analysis.repeats, [](const Repeat& repeat) { return repeat.span.first == repeat.span.last; });
}

} // namespace

FailureIds listFailures(Analysis& analysis, const Findings& findings, std::span<const Event> events,
                        const Timeline& timeline) {
    const Table<GroupId, Part> parts = partsOf(findings, events, timeline);
    FailureIds ids;
    for (std::size_t count = 0; count < parts.size(); ++count)
        ids.add(std::nullopt);
    Lister lister(analysis, findings);
    for (const Part* part : selected(parts, analysis.warnings))
        ids[parts.idOf(*part)] = lister.add(*part);
    lister.addPrinters(events);
    listIncidents(analysis, findings, timeline, ids);
    listPrintings(analysis, events, ids);
    return ids;
}

} // namespace culprit::diagnosis
