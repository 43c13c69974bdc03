#pragma once

namespace culprit {

/// `culprit-cli compare A B`. Returns the exit status.
int runCompareCommand(int argc, char** argv);

} // namespace culprit
