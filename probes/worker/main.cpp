#include "probes/worker/probes/probes.h"
#include "probes/worker/supervisor.h"

#include <algorithm>
#include <array>
#include <cstdio>
#include <cstdlib>

namespace {

using namespace culprit::probe;

#define CULPRIT_FUNCTION_OF(name) name##Probe,
constexpr std::array<Probe, allProbes.size()> functions{CULPRIT_PROBES(CULPRIT_FUNCTION_OF)};

Probe probeFor(const Invocation& invocation) {
    const ProbeInfo* probe = probeNamed(invocation.probe);
    return probe != nullptr ? functions[static_cast<std::size_t>(probe - allProbes.data())] : nullptr;
}

} // namespace

int main(int argc, char** argv) {
    const std::vector<std::string> arguments(argv + 1, argv + argc);
    if (arguments.size() == 1 && (arguments[0] == "--help" || arguments[0] == "--version")) {
        std::fputs(arguments[0] == "--help" ? workerHelp().c_str() : "culprit-probe " CULPRIT_VERSION "\n", stdout);
        return EXIT_SUCCESS;
    }
    const std::vector<Invocation> invocations = allFromArguments(arguments);
    if (invocations.empty() || !std::ranges::all_of(invocations, probeFor)) {
        std::fputs(workerHelp().c_str(), stderr);
        return 2;
    }
    prepareToSupervise();
    for (const Invocation& invocation : invocations)
        supervise(probeFor(invocation), invocation);
    return EXIT_SUCCESS;
}
