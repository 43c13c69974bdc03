#pragma once

#include "core/job/census.h"
#include "core/model/analysis.h"
#include "core/series/divergence.h"

namespace culprit::diagnosis {

/// A divergence, with what it points into.
struct DivergedLog {
    series::Meanings meanings;
    series::Passage passage{meanings};
    std::optional<series::Divergence> divergence;
};

/// Looks in each of `logs`, and gives the one whose numbers stopped being finite at the earliest step; of equals, the
/// first. Null if there is none. `failedOnIt` says that the job ended with an error that a NaN loss can cause, so that
/// the NaN need not have lasted.
std::unique_ptr<DivergedLog> firstToDiverge(const Analysis& analysis, std::span<const std::vector<LineSpan>> logs,
                                            bool failedOnIt, const job::Effort& effort);

} // namespace culprit::diagnosis
