#pragma once

namespace culprit {

/// `culprit-cli group PATH...`. Returns the exit status.
int runGroupCommand(int argc, char** argv);

} // namespace culprit
