#include "probes/worker/kernels.h"

#include "probes/protocol/vocabulary.h"
#include "probes/worker/text.h"
#include "ptx.h"

#include <algorithm>
#include <cstdio>
#include <format>

namespace culprit::probe {
namespace {

constexpr unsigned threadsPerBlock = 256;

void restamp(std::string& ptx, const std::string& directive, std::string_view value) {
    const std::size_t start = ptx.find(directive) + directive.size();
    if (!value.empty())
        ptx.replace(start, ptx.find('\n', start) - start, value);
}

} // namespace

std::string restampedPtx(std::string_view version, std::string_view target) {
    std::string ptx = kernelsPtx;
    restamp(ptx, "\n.version ", version);
    restamp(ptx, "\n.target ", target);
    return ptx;
}

std::optional<CUmodule> loadModule(const Gpu& gpu, const std::string& ptx) {
    std::array<char, 1024> complaints{};
    std::array options{CU_JIT_ERROR_LOG_BUFFER, CU_JIT_ERROR_LOG_BUFFER_SIZE_BYTES};
    std::array<void*, 2> values{complaints.data(), pointerTo(complaints.size() - 1)}; // a number is passed as a pointer
    CUmodule module = nullptr;
    if (gpu.driver.call(CULPRIT_FUNCTION(cuModuleLoadDataEx),
                        {&module, ptx.c_str(), options.size(), options.data(), values.data()}))
        return module;
    if (complaints[0] != '\0')
        std::puts(complaints.data());
    return std::nullopt;
}

std::optional<Kernels> Kernels::load(const Gpu& gpu) {
    const auto module = loadModule(gpu, kernelsPtx);
    Kernels kernels(gpu);
    const auto find = [&](CUfunction& kernel, const char* name) {
        return gpu.driver.call(CULPRIT_FUNCTION(cuModuleGetFunction), {&kernel, *module, name}, [&] { return name; });
    };
    if (!module || !find(kernels.m_fill, "fill") || !find(kernels.m_verify, "verify") ||
        !find(kernels.m_checkIndex, "check_index"))
        return std::nullopt;
    kernels.m_counter = gpu.allocate(sizeof(unsigned)).value_or(0);
    return kernels.m_counter != 0 ? std::optional(kernels) : std::nullopt;
}

int Kernels::launch(CUfunction kernel, unsigned threads, std::vector<void*> parameters) const {
    const unsigned blocks = (threads + threadsPerBlock - 1) / threadsPerBlock;
    return m_gpu->driver.invoke(
        CULPRIT_FUNCTION(cuLaunchKernel),
        {kernel, blocks, 1, 1, std::min(threads, threadsPerBlock), 1, 1, 0, nullptr, parameters.data(), nullptr});
}

int Kernels::launchOver(CUfunction kernel, Block block, unsigned seed) const {
    auto words = static_cast<unsigned>(block.bytes / sizeof(unsigned));
    CUdeviceptr counter = m_counter; // the driver reads only as many parameters as the kernel has
    return words == 0 ? 0 : launch(kernel, words, {&block.memory, &words, &seed, &counter});
}

bool Kernels::fill(Block block, unsigned seed) const {
    return m_gpu->driver.attempt("cuLaunchKernel (fill)", [&] { return launchOver(m_fill, block, seed); });
}

bool Kernels::checkIndex(unsigned index, unsigned bound) const {
    return m_gpu->driver.attempt(
        "cuLaunchKernel (check_index)", [&] { return launch(m_checkIndex, 1, {&index, &bound}); },
        [&] { return std::format("index {}, size {}", index, bound); });
}

std::optional<unsigned> Kernels::countMismatches(std::span<const Block> blocks, unsigned seed) const {
    const auto overAll = [&](const char* step, CUfunction kernel) {
        return m_gpu->driver.attempt(step, [&] {
            int code = 0;
            // Each block has a pattern of its own, which shows up two blocks that share their cells.
            for (unsigned index = 0; index < blocks.size() && code == 0; ++index)
                code = launchOver(kernel, blocks[index], seed ^ (index * 0x9E3779B1U));
            return code;
        });
    };
    unsigned mismatches = 0;
    if (!m_gpu->driver.call(CULPRIT_FUNCTION(cuMemsetD32_v2), {m_counter, 0, 1}) ||
        !overAll("cuLaunchKernel (fill)", m_fill) || !overAll("cuLaunchKernel (verify)", m_verify) ||
        !m_gpu->synchronize() || !m_gpu->download(&mismatches, m_counter, sizeof mismatches))
        return std::nullopt;
    return mismatches;
}

std::optional<Kernels> provenKernels(const Bench& bench) {
    constexpr unsigned seed = 0x5EED0000;
    std::array<unsigned, 1000> words{};
    const auto kernels = Kernels::load(bench.gpu);
    const auto memory = kernels ? bench.gpu.allocate(sizeof words) : std::nullopt;
    if (!memory || !kernels->fill({*memory, sizeof words}, seed) || !bench.gpu.synchronize() ||
        !bench.gpu.download(words.data(), *memory, sizeof words))
        return std::nullopt;
    unsigned wrong = 0;
    for (unsigned index = 0; index < words.size(); ++index)
        wrong += words[index] != (seed ^ index) ? 1 : 0;
    return bench.check(steps::result, wrong == 0, std::format("{} of {} words are wrong", wrong, words.size()))
               ? kernels
               : std::nullopt;
}

} // namespace culprit::probe
