#include "probes/runner/processes.h"

#include "core/base/text.h"

#include <csignal>
#include <filesystem>
#include <fstream>
#include <map>
#include <utility>

namespace culprit::probe {
namespace {

struct Status {
    pid_t parent = 0;
    pid_t session = 0;
    std::string start; ///< empty once it is dead
};

/// "812 (a name) S 811 ..." with the start time as field 22.
Status statusOf(pid_t pid) {
    std::string line;
    std::getline(std::ifstream("/proc/" + std::to_string(pid) + "/stat"), line, '\0');
    const std::vector<std::string_view> fields = split(std::string_view(line).substr(line.rfind(')') + 1), ' ');
    return fields.size() > 20 && fields[1] != "Z"
               ? Status{parseInt(fields[2]).value_or(0), parseInt(fields[4]).value_or(0), std::string(fields[20])}
               : Status{};
}

} // namespace

std::vector<Process> descendantsOf(pid_t ancestor) {
    std::map<pid_t, std::vector<Process>> children;
    std::error_code error;
    for (std::filesystem::directory_iterator entry("/proc", error), end; entry != end; entry.increment(error)) {
        if (const auto pid = parseInt(entry->path().filename().native())) {
            Status status = statusOf(*pid);
            if (*pid != ancestor && !status.start.empty())
                children[status.session == ancestor ? ancestor : status.parent].push_back(
                    {*pid, std::move(status.start)});
        }
    }
    std::vector<Process> found = std::exchange(children[ancestor], {});
    for (std::size_t index = 0; index < found.size(); ++index)
        std::ranges::copy(std::exchange(children[found[index].pid], {}), std::back_inserter(found));
    return found;
}

bool isAlive(const Process& process) {
    return statusOf(process.pid).start == process.start;
}

void killIfAlive(const Process& process) {
    if (isAlive(process))
        ::kill(process.pid, SIGKILL);
}

} // namespace culprit::probe
