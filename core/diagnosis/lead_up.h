#pragma once

#include "core/job/model.h"
#include "core/model/analysis.h"

namespace culprit::diagnosis {

/// Adds to a finished verdict what the job's own numbers show: a loss that diverged, memory that grew, a silence, or
/// how far the work got. A divergence or a silence becomes the root cause unless an error ended the job. It reads the
/// end of each log, and some pieces of the rest only if the end gives reason to.
void addLeadUp(Analysis& analysis, const job::Model& model, const Catalogue& catalogue, const job::Effort& effort);

} // namespace culprit::diagnosis
