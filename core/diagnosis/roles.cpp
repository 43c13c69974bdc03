#include "core/diagnosis/roles.h"

#include "core/base/say.h"

namespace culprit::diagnosis {
namespace {

using enum Trait;
using grouping::GroupId;

std::string_view reasonOfEffect(const Event& event, const Event& cause) {
    if (event.chained)
        return phrase("It is in the same chain of exceptions as the cause.");
    if (event.rule->is(victim))
        return phrase("This process only lost, or waited for, the one that failed.");
    if (event.rule->is(teardown, death, external))
        return phrase("This is how a process ended after the failure.");
    if (event.rule->is(relay))
        return event.printing->hasMessage ? phrase("It only reports that something failed.")
                                          : phrase("Its message is missing.");
    if (event.rule->canMask(cause.rule->category))
        return phrase("It is a known symptom of the cause.");
    if (cause.rule->is(sticky))
        return phrase("It came after the cause, from which the GPU's context never recovered.");
    if (event.rule->is(asynchronous))
        return phrase("It came after the cause, and surfaces at whichever CUDA call is next.");
    return phrase("It came after the cause, with no sign of recovery between them.");
}

/// Those between an event and the live one before it.
std::span<const Event> leadUpTo(const Event& event, std::span<const Event> events) {
    const Event* first = &event;
    while (first != events.data() && !(first - 1)->isLive())
        --first;
    return {first, &event};
}

/// A launcher only warns as it stops the remaining workers, and reports the failure right afterwards.
bool isPartOfEnding(const Event& notice, const Event& next) {
    const Rule& rule = *notice.rule;
    // An exit status in a warning may be that of any command.
    if (notice.fate != Fate::warning || !rule.is(relay) || rule.is(preface) || !rule.decode.empty() ||
        !rule.statuses.empty())
        return false;
    if (notice.file() != next.file() || notice.printing->comment != next.printing->comment)
        return false;
    const Activity between = next.printing->inFile - notice.printing->inFile;
    return between.steps() < 2 && between.runs == 0;
}

} // namespace

Table<GroupId, Part> partsOf(const Findings& findings, std::span<const Event> events, const Timeline& timeline) {
    Table<GroupId, Part> parts;
    for (std::size_t count = 0; count < findings.groups.groups.size(); ++count)
        parts.add({});
    const auto offer = [&](const Part& part) {
        Part& best = parts[part.event->printing->group];
        const bool better = part.weight > best.weight;
        // An earlier run that failed in the same way holds the first occurrence.
        const bool keepsPlace =
            best.event != nullptr && best.event->isLive() && best.event->printing->hasMessage &&
            (!better || (best.event->fate == part.event->fate && best.event->file() == part.event->file() &&
                         best.event->rank == part.event->rank && best.event < part.event));
        const Event* event = keepsPlace || (!better && !part.event->printing->hasMessage) ? best.event : part.event;
        if (better)
            best = part;
        if (better || (best.event->isLive() && part.event->isLive()))
            best.event = event;
    };
    for (const Event& event : events) {
        if (event.isLive() || event.fate == Fate::unclear || event.fate == Fate::mention)
            continue;
        offer({&event, Role::harmless, 1, timeline.main.value_or(0),
               event.rule->is(harmless) ? std::string_view(event.rule->explanation)
               : event.standing == Standing::survived
                   ? phrase("The program went on after it.")
                   : phrase("It is a warning, and no failure that it would explain followed.")});
    }
    for (std::size_t index = 0; index < timeline.episodes.size(); ++index) {
        const Episode& episode = timeline.episodes[index];
        const Event& cause = *episode.cause.event;
        const bool main = index == timeline.main;
        if (main)
            offer({&cause, Role::root, 5, index, phrase("Nothing else in the log explains it.")});
        else
            offer({&cause, Role::independent, 3, index, phrase("It is the cause of another run or comment.")});
        for (const Event* event : episode.events) {
            for (const Event& notice : leadUpTo(*event, events)) {
                if (isPartOfEnding(notice, *event))
                    offer({&notice, Role::consequence, main ? 4 : 2, index, reasonOfEffect(notice, cause)});
            }
            if (event == episode.cause.symptom || followsFrom(*event, cause))
                offer({event, Role::consequence, main ? 4 : 2, index, reasonOfEffect(*event, cause)});
            else if (event->fate != Fate::unclear || event->printing->hasStack)
                offer({event, Role::independent, main ? 4 : 2, index, phrase("The root cause does not explain it.")});
        }
    }
    return parts;
}

} // namespace culprit::diagnosis
