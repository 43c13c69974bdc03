#pragma once

namespace culprit {

/// `culprit-cli rerun`, with "rerun" in argv[0]. Returns the exit status. It must be called before any other thread
/// is started, because it takes over the signals that stop a run.
int runRerunCommand(int argc, char** argv);

} // namespace culprit
