#include "core/diagnosis/failures.h"

#include "core/base/message.h"
#include "core/base/text.h"
#include "core/diagnosis/roles.h"
#include "core/diagnosis/signature.h"
#include "core/dialects/python.h"
#include "core/grouping/frames.h"

#include <map>

namespace culprit::diagnosis {
namespace {

using grouping::GroupId;
using job::Findings;
using job::Observation;

constexpr std::size_t mostFailures = 1000;
constexpr std::size_t mostHarmless = 200;
constexpr std::size_t mostAttempts = 1000;

Message titleOf(const grouping::Group& group, std::string_view message) {
    // Frameworks word this failure alike for every kind of device.
    if (group.rule->category == Category::gpuOutOfMemory &&
        containsAny(message, {"NPU out of", "memory space hbm", "memory space vmem"}))
        return say("The {} ran out of memory", contains(message, "NPU out of") ? "NPU" : "TPU");
    const bool unknown = group.rule->patterns.empty() && group.rule->statuses.empty();
    const std::string_view type = unknown ? dialects::exceptionNamedIn(message) : "";
    return type.empty() ? group.rule->title : say("The program raised {}", type);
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
    Lister(Analysis& analysis, const Findings& findings, const job::Observations& observations)
        : m_analysis(analysis), m_groups(findings.groups), m_observations(observations) {}

    FailureId add(const Part& part) {
        const grouping::Group& group = m_groups.groups[part.observation->failure];
        const std::string message(m_groups.wordings[occurrenceOf(*part.observation).wording].message);
        Failure failure{.rule = group.rule->id,
                        .category = group.rule->category,
                        .title = titleOf(group, message),
                        .message = message,
                        .status = statusOf(group.decoded),
                        .location = part.observation->place,
                        .incident = static_cast<IncidentId>(part.attempt),
                        .role = part.role,
                        .reason = part.reason,
                        .onlyTellsEnd = !message.empty() && !group.rule->is(Trait::preface) &&
                                        group.rule->is(Trait::relay, Trait::teardown, Trait::death, Trait::external),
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
    void addPrinters() {
        for (const Observation& observation : m_observations) {
            Stack* inner = nullptr;
            for (const StackId printed : m_groups.stacksOf(occurrenceOf(observation))) {
                const auto id = m_stackIds.find(printed);
                if (id == m_stackIds.end())
                    break;
                Stack& stack = m_analysis.stacks[id->second];
                if (observation.rank)
                    addRank(stack.ranks, *observation.rank);
                const bool python = m_analysis.frames[stack.frames.back()].language == Language::python;
                if (python && inner != nullptr && !inner->outer)
                    inner->outer = id->second;
                inner = python ? nullptr : &stack;
            }
        }
    }

private:
    const grouping::Occurrence& occurrenceOf(const Observation& observation) const {
        return m_groups.occurrences[std::to_underlying(m_observations.idOf(observation))];
    }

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
    const job::Observations& m_observations;
    std::unordered_map<StackId, StackId> m_stackIds;
    std::unordered_map<std::uint64_t, FrameId> m_frameIds; ///< by identity
};

/// The parts that are listed, in the order of the input.
std::vector<const Part*> selected(const Table<GroupId, Part>& parts, std::vector<Message>& warnings) {
    std::vector<const Part*> listed;
    for (const Part& part : parts) {
        if (part.observation != nullptr)
            listed.push_back(&part);
    }
    std::ranges::stable_sort(listed, std::greater(), &Part::gravity);
    const auto grave = static_cast<std::size_t>(
        std::ranges::count_if(listed, [](const Part* part) { return part->role != Role::harmless; }));
    const std::size_t kept = std::min({listed.size(), grave + mostHarmless, mostFailures});
    if (kept < listed.size())
        warnings.push_back(
            say("{} more distinct failures, of the least importance, are not listed.", listed.size() - kept));
    listed.resize(kept);
    std::ranges::sort(listed, {}, [](const Part* part) { return part->observation; });
    return listed;
}

/// Of very many attempts the last are listed, and as incidents also those that a listed failure is in. Until then a
/// failure has the number of its attempt.
void listAttempts(Analysis& analysis, const Findings& findings, const Judgement& judgement, const FailureIds& ids) {
    const std::size_t count = judgement.rankings.size();
    std::map<std::size_t, IncidentId> incidents;
    for (std::size_t index = count - std::min(count, mostAttempts); index < count; ++index) {
        const Ranking& ranking = judgement.rankings[index];
        analysis.attempts.push_back({outcomeOf(judgement.attempts[index], ranking),
                                     ranking.hasCause ? ids[ranking.cause().failure] : std::nullopt});
        if (ranking.hasCause)
            incidents.try_emplace(index);
    }
    for (const Failure& failure : analysis.failures) {
        if (failure.role != Role::harmless)
            incidents.try_emplace(std::to_underlying(failure.incident));
    }
    for (auto& [index, id] : incidents) {
        const Observation& cause = judgement.rankings[index].cause();
        id = analysis.incidents.add(
            {cause.comment == 0 ? say("Attempt {}", index + 1)
                                : say("Comment {}, by {}", cause.comment, printable(findings.authors[cause.comment])),
             ids[cause.failure].value_or(FailureId{})});
    }
    for (Failure& failure : analysis.failures) {
        const auto incident = incidents.find(std::to_underlying(failure.incident));
        failure.incident = incident != incidents.end() ? incident->second : IncidentId{};
    }
    if (count > mostAttempts)
        analysis.warnings.push_back(say("{} earlier attempts are not listed.", count - mostAttempts));
}

bool nothingBetween(const Findings::File& file, LineNumber first, LineNumber last) {
    LineNumber line = first + 1;
    while (line < last && file.isTaken(line))
        line = line + 1;
    return line >= last;
}

/// Occurrences that are interleaved with others cannot be folded away.
void listOccurrences(Analysis& analysis, const Findings& findings, const job::Observations& observations,
                     const FailureIds& ids) {
    const std::vector<grouping::Occurrence>& occurrences = findings.groups.occurrences;
    const grouping::Occurrence* previous = nullptr;
    for (const Observation& observation : observations) {
        const grouping::Occurrence& occurrence = occurrences[std::to_underlying(observations.idOf(observation))];
        const grouping::Occurrence* before = std::exchange(previous, &occurrence);
        if (!ids[occurrence.group])
            continue;
        Failure& failure = analysis.failures[*ids[occurrence.group]];
        failure.occurrences.push_back({occurrence.span, occurrence.line, observation.rank, occurrence.time});
        if (observation.rank)
            addRank(failure.ranks, *observation.rank);
        const auto apart = [](const LineSpan& first, const LineSpan& second) {
            return first.file != second.file || first.last < second.first;
        };
        if (failure.occurrences.size() == 1 || occurrence.hasNewStack || occurrence.location() == failure.location ||
            !apart(before->span, occurrence.span) ||
            (&occurrence != &occurrences.back() && !apart(occurrence.span, (&occurrence + 1)->span)) ||
            (!analysis.repeats.empty() && !apart(analysis.repeats.back().span, occurrence.span)))
            continue;
        Repeat* last = analysis.repeats.empty() ? nullptr : &analysis.repeats.back();
        if (last != nullptr && before->group == occurrence.group && before->span.file == occurrence.span.file &&
            last->span.file == occurrence.span.file && last->span.last == before->span.last &&
            nothingBetween(findings.files[occurrence.span.file], before->span.last, occurrence.span.first)) {
            last->span.last = occurrence.span.last;
            ++last->occurrences;
        } else {
            analysis.repeats.push_back({occurrence.span, *ids[occurrence.group], 1});
        }
    }
    std::erase_if(analysis.repeats, [](const Repeat& repeat) { return repeat.span.first == repeat.span.last; });
}

} // namespace

FailureIds listFailures(Analysis& analysis, const Findings& findings, const Judgement& judgement) {
    const job::Observations& observations = judgement.observations;
    const Table<GroupId, Part> parts = partsOf(judgement, findings.groups.groups.size());
    FailureIds ids;
    for (std::size_t count = 0; count < parts.size(); ++count)
        ids.add(std::nullopt);
    Lister lister(analysis, findings, observations);
    for (const Part* part : selected(parts, analysis.warnings))
        ids[parts.idOf(*part)] = lister.add(*part);
    lister.addPrinters();
    listAttempts(analysis, findings, judgement, ids);
    listOccurrences(analysis, findings, observations, ids);
    return ids;
}

} // namespace culprit::diagnosis
