#include "probes/protocol/vocabulary.h"
#include "probes/worker/kernels.h"
#include "probes/worker/probes/probes.h"
#include "probes/worker/say.h"
#include "probes/worker/text.h"
#include <format>

namespace culprit::probe {
namespace {

/// Left for the driver's own needs.
constexpr std::size_t headroom = 256 * mebibyte;
/// Each with its complement, so that every bit holds both values.
constexpr std::array seeds{0U, ~0U, 0xAAAAAAAAU, ~0xAAAAAAAAU, 0x3C96E187U, ~0x3C96E187U};

/// Reads what the GPU has counted since the driver was loaded, and gives its uncorrected errors. A GPU without ECC
/// counts nothing.
std::optional<unsigned long long> readCounters(const Bench& bench) {
    if (!bench.nvml)
        return std::nullopt;
    const Library& nvml = *bench.nvml;
    if (nvmlEnableState_t pending = NVML_FEATURE_DISABLED;
        nvml.call(CULPRIT_FUNCTION(nvmlDeviceGetRetiredPagesPendingStatus), {bench.nvmlDevice, &pending}) &&
        pending != NVML_FEATURE_DISABLED)
        bench.check("check the retired pages", false, "bad pages wait for a reset to be retired");

    unsigned corrected = 0;
    unsigned uncorrected = 0;
    unsigned pending = 0;
    unsigned failed = 0;
    if (nvml.call(CULPRIT_FUNCTION(nvmlDeviceGetRemappedRows),
                  {bench.nvmlDevice, &corrected, &uncorrected, &pending, &failed},
                  [&] {
                      return std::format("{} after corrected errors, {} after uncorrected ones", corrected,
                                         uncorrected);
                  }) &&
        (pending != 0 || failed != 0))
        bench.check("check the remapped rows", false,
                    failed != 0 ? "a bad row could not be remapped" : "a bad row waits for a reset to be remapped");

    unsigned long long count = 0;
    const auto ask = [&](nvmlMemoryErrorType_t type, const char* label) {
        return nvml.call(CULPRIT_FUNCTION(nvmlDeviceGetTotalEccErrors),
                         {bench.nvmlDevice, type, NVML_VOLATILE_ECC, &count},
                         [&] { return std::format("{}{}", count, label); });
    };
    if (ask(NVML_MEMORY_ERROR_TYPE_CORRECTED, " corrected") && ask(NVML_MEMORY_ERROR_TYPE_UNCORRECTED, " uncorrected"))
        return count;
    return std::nullopt;
}

void writeAndRead(Trial& trial, Bench& bench, const Kernels& kernels) {
    const std::size_t most = trial.bytes("bytes");
    const auto blocks = fillMemory(bench.gpu, headroom, most != 0 ? most : bench.gpu.total);
    std::size_t bytes = 0;
    for (const Block& block : blocks.value_or(std::vector<Block>()))
        bytes += block.bytes;
    if (bytes == 0)
        return;
    for (const unsigned seed : seeds) {
        const auto wrong = kernels.countMismatches(*blocks, seed);
        if (!wrong ||
            !bench.check(steps::result, *wrong == 0, std::format("{} words are wrong in {}", *wrong, sizeText(bytes))))
            return;
    }
    trial.channel.send(Fact{"tested", say("Device {} tested", bench.gpu.ordinal), sizeText(bytes)});
}

} // namespace

void memoryPatternProbe(Trial& trial) {
    auto bench = Bench::setUp(trial);
    if (!bench)
        return;
    const auto before = readCounters(*bench);
    if (before > 0ULL)
        bench->check("check the ECC counters", false,
                     std::format("{} uncorrected errors since the driver was loaded", *before));
    const auto kernels = provenKernels(*bench);
    if (!kernels || !bench->permits(Hazard::filling))
        return;
    writeAndRead(trial, *bench, *kernels);
    if (const auto after = readCounters(*bench); before && after)
        bench->check("check the ECC counters", *after <= *before,
                     std::format("{} new uncorrected errors", *after - std::min(*before, *after)));
}

} // namespace culprit::probe
