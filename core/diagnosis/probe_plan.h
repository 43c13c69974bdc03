#pragma once

#include "core/diagnosis/analysis.h"

namespace culprit {
struct Rule;
}

namespace culprit::diagnosis {

/// The probes that suit the analysis's root cause, whose rule is given, best first and with the inputs that the log
/// gives. They are the rule's own, or else those of its category.
std::vector<SuggestedProbe> planProbes(const Analysis& analysis, const Rule& rule);

} // namespace culprit::diagnosis
