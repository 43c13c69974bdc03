#pragma once

#include "core/job/findings.h"

namespace culprit::job {

/// Most job scripts go on after a set-up command has failed, so its message is only a warning. One under `set -e` does
/// not. If such a message ends a log, and no other log shows a program that ran, this makes it a failure.
void findFailedSetup(Findings& findings);

} // namespace culprit::job
