#pragma once

#include "core/job/census.h"
#include "core/job/logs.h"

namespace culprit::job {

/// A failure without a stamp borrows one from up to this many lines above it, those of blocks not counted.
inline constexpr std::int64_t mostLinesToStamp = 200;

/// Reads each log backwards, and fills in how it ends and what followed each observation. A line is classified only
/// while some answer may still depend on it: a survived error costs a few lines, and a rank that died early in a long
/// log one pass over the tags of the rest.
void measureProgress(const Findings& findings, Logs& logs, Observations& observations, const Effort& effort);

} // namespace culprit::job
