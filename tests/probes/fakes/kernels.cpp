// The driver's compiler, as far as it reads a module's stamps, and what the kernels of kernels.ptx mean.
#include "tests/probes/fakes/gpus.h"

#include <algorithm>
#include <list>

using namespace culprit::fake;

struct CUmod_st {
    std::string ptx;
};
struct CUfunc_st {
    std::string name;
};

namespace {

constexpr double newestPtx = 8.4;

template <typename Value>
Value parameter(void** parameters, int index) {
    return *static_cast<Value*>(parameters[index]);
}

void runOverWords(const std::string& kernel, std::size_t threads, void** parameters) {
    const auto start = parameter<CUdeviceptr>(parameters, 0);
    const auto count = static_cast<unsigned>(std::min<std::size_t>(threads, parameter<unsigned>(parameters, 1)));
    const auto seed = parameter<unsigned>(parameters, 2);
    if (!gpus().holds(start, 4UZ * count) ||
        (kernel == "verify" && !gpus().holds(parameter<CUdeviceptr>(parameters, 3), 4))) {
        gpus().pending = CUDA_ERROR_ILLEGAL_ADDRESS;
        return;
    }
    auto* words = at<unsigned>(start);
    if (kernel == "fill") {
        for (unsigned index = 0; index < count; ++index)
            words[index] = seed ^ index;
        if (const auto cell = static_cast<unsigned>(setting("BAD_CELL", -1, gpus().current)); cell < count)
            words[cell] &= ~(1U << 31U); // a bit that is stuck at 0, which only some patterns show
        return;
    }
    int wrong = 0;
    for (unsigned index = 0; index < count; ++index)
        wrong += words[index] != (seed ^ index) ? 1 : 0;
    *at<int>(parameter<CUdeviceptr>(parameters, 3)) += wrong;
    gpus().misreadWords += wrong;
}

} // namespace

CUresult cuModuleLoadDataEx(CUmodule* module, const void* image, unsigned count, CUjit_option* options, void** values) {
    static std::list<CUmod_st> modules;
    if (const CUresult code = gpus().enter(__func__))
        return code;
    const std::string ptx = static_cast<const char*>(image);
    const auto after = [&](const std::string& directive) {
        return std::stod(ptx.substr(ptx.find(directive) + directive.size()));
    };
    if (after("\n.version ") > newestPtx) {
        if (count == 2 && options[0] == CU_JIT_ERROR_LOG_BUFFER && options[1] == CU_JIT_ERROR_LOG_BUFFER_SIZE_BYTES)
            std::snprintf(static_cast<char*>(values[0]), reinterpret_cast<std::size_t>(values[1]),
                          "Unsupported .version");
        return CUDA_ERROR_UNSUPPORTED_PTX_VERSION;
    }
    if (after("\n.target sm_") > setting("CAPABILITY", 80, gpus().current))
        return CUDA_ERROR_NO_BINARY_FOR_GPU;
    *module = &modules.emplace_back(ptx);
    return CUDA_SUCCESS;
}

CUresult cuModuleGetFunction(CUfunction* function, CUmodule module, const char* name) {
    static std::list<CUfunc_st> functions;
    *function = &functions.emplace_back(name);
    return module->ptx.contains(std::string(".entry ") + name + "(") ? gpus().enter(__func__) : CUDA_ERROR_NOT_FOUND;
}

CUresult cuLaunchKernel(CUfunction function, unsigned blocks, unsigned gridY, unsigned gridZ, unsigned threads,
                        unsigned blockY, unsigned blockZ, unsigned, CUstream, void** parameters, void** extra) {
    if (const CUresult code = gpus().enter(__func__))
        return code;
    if (blocks == 0 || threads == 0 || threads > 1024 || gridY * gridZ * blockY * blockZ != 1 || extra != nullptr)
        return CUDA_ERROR_INVALID_VALUE;
    if (function->name != "check_index") {
        runOverWords(function->name, std::size_t{blocks} * threads, parameters);
    } else if (parameter<unsigned>(parameters, 0) >= parameter<unsigned>(parameters, 1)) {
        std::fputs("probe:1: probe: block: [0,0,0], thread: [0,0,0] Assertion `probe` failed.\n", stderr);
        gpus().pending = CUDA_ERROR_ASSERT;
    }
    return CUDA_SUCCESS;
}
