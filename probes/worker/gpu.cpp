#include "probes/worker/gpu.h"

#include "probes/worker/nvidia.h"
#include "probes/worker/say.h"
#include "probes/worker/text.h"

#include <algorithm>

#include <format>

namespace culprit::probe {

std::optional<Driver> startDriver(Trial& trial, const Library& library) {
    int version = 0;
    if (library.call(CULPRIT_FUNCTION(cuDriverGetVersion), {&version}, [&] { return versionText(version); })) {
        trial.channel.send(Fact{"driver-cuda", say("Driver's CUDA"), versionText(version)});
        trial.newestCuda = version / 1000;
    }
    int count = 0;
    if (!library.call(CULPRIT_FUNCTION(cuInit), {0}) ||
        !library.call(CULPRIT_FUNCTION(cuDeviceGetCount), {&count}, [&] { return std::format("{} visible", count); }))
        return std::nullopt;
    return Driver{library, std::clamp(count, 0, deviceLimit)};
}

std::optional<Library> startNvml(Channel& channel, bool tolerant) {
    auto nvml = loadNvml(channel);
    if (nvml && tolerant)
        nvml = nvml->tolerant();
    if (!nvml || !nvml->call(CULPRIT_FUNCTION(nvmlInit_v2), {}))
        return std::nullopt;
    Text version;
    if (nvml->call(CULPRIT_FUNCTION(nvmlSystemGetDriverVersion), {version.data(), Text::capacity},
                   [&] { return version.string(); }))
        channel.send(Fact{"driver", say("Driver"), version.string()});
    return nvml;
}

std::optional<Gpu> Gpu::identify(Channel& channel, const Library& driver, int ordinal) {
    Gpu gpu{.driver = driver.on(ordinal), .ordinal = ordinal};
    if (!gpu.driver.call(CULPRIT_FUNCTION(cuDeviceGet), {&gpu.device, ordinal}))
        return std::nullopt;

    Text name;
    gpu.driver.call(CULPRIT_FUNCTION(cuDeviceGetName), {name.data(), Text::capacity, gpu.device},
                    [&] { return name.string(); });
    gpu.name = name.string();
    std::string description = gpu.name.empty() ? "unnamed" : gpu.name;
    const auto attribute = [&](CUdevice_attribute which, const char* label, int& value) {
        return gpu.driver.call(CULPRIT_FUNCTION(cuDeviceGetAttribute), {&value, which, gpu.device},
                               [&] { return std::format("{} {}", label, value); });
    };
    int major = 0;
    int minor = 0;
    if (attribute(CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR, "major capability", major) &&
        attribute(CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR, "minor capability", minor)) {
        gpu.capability = std::clamp(major, 0, 99) * 10 + std::clamp(minor, 0, 9);
        description += std::format(", sm_{}", gpu.capability);
        channel.send(Fact{"compute-capability", say("Compute capability"),
                          std::format("{}.{}, sm_{}", major, minor, gpu.capability)});
    }
    Text bus;
    if (gpu.driver.call(CULPRIT_FUNCTION(cuDeviceGetPCIBusId), {bus.data(), Text::capacity, gpu.device},
                        [&] { return bus.string(); })) {
        gpu.bus = bus.string();
        description += ", bus " + gpu.bus;
    }
    channel.send(Fact{"gpu", say("Device {}", ordinal), description});
    return gpu;
}

bool Gpu::startContext(Channel& channel) {
    if (!driver.call(CULPRIT_FUNCTION(cuDevicePrimaryCtxRetain), {&context, device}) || !makeCurrent() ||
        !measureMemory())
        return false;
    channel.send(Fact{"memory", say("Device {} memory", ordinal),
                      std::format("{} of {} free", sizeText(free), sizeText(total))});
    return true;
}

bool Gpu::measureMemory() {
    return driver.call(CULPRIT_FUNCTION(cuMemGetInfo_v2), {&free, &total},
                       [&] { return std::format("{} of {} free", sizeText(free), sizeText(total)); });
}

bool Gpu::makeCurrent() const {
    return driver.call(CULPRIT_FUNCTION(cuCtxSetCurrent), {context});
}

bool Gpu::synchronize() const {
    return driver.call(CULPRIT_FUNCTION(cuCtxSynchronize), {});
}

std::optional<CUdeviceptr> Gpu::allocate(std::size_t bytes) const {
    CUdeviceptr memory = 0;
    if (!driver.call(CULPRIT_FUNCTION(cuMemAlloc_v2), {&memory, bytes}, [&] { return sizeText(bytes); }))
        return std::nullopt;
    return memory;
}

bool Gpu::release(CUdeviceptr memory) const {
    return driver.call(CULPRIT_FUNCTION(cuMemFree_v2), {memory});
}

bool Gpu::download(void* destination, CUdeviceptr source, std::size_t bytes) const {
    return driver.call(CULPRIT_FUNCTION(cuMemcpyDtoH_v2), {destination, source, bytes});
}

} // namespace culprit::probe
