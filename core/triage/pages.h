#pragma once

#include "core/report/page.h"
#include "core/triage/comparison.h"
#include "core/triage/duplicates.h"

namespace culprit::triage {

report::Page pageOf(const Duplicates& duplicates);
report::Page pageOf(const Comparison& comparison);

} // namespace culprit::triage
