// A CUDA program that fails in the way that its argument names, and reports it as such programs do.
#undef NDEBUG
#include <cassert>
#include <cstdio>
#include <cstdlib>
#include <string>

#define CHECK(call) check(call, #call, __LINE__)

namespace {

void check(cudaError_t error, const char* call, int line) {
    if (error == cudaSuccess)
        return;
    std::fprintf(stderr, "CUDA error at crash.cu:%d code=%d(%s) \"%s\"\n", line, error, cudaGetErrorName(error), call);
    std::exit(EXIT_FAILURE);
}

/// As in much research code: the bare message, and on it goes.
void mention(cudaError_t error) {
    if (error != cudaSuccess)
        std::fprintf(stderr, "%s\n", cudaGetErrorString(error));
}

__global__ void store(float* values, size_t index, size_t size) {
    assert(index < size);
    values[index] = 1;
}

} // namespace

int main(int argc, char** argv) {
    const std::string fault = argc > 1 ? argv[1] : "";
    constexpr size_t far = size_t{1} << 44;
    float host[16] = {};
    float* values = nullptr;

    CHECK(cudaSetDevice(fault == "choose-absent-device" ? 1000 : 0));
    if (fault == "ignore-failed-allocation") {
        mention(cudaMalloc(&values, far));
        mention(cudaMemcpy(values, host, sizeof host, cudaMemcpyHostToDevice));
        cudaGetLastError();
    } else {
        CHECK(cudaMalloc(&values, fault == "allocate-too-much" ? far : sizeof host));
    }
    const size_t index = fault == "write-out-of-bounds" ? far / 8 : fault == "fail-assertion" ? far : 0;
    store<<<1, fault == "launch-too-many-threads" ? 4096 : 1>>>(values, index, far);
    CHECK(cudaGetLastError());
    CHECK(cudaDeviceSynchronize());
    std::puts("done");
}
