#pragma once

#include "core/diagnosis/analysis.h"
#include "core/diagnosis/incidents.h"

namespace culprit::diagnosis {

/// The gravest part that a group plays, and the printing that stands for it.
struct Part {
    const Event* event = nullptr;
    Role role = Role::harmless;
    int weight = 0;
    std::size_t episode = 0;
    std::string_view reason;
};

/// A group that plays no part, such as one that was only mentioned, has no event.
Table<grouping::GroupId, Part> partsOf(const Findings& findings, std::span<const Event> events,
                                       const Timeline& timeline);

} // namespace culprit::diagnosis
