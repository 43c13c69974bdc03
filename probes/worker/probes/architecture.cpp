#include "probes/worker/kernels.h"
#include "probes/worker/probes/probes.h"
#include "probes/worker/text.h"

#include <algorithm>

#include <format>

namespace culprit::probe {
namespace {

/// The first version of PTX that knows a target; empty for a target that kernels.ptx cannot be stamped with.
std::string_view versionKnowing(int target) {
    static constexpr std::pair<int, const char*> versions[] = {
        {50, "4.0"},  {52, "4.1"},  {53, "4.2"},  {60, "5.0"},  {61, "5.0"}, {62, "5.0"}, {70, "6.0"},
        {72, "6.1"},  {75, "6.3"},  {80, "7.0"},  {86, "7.1"},  {87, "7.4"}, {89, "7.8"}, {90, "7.8"},
        {100, "8.6"}, {103, "8.8"}, {110, "9.0"}, {120, "8.7"}, {121, "8.8"}};
    const auto* found = std::ranges::find(versions, target, &std::pair<int, const char*>::first);
    return found != std::end(versions) ? found->second : "";
}

/// A build that carries PTX carries it for its newest target.
int newestTarget(const std::string& targets) {
    int newest = 0;
    for (const std::string_view target : itemsOf(targets))
        if (const int number = std::stoi(std::string(target.substr(target.find('_') + 1)));
            !versionKnowing(number).empty())
            newest = std::max(newest, number);
    return newest;
}

} // namespace

void architectureProbe(Trial& trial) {
    const auto bench = Bench::setUp(trial);
    if (!bench || !provenKernels(*bench))
        return;
    trial.channel.setInjected(true);
    if (const int target = newestTarget(trial.input("targets")); target != 0) {
        trial.channel.setSetting(std::format("sm_{}", target));
        loadModule(bench->gpu, restampedPtx(versionKnowing(target), std::format("sm_{}", target)));
    }
    if (const std::string version = trial.input("ptx"); !version.empty()) {
        trial.channel.setSetting("PTX " + version);
        loadModule(bench->gpu, restampedPtx(version, {}));
    }
}

} // namespace culprit::probe
