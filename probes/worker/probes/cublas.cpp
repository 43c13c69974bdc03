#include "probes/protocol/vocabulary.h"
#include "probes/worker/bench.h"
#include "probes/worker/nvidia.h"
#include "probes/worker/probes/probes.h"
#include "probes/worker/text.h"

#ifdef CULPRIT_WITH_CUBLAS
#include <algorithm>
#include <bit>
#include <cmath>
#include <cstring>
#include <cublas_v2.h>
#include <format>

namespace culprit::probe {
namespace {

// The header overloads this name. Until cuBLAS 11 the last argument but one was a cudaDataType.
using GemmEx = cublasStatus_t(cublasHandle_t, cublasOperation_t, cublasOperation_t, int, int, int, const void*,
                              const void*, cudaDataType, int, const void*, cudaDataType, int, const void*, void*,
                              cudaDataType, int, cublasComputeType_t, cublasGemmAlgo_t);
static_assert(requires { static_cast<GemmEx*>(cublasGemmEx); });

constexpr std::size_t mostChecked = 1024 * 1024;

/// Both matrices are filled with 1/16, and alpha is 256/k, so every element of the product is 1.
struct Type {
    std::string_view name;
    cudaDataType code;
    std::size_t size;
    unsigned sixteenth; ///< four bytes of them; twice this word is a double that is near enough
    double (*read)(const std::byte*);
};

template <typename Value>
Value valueAt(const std::byte* bytes) {
    Value value{};
    std::memcpy(&value, bytes, sizeof value);
    return value;
}

double readHalf(const std::byte* bytes) {
    const int bits = valueAt<std::uint16_t>(bytes);
    return std::ldexp(1024 + bits % 1024, bits / 1024 - 25); // a sign or a NaN gives a huge number, which is wrong too
}

constexpr std::array types{
    Type{"float", CUDA_R_32F, 4, 0x3D800000, [](const std::byte* at) { return double{valueAt<float>(at)}; }},
    Type{"double", CUDA_R_64F, 8, 0x3FB00000, valueAt<double>},
    Type{"half", CUDA_R_16F, 2, 0x2C002C00, readHalf},
    Type{"bfloat16", CUDA_R_16BF, 2, 0x3D803D80,
         [](const std::byte* at) { return double{std::bit_cast<float>(unsigned{valueAt<std::uint16_t>(at)} << 16U)}; }},
};

struct Product {
    const Type& type;
    int m;
    int n;
    int k;
    CUdeviceptr a = 0;
    CUdeviceptr b = 0;
    CUdeviceptr c = 0;

    /// Rounded up to the alignment of an allocation.
    std::size_t bytesOf(int rows, int columns) const {
        return (static_cast<std::size_t>(rows) * static_cast<std::size_t>(columns) * type.size + 255) / 256 * 256;
    }
};

std::optional<cublasHandle_t> createHandle(const Library& cublas) {
    cublasHandle_t handle = nullptr;
    return cublas.call(CULPRIT_FUNCTION(cublasCreate_v2), {&handle}) ? std::optional(handle) : std::nullopt;
}

bool allocate(const Bench& bench, Product& product) {
    const std::size_t a = product.bytesOf(product.m, product.k);
    const std::size_t b = product.bytesOf(product.k, product.n);
    const std::size_t c = product.bytesOf(product.m, product.n);
    const auto memory = bench.permitsTaking(a + b + c) ? bench.gpu.allocate(a + b + c) : std::nullopt;
    if (!memory)
        return false;
    product.a = *memory;
    product.b = product.a + a;
    product.c = product.b + b;
    return bench.gpu.driver.call(CULPRIT_FUNCTION(cuMemsetD32_v2), {*memory, product.type.sixteenth, (a + b + c) / 4});
}

bool multiply(const Library& cublas, cublasHandle_t handle, const Product& product) {
    const auto& [type, m, n, k, a, b, c] = product;
    const auto shape = [&] {
        return std::format("{} × {} × {}, {}", product.m, product.n, product.k, product.type.name);
    };
    const double alpha = 256.0 / k;
    const double beta = 0;
    const auto singleAlpha = static_cast<float>(alpha);
    const float singleBeta = 0;
    if (type.code == CUDA_R_32F)
        return cublas.call(CULPRIT_FUNCTION(cublasSgemm_v2),
                           {handle, CUBLAS_OP_N, CUBLAS_OP_N, m, n, k, &singleAlpha, static_cast<float*>(pointerTo(a)),
                            m, static_cast<float*>(pointerTo(b)), k, &singleBeta, static_cast<float*>(pointerTo(c)), m},
                           shape);
    if (type.code == CUDA_R_64F)
        return cublas.call(CULPRIT_FUNCTION(cublasDgemm_v2),
                           {handle, CUBLAS_OP_N, CUBLAS_OP_N, m, n, k, &alpha, static_cast<double*>(pointerTo(a)), m,
                            static_cast<double*>(pointerTo(b)), k, &beta, static_cast<double*>(pointerTo(c)), m},
                           shape);
    int version = 0;
    if (!cublas.call(CULPRIT_FUNCTION(cublasGetVersion_v2), {handle, &version},
                     [&] { return std::to_string(version); }))
        return false;
    // 10.2 is 10202, and 11.0 is 11000 or more.
    const auto compute = version >= 11000 ? CUBLAS_COMPUTE_32F : static_cast<cublasComputeType_t>(CUDA_R_32F);
    return cublas.call(Function<GemmEx>{"cublasGemmEx"},
                       {handle, CUBLAS_OP_N, CUBLAS_OP_N, m, n, k, &singleAlpha, pointerTo(a), type.code, m,
                        pointerTo(b), type.code, k, &singleBeta, pointerTo(c), type.code, m, compute,
                        CUBLAS_GEMM_DEFAULT},
                       shape);
}

void checkProduct(const Bench& bench, const Product& product) {
    const std::size_t count =
        std::min(mostChecked, static_cast<std::size_t>(product.m) * static_cast<std::size_t>(product.n));
    std::vector<std::byte> bytes(count * product.type.size);
    if (!bench.gpu.download(bytes.data(), product.c, bytes.size()))
        return;
    // Partial sums may be rounded to a 16-bit type.
    const double tolerance = product.type.size == 2 ? 0.1 : 0.01;
    std::size_t wrong = 0;
    for (std::size_t index = 0; index < count; ++index)
        wrong += std::abs(product.type.read(&bytes[index * product.type.size]) - 1) <= tolerance ? 0 : 1;
    bench.check(steps::result, wrong == 0, std::format("{} of {} elements are wrong", wrong, count));
}

} // namespace

void createCublasHandle(Trial& trial, int device) {
    if (const auto cublas = loadCublas(trial))
        createHandle(cublas->on(device));
}

void cublasProbe(Trial& trial) {
    const auto bench = Bench::setUp(trial);
    const auto library = loadCublas(trial);
    if (!bench || !library)
        return;
    const Library cublas = library->on(bench->gpu.ordinal);
    Product product{*std::ranges::find(types, trial.input("type"), &Type::name), trial.numbers("m").front(),
                    trial.numbers("n").front(), trial.numbers("k").front()};
    const auto handle = createHandle(cublas);
    if (handle && allocate(*bench, product) && multiply(cublas, *handle, product) && bench->gpu.synchronize())
        checkProduct(*bench, product);
}

} // namespace culprit::probe
#else
void culprit::probe::createCublasHandle(Trial& trial, int) {
    reportBuiltWithout(trial, "libcublas");
}

void culprit::probe::cublasProbe(Trial& trial) {
    reportBuiltWithout(trial, "libcublas");
}
#endif
