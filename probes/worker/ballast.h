#pragma once

#include "probes/worker/bench.h"

namespace culprit::probe {

struct Block {
    CUdeviceptr memory = 0;
    std::size_t bytes = 0;
};

/// Allocates blocks, as one step, until no more than `headroom` is free or `most` is held. They go with the process.
/// Only for a caller that has passed Bench::permits.
std::optional<std::vector<Block>> fillMemory(Gpu& gpu, std::size_t headroom, std::size_t most = ~std::size_t{0});

/// Passes the gate, and then tries `work` with each of the `headrooms` that is less than is free, largest first. It
/// ends when `work` gives false, and after a few seconds. All its steps are marked as injected.
void sweepHeadroom(Trial& trial, Bench& bench, std::vector<std::size_t> headrooms, const std::function<bool()>& work);

} // namespace culprit::probe
