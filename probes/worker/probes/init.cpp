#include "probes/worker/gpu.h"
#include "probes/worker/machine.h"
#include "probes/worker/nvidia.h"
#include "probes/worker/probes/probes.h"
#include "probes/worker/say.h"
#include "probes/worker/text.h"

#include <algorithm>
#include <cuda_runtime_api.h>
#include <format>
#include <map>
#include <numeric>

namespace culprit::probe {
namespace {

std::vector<int> chosenDevices(const Invocation& invocation, int count) {
    if (invocation.device)
        return {*invocation.device};
    std::vector<int> devices(static_cast<std::size_t>(std::clamp(count, 0, deviceLimit)));
    std::iota(devices.begin(), devices.end(), 0);
    return devices;
}

/// NVML ignores CUDA_VISIBLE_DEVICES and numbers the GPUs in its own way, so these steps name no device.
void listInstalledGpus(Channel& channel, const Library& nvml, unsigned count) {
    std::map<std::string, int> models;
    for (unsigned index = 0; index < std::min<unsigned>(count, deviceLimit); ++index) {
        nvmlDevice_t gpu = nullptr;
        Text name;
        if (nvml.call(CULPRIT_FUNCTION(nvmlDeviceGetHandleByIndex_v2), {index, &gpu},
                      [&] { return std::format("NVML's GPU {}", index); }) &&
            nvml.call(CULPRIT_FUNCTION(nvmlDeviceGetName), {gpu, name.data(), Text::capacity},
                      [&] { return name.string(); }))
            ++models[name.string()];
    }
    for (const auto& [model, number] : models)
        channel.send(Fact{"gpu", say("Installed"), std::format("{} × {}", number, model)});
}

void askNvml(Channel& channel, const Invocation& invocation) {
    const auto nvml = startNvml(channel, false);
    if (!nvml)
        return;
    unsigned count = 0;
    const bool counted = nvml->call(CULPRIT_FUNCTION(nvmlDeviceGetCount_v2), {&count},
                                    [&] { return std::format("{} installed", count); });
    if (counted && !invocation.device) // another GPU's fault is no finding about the chosen one
        listInstalledGpus(channel, *nvml, count);
}

void startDevices(Trial& trial, const Library& library) {
    const auto driver = startDriver(trial, library);
    if (!driver)
        return;
    for (const int ordinal : chosenDevices(trial.invocation, driver->deviceCount))
        if (auto gpu = Gpu::identify(trial.channel, library, ordinal))
            gpu->startContext(trial.channel);
}

/// Some errors, such as a driver that is too old, come only from the runtime.
void startRuntime(const Trial& trial) {
    const auto runtime = loadRuntime(trial);
    if (!runtime)
        return;
    int version = 0;
    if (runtime->call(CULPRIT_FUNCTION(cudaRuntimeGetVersion), {&version}, [&] { return versionText(version); }))
        trial.channel.send(Fact{"cuda", say("CUDA runtime"), versionText(version)});
    int count = 0;
    if (!runtime->call(CULPRIT_FUNCTION(cudaGetDeviceCount), {&count},
                       [&] { return std::format("{} visible", count); }))
        return;
    for (const int ordinal : chosenDevices(trial.invocation, count)) {
        const Library device = runtime->on(ordinal);
        // Before CUDA 12, selecting a device leaves the real work to the next call.
        if (device.call(CULPRIT_FUNCTION(cudaSetDevice), {ordinal}))
            device.call(CULPRIT_FUNCTION(cudaFree), {nullptr});
    }
}

} // namespace

void initProbe(Trial& trial) {
    Channel& channel = trial.channel;
    // First of all, because NVML and the driver create the files that are missing where they can.
    const std::string filesBefore = deviceFiles();
    channel.send(Fact{"device-files", "/dev/nvidia*", filesBefore});

    askNvml(channel, trial.invocation);
    if (const auto driver = loadDriver(channel)) {
        startDevices(trial, *driver);
        startRuntime(trial);
    }
    if (const std::string filesAfter = deviceFiles(); filesAfter != filesBefore)
        channel.send(Fact{"device-files-after", say("/dev/nvidia* afterwards"), filesAfter});
}

} // namespace culprit::probe
