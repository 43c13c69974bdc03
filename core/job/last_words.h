#pragma once

#include "core/job/findings.h"
#include "core/rules/catalogue.h"

namespace culprit::job {

/// A program that gives up often says why in words that no rule knows, and that do not call themselves an error. This
/// adds such a line as an unclear occurrence where an abort or a launcher's status closely follows it, or where it is
/// the last of its log and says that something failed.
void addLastWords(Findings& findings, const Catalogue& catalogue);

} // namespace culprit::job
