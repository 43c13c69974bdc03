#include "probes/worker/nvidia.h"

#include "probes/worker/machine.h"
#include "probes/worker/nccl_api.h"
#include "probes/worker/say.h"
#include "probes/worker/search.h"
#include "probes/worker/text.h"

#include <algorithm>
#include <cuda_runtime_api.h>
#include <dlfcn.h>
#include <format>
#include <library_types.h>

namespace culprit::probe {
namespace {

/// What a library says of one of its own codes; empty if it says nothing.
template <typename Code>
std::string ask(const Library& library, Function<const char*(Code)> function, int code) {
    const auto address = library.find(function);
    const char* answer = address != nullptr ? address(static_cast<Code>(code)) : nullptr;
    return answer != nullptr ? answer : "";
}

/// The runtime names its own errors, which also undoes their renumbering in CUDA 10.1.
Status runtimeStatus(const Library& runtime, int code) {
    const std::string name = ask(runtime, CULPRIT_FUNCTION(cudaGetErrorName), code);
    if (!name.starts_with("cudaError"))
        return {.name = std::format("cudaError_t {}", code)};
    return {.name = name, .canonicalName = name, .meaning = ask(runtime, CULPRIT_FUNCTION(cudaGetErrorString), code)};
}

/// So does cuDNN, which renumbered them in version 9.
Status cudnnStatus(const Library& cudnn, int code) {
    const std::string name = ask(cudnn, Function<const char*(int)>{"cudnnGetErrorString"}, code);
    if (!name.starts_with("CUDNN_STATUS_"))
        return {.name = std::format("cudnnStatus_t {}", code)};
    return {.name = name, .canonicalName = name};
}

/// cuBLAS has named its own only since 11.4.
Status cublasStatus(const Library&, int code) {
    static constexpr std::pair<int, const char*> names[] = {
        {1, "NOT_INITIALIZED"}, {3, "ALLOC_FAILED"},   {7, "INVALID_VALUE"},
        {8, "ARCH_MISMATCH"},   {11, "MAPPING_ERROR"}, {13, "EXECUTION_FAILED"},
        {14, "INTERNAL_ERROR"}, {15, "NOT_SUPPORTED"}, {16, "LICENSE_ERROR"}};
    for (const auto& [number, name] : names)
        if (number == code)
            return {.name = std::format("CUBLAS_STATUS_{}", name),
                    .canonicalName = std::format("CUBLAS_STATUS_{}", name)};
    return {.name = std::format("cublasStatus_t {}", code)};
}

Status ncclStatus(const Library& nccl, int code) {
    static constexpr std::array names{"ncclUnhandledCudaError", "ncclSystemError",  "ncclInternalError",
                                      "ncclInvalidArgument",    "ncclInvalidUsage", "ncclRemoteError",
                                      "ncclInProgress",         "ncclTimeout"};
    if (code < 1 || code > std::ssize(names))
        return {.name = std::format("ncclResult_t {}", code)};
    const char* name = names[static_cast<std::size_t>(code - 1)];
    return {.name = name, .canonicalName = name, .meaning = ask(nccl, CULPRIT_FUNCTION(ncclGetErrorString), code)};
}

std::optional<Library> load(const Trial& trial, const Wanted& wanted, Library::Decoder decoder,
                            const std::function<void(const std::string&)>& prepare = {}) {
    return Library::load(trial.channel, wanted.stem.substr(0, wanted.stem.find('.')),
                         candidatesFor(wanted, trial.chosenFolders), decoder, prepare);
}

/// cuDNN and cuBLAS open their parts by bare name, which finds what is loaded already before any search path.
void preload(const Trial& trial, const std::vector<std::string>& folders, std::initializer_list<const char*> patterns) {
    for (const char* pattern : patterns) {
        for (const std::string& folder : folders) {
            const std::vector<std::string> files = matching(folder, pattern);
            if (files.empty())
                continue;
            Step step = trial.channel.announce("preload " + files[0].substr(files[0].rfind('/') + 1));
            const bool loaded = ::dlopen(files[0].c_str(), RTLD_LAZY | RTLD_LOCAL) != nullptr;
            step.state = loaded ? Step::State::succeeded : Step::State::unavailable;
            step.detail = loaded ? files[0] : ::dlerror();
            trial.channel.send(step);
            break;
        }
    }
}

/// Of the libcudnn that was loaded.
std::string cudnnFolder() {
    for (const std::string& file : loadedFiles())
        if (const std::size_t name = file.rfind("/libcudnn.so"); name != std::string::npos)
            return file.substr(0, name);
    return {};
}

/// As the frameworks do with the cuBLAS beside their cuDNN, which is on no search path.
void preloadCublas(const Trial& trial, int cudaMajor) {
    std::vector<std::string> folders = trial.chosenFolders;
    folders.push_back(cudnnFolder() + "/../../cublas/lib");
    folders.push_back(std::format("{}/../../cu{}/lib", cudnnFolder(), cudaMajor));
    preload(trial, folders,
            {std::format("/libcublasLt.so.{}", cudaMajor).c_str(), std::format("/libcublas.so.{}", cudaMajor).c_str()});
}

/// As the frameworks do: LD_LIBRARY_PATH would win over a wheel's own folder, and mix two versions.
void preloadCublasLt(const Trial& trial, const std::string& cublas) {
    const std::size_t name = cublas.rfind("/libcublas.so");
    if (name == std::string::npos)
        return;
    const std::string part = "libcublasLt" + cublas.substr(cublas.find(".so", name));
    const std::string own = std::format("{}/{}", cublas.substr(0, name), part);
    if (::dlopen(own.c_str(), RTLD_LAZY | RTLD_LOCAL) == nullptr)
        return;
    if (const std::string other = onSearchPath(part); !other.empty() && realPath(other) != realPath(own))
        trial.channel.send(Fact{"other-copy", say("Also on LD_LIBRARY_PATH"), other});
}

void preloadOwnParts(const Trial& trial) {
    preload(trial, {cudnnFolder()},
            {"/libcudnn_graph.so.*", "/libcudnn_ops.so.*", "/libcudnn_cnn.so.*", "/libcudnn_heuristic.so.*",
             "/libcudnn_engines_precompiled.so.*", "/libcudnn_engines_runtime_compiled.so.*",
             "/libcudnn_ops_infer.so.*", "/libcudnn_ops_train.so.*", "/libcudnn_cnn_infer.so.*",
             "/libcudnn_cnn_train.so.*"});
}

/// The version that a function without a status returns, as one step; 0 if there is none.
int askVersion(const Library& library, const char* function) {
    int version = 0;
    const auto call = [&] {
        const auto address = library.find(Function<std::size_t()>{function});
        version = address != nullptr ? static_cast<int>(address()) : 0;
        return address != nullptr ? 0 : Library::absent;
    };
    library.attempt(function, call, [&] { return std::to_string(version); });
    return version;
}

} // namespace

std::optional<Library> loadDriver(Channel& channel) {
    const std::string file = driverFile("libcuda.so.1");
    return Library::load(channel, "libcuda", {&file, 1}, [](const Library&, int code) { return driverStatus(code); });
}

std::optional<Library> loadNvml(Channel& channel) {
    const std::string file = driverFile("libnvidia-ml.so.1");
    return Library::load(channel, "libnvidia-ml", {&file, 1},
                         [](const Library&, int code) { return nvmlStatus(code); });
}

std::optional<Library> loadRuntime(const Trial& trial) {
    // A Toolkit that no program would find can be newer than the driver, and that is no fault of the machine.
    return load(trial,
                {"libcudart.so",
                 {".13", ".12", ".11.0", ".10.2", ".10.1", ".10.0", ".9.2", ".9.1", ".9.0", ".8.0", ""},
                 trial.invocation.runtime,
                 trial.newestCuda,
                 false},
                runtimeStatus);
}

std::optional<Library> loadNccl(const Trial& trial) {
    auto nccl = load(trial, {"libnccl.so", {".2"}}, ncclStatus);
    int version = 0;
    const auto dotted = [&] { // 2.8.4 is 2804, and 2.9.6 is 20906
        const int major = version >= 10000 ? 10000 : 1000;
        return std::format("{}.{}.{}", version / major, version % major / 100, version % 100);
    };
    if (nccl && nccl->call(CULPRIT_FUNCTION(ncclGetVersion), {&version}, dotted))
        trial.channel.send(Fact{"nccl", "NCCL", dotted()});
    return nccl;
}

std::optional<Library> loadCublas(const Trial& trial) {
    auto cublas = load(trial,
                       {"libcublas.so",
                        {".13", ".12", ".11", ".10", ".10.0", ".9.2", ".9.1", ".9.0", ".8.0"},
                        trial.invocation.runtime,
                        trial.newestCuda},
                       cublasStatus, [&](const std::string& file) { preloadCublasLt(trial, file); });
    if (!cublas)
        return std::nullopt;
    constexpr Function<int(libraryPropertyType, int*)> property{"cublasGetProperty"};
    int major = 0;
    int minor = 0;
    if (cublas->call(property, {MAJOR_VERSION, &major}) && cublas->call(property, {MINOR_VERSION, &minor})) {
        trial.channel.send(Fact{"cublas", "cuBLAS", std::format("{}.{}", major, minor)});
        trial.channel.send(Fact{"library-cuda", say("cuBLAS's CUDA"), std::to_string(major)});
    }
    return cublas;
}

std::optional<Library> loadCudnn(const Trial& trial, int oldestMajor) {
    Wanted wanted{"libcudnn.so", {".9", ".8", ".7", ".6", ".5"}, trial.invocation.cudnn};
    wanted.versions.resize(static_cast<std::size_t>(10 - oldestMajor));
    auto library = load(trial, wanted, cudnnStatus);
    if (!library)
        return std::nullopt;
    if (trial.input("one-copy") == "yes")
        preloadOwnParts(trial);

    const int version = askVersion(*library, "cudnnGetVersion");
    const int unit = version >= 90000 ? 10000 : 1000;
    if (version > 0)
        trial.channel.send(
            Fact{"cudnn", "cuDNN", std::format("{}.{}.{}", version / unit, version % unit / 100, version % 100)});
    if (const int cuda = askVersion(*library, "cudnnGetCudartVersion"); cuda > 0) {
        trial.channel.send(Fact{"library-cuda", say("cuDNN's CUDA"), versionText(cuda)});
        preloadCublas(trial, cuda / 1000);
    }
    return library;
}

void reportBuiltWithout(const Trial& trial, const std::string& name) {
    trial.channel.report("load " + name, {}, Step::State::unavailable, "culprit-probe was built without its headers");
}

} // namespace culprit::probe
