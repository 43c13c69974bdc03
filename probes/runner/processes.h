#pragma once

#include <string>
#include <sys/types.h>
#include <vector>

namespace culprit::probe {

struct Process {
    pid_t pid = 0;
    std::string start; ///< tells it from a later process of the same number
};

/// Its children and the orphans in its session, theirs, and so on, as they are now.
std::vector<Process> descendantsOf(pid_t ancestor);
bool isAlive(const Process& process);
void killIfAlive(const Process& process);

} // namespace culprit::probe
