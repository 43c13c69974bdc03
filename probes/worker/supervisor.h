#pragma once

#include "probes/worker/trial.h"

namespace culprit::probe {

/// To be called first. Afterwards a signal, the death of the parent or a closed standard output ends the running trial
/// and the process. On another host nothing else would.
void prepareToSupervise();

/// Runs a probe in one child process for each device, holds their deadlines, and passes what they say on to standard
/// output. This process never loads a library, so it cannot hang or crash with one.
void supervise(Probe probe, const Invocation& invocation);

} // namespace culprit::probe
