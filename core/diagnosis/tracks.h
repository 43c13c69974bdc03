#pragma once

#include "core/diagnosis/analysis.h"
#include "core/diagnosis/incidents.h"

namespace culprit::diagnosis {

/// One for each rank that printed a line or was named in a failure, sorted by rank.
std::vector<RankTrack> tracksOf(const Findings& findings, std::span<const Event> events, const Timeline& timeline);

} // namespace culprit::diagnosis
