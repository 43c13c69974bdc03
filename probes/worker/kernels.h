#pragma once

#include "probes/worker/ballast.h"

namespace culprit::probe {

/// kernels.ptx with other directives; an empty one stays as it is.
std::string restampedPtx(std::string_view version, std::string_view target);
/// Has the driver compile it. What the compiler complains of is printed.
std::optional<CUmodule> loadModule(const Gpu& gpu, const std::string& ptx);

/// The kernels of kernels.ptx, on the current device.
class Kernels {
public:
    static std::optional<Kernels> load(const Gpu& gpu);

    /// Launches, and does not wait.
    bool fill(Block block, unsigned seed) const;
    bool checkIndex(unsigned index, unsigned bound) const;

    /// Writes a pattern to all the blocks and then reads it back. Gives the number of words that differ.
    std::optional<unsigned> countMismatches(std::span<const Block> blocks, unsigned seed) const;

private:
    explicit Kernels(const Gpu& gpu) : m_gpu(&gpu) {}

    int launch(CUfunction kernel, unsigned threads, std::vector<void*> parameters) const;
    int launchOver(CUfunction kernel, Block block, unsigned seed) const;

    const Gpu* m_gpu;
    CUfunction m_fill = nullptr;
    CUfunction m_verify = nullptr;
    CUfunction m_checkIndex = nullptr;
    CUdeviceptr m_counter = 0;
};

/// Loads the kernels and shows on a small block that they work.
std::optional<Kernels> provenKernels(const Bench& bench);

} // namespace culprit::probe
