#pragma once

#include "core/diagnosis/analysis.h"
#include "core/diagnosis/incidents.h"

namespace culprit::diagnosis {

/// For each group, the failure that it became; none if it was too slight or the list too long.
using FailureIds = Table<grouping::GroupId, std::optional<FailureId>>;

/// Fills in the failures with their roles, the incidents, the stacks and frames that they use, and the repeats.
FailureIds listFailures(Analysis& analysis, const Findings& findings, std::span<const Event> events,
                        const Timeline& timeline);

} // namespace culprit::diagnosis
