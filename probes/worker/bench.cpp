#include "probes/worker/bench.h"

#include "probes/protocol/vocabulary.h"
#include "probes/worker/machine.h"
#include "probes/worker/nvidia.h"
#include "probes/worker/say.h"
#include "probes/worker/text.h"

#include <algorithm>

#include <format>

namespace culprit::probe {
namespace {

/// CU_DEVICE_ATTRIBUTE_MPS_ENABLED, which older headers and drivers lack.
constexpr int mpsAttribute = 133;
/// About what the probe's context has taken anyway.
constexpr std::size_t sharedAllowance = 256 * mebibyte;

/// More than a context of our own takes, and than Windows keeps for its desktop. It gives away the users that a
/// container hides from NVML.
std::size_t ownUseLimit() {
    return (isWsl() ? 4096 : 1536) * mebibyte;
}

std::optional<int> ordinalOnBus(const Driver& driver, std::string bus) {
    if (!bus.contains('.'))
        bus += ".0"; // the kernel's log leaves the function out
    CUdevice wanted = 0;
    if (!driver.library.tolerant().call(CULPRIT_FUNCTION(cuDeviceGetByPCIBusId), {&wanted, bus.c_str()}))
        return std::nullopt;
    for (int ordinal = 0; ordinal < driver.deviceCount; ++ordinal)
        if (CUdevice device = 0;
            driver.library.call(CULPRIT_FUNCTION(cuDeviceGet), {&device, ordinal}) && device == wanted)
            return ordinal;
    return std::nullopt;
}

int chooseDevice(Trial& trial, const Driver& driver) {
    if (trial.invocation.device)
        return *trial.invocation.device;
    if (const std::string named = trial.input("device"); named != "all") {
        const auto ordinal = named.contains(':') ? ordinalOnBus(driver, named) : trial.numbers("device").front();
        if (ordinal && *ordinal < driver.deviceCount)
            return *ordinal;
        trial.channel.send(Fact{"absent-device", say("Not on this machine"), "device " + named});
    }
    trial.wanted = driver.deviceCount;
    return trial.number;
}

} // namespace

std::optional<Bench> Bench::setUp(Trial& trial) {
    const auto library = loadDriver(trial.channel);
    const auto driver = library ? startDriver(trial, *library) : std::nullopt;
    auto gpu = driver ? Gpu::identify(trial.channel, *library, chooseDevice(trial, *driver)) : std::nullopt;
    if (!gpu)
        return std::nullopt;
    if (gpu->capability > 0 && gpu->capability < 75) // CUDA 13 has no code for these
        trial.newestCuda = std::min(trial.newestCuda.value_or(12), 12);
    Bench bench(trial, std::move(*gpu));
    // Before there is a context of our own, because in a container NVML's process numbers are not ours.
    bench.countOtherUsers();
    if (!bench.gpu.startContext(trial.channel))
        return std::nullopt;
    bench.m_usedAtStart = bench.gpu.total - std::min(bench.gpu.free, bench.gpu.total);
    return bench;
}

void Bench::countOtherUsers() {
    const auto started = startNvml(m_trial->channel, true);
    // By bus, since NVML numbers the GPUs in its own way.
    if (!started || !started->on(gpu.ordinal)
                         .call(CULPRIT_FUNCTION(nvmlDeviceGetHandleByPciBusId_v2), {gpu.bus.c_str(), &nvmlDevice}))
        return;
    nvml = started->on(gpu.ordinal);
    const auto count = [&](auto function) -> std::optional<unsigned> {
        std::array<nvmlProcessInfo_v1_t, 512> processes{};
        unsigned number = processes.size();
        if (!nvml->call(function, {nvmlDevice, &number, processes.data()},
                        [&] { return std::format("{} processes", number); }))
            return std::nullopt;
        for (const auto& [pid, used] : std::span(processes).first(std::min(number, 8U)))
            m_trial->channel.send(Fact{"process", say("Also on device {}", gpu.ordinal),
                                       std::format("process {}{}", pid, used != ~0ULL ? ", " + sizeText(used) : "")});
        return number;
    };
    m_computing = count(CULPRIT_FUNCTION(nvmlDeviceGetComputeRunningProcesses));
    m_drawing = count(CULPRIT_FUNCTION(nvmlDeviceGetGraphicsRunningProcesses));
}

std::optional<int> Bench::attribute(int number, const char* label) const {
    int value = 0;
    if (!gpu.driver.tolerant().call(CULPRIT_FUNCTION(cuDeviceGetAttribute),
                                    {&value, static_cast<CUdevice_attribute>(number), gpu.device},
                                    [&] { return std::format("{} {}", label, value); }))
        return std::nullopt;
    return value;
}

std::pair<std::string_view, std::string> Bench::refusal(Hazard hazard) const {
    if (!m_trial->invocation.consent)
        return {refusals::noConsent, ""};
    if (const auto mps = attribute(mpsAttribute, "MPS"); mps ? *mps != 0 : showsMpsServer())
        return {refusals::mps, ""};
    if (m_computing > 0U)
        return {refusals::shared, std::format("{} other processes compute on it", *m_computing)};
    if (isIntegrated()) // the host's use counts as its own
        return {hazard != Hazard::faulting ? refusals::integrated : "", ""};
    if (m_usedAtStart > ownUseLimit())
        return {refusals::shared, std::format("{} are in use", sizeText(m_usedAtStart))};
    if (hazard == Hazard::faulting) // outside MPS, a fault ends only its own context
        return {};
    if (isWsl()) // Windows moves the desktop's memory out of the way
        return {hazard == Hazard::exhausting ? refusals::spills : "", ""};
    if (m_drawing > 0U)
        return {refusals::shared, std::format("{} other processes draw with it", *m_drawing)};
    return {m_computing && m_drawing ? "" : refusals::usersUnknown, ""};
}

bool Bench::permits(Hazard hazard) const {
    auto [status, detail] = refusal(hazard);
    m_trial->channel.report(steps::safety, gpu.ordinal,
                            status.empty() ? Step::State::succeeded : Step::State::unavailable, std::move(detail),
                            status);
    return status.empty();
}

bool Bench::permitsTaking(std::size_t bytes) const {
    if (bytes > gpu.free)
        return (!isWsl() && !isIntegrated()) || permits(Hazard::exhausting);
    return bytes <= (isShared() ? sharedAllowance : gpu.free / 2) || permits(Hazard::filling);
}

bool Bench::permitsTakingAll() const {
    return (m_trial->invocation.consent && gpu.free <= sharedAllowance && !isWsl() && !isIntegrated()) ||
           permits(Hazard::exhausting);
}

bool Bench::isIntegrated() const {
    return attribute(CU_DEVICE_ATTRIBUTE_INTEGRATED, "integrated").value_or(0) != 0;
}

bool Bench::isShared() const {
    return m_computing > 0U || m_usedAtStart > ownUseLimit();
}

bool Bench::check(std::string_view what, bool passed, std::string detail) const {
    m_trial->channel.report(what, gpu.ordinal, passed ? Step::State::succeeded : Step::State::failed,
                            std::move(detail));
    return passed;
}

} // namespace culprit::probe
