#pragma once

#include "core/job/findings.h"

#include <stop_token>

namespace culprit::job {

/// How a reading is run. Its result does not depend on the threads, and is of no use if it was stopped.
struct Effort {
    unsigned threads = 1;
    std::stop_token stop;
};

/// The highest rank that printed anything.
std::optional<Rank> highestRank(const Findings& findings, const Effort& effort);

} // namespace culprit::job
