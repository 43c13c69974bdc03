#include "probes/worker/ballast.h"

#include "probes/protocol/vocabulary.h"
#include "probes/worker/text.h"

#include <algorithm>
#include <chrono>
#include <format>

namespace culprit::probe {
namespace {

/// The driver hands out memory in pages of this size.
constexpr std::size_t page = 2 * mebibyte;
/// Small enough for a kernel over it to be short.
constexpr std::size_t largestBlock = 512 * mebibyte;
constexpr std::size_t mostBlocks = 4096;
constexpr std::chrono::seconds longestSweep(10);

} // namespace

std::optional<std::vector<Block>> fillMemory(Gpu& gpu, std::size_t headroom, std::size_t most) {
    std::vector<Block> blocks;
    std::size_t held = 0;
    const auto fill = [&] {
        for (std::size_t limit = largestBlock;;) {
            if (const int code = gpu.driver.invoke(CULPRIT_FUNCTION(cuMemGetInfo_v2), {&gpu.free, &gpu.total}))
                return code;
            const std::size_t spare = (gpu.free - std::min(headroom, gpu.free)) / page * page;
            // Some drivers spill into the host's memory and never say no.
            const std::size_t allowed = std::min(most, gpu.total) - held;
            Block block{.bytes = std::min({spare, allowed, limit})};
            if (block.bytes == 0 || limit < page || blocks.size() == mostBlocks)
                return 0;
            const int code = gpu.driver.invoke(CULPRIT_FUNCTION(cuMemAlloc_v2), {&block.memory, block.bytes});
            if (code == CUDA_ERROR_OUT_OF_MEMORY) { // not all that is called free can be had
                limit = block.bytes / 2 / page * page;
                continue;
            }
            if (code != CUDA_SUCCESS)
                return code;
            blocks.push_back(block);
            held += block.bytes;
        }
    };
    const auto finding = [&] { return std::format("took {}, which leaves {}", sizeText(held), sizeText(gpu.free)); };
    return gpu.driver.attempt(steps::ballast, fill, finding) ? std::optional(blocks) : std::nullopt;
}

void sweepHeadroom(Trial& trial, Bench& bench, std::vector<std::size_t> headrooms, const std::function<bool()>& work) {
    trial.channel.setSetting({});
    if (!bench.permits(Hazard::exhausting))
        return;
    trial.channel.setInjected(true);
    std::ranges::sort(headrooms, std::greater());
    const auto limit = std::chrono::steady_clock::now() + longestSweep;
    std::size_t previous = bench.gpu.free;
    for (std::size_t headroom : headrooms) {
        headroom = headroom / page * page;
        if (headroom >= previous)
            continue;
        previous = headroom;
        trial.channel.setSetting(sizeText(headroom));
        if (!fillMemory(bench.gpu, headroom) || !work() || std::chrono::steady_clock::now() >= limit)
            return;
    }
}

} // namespace culprit::probe
