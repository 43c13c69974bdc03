// One library stands in for libcuda, libnvidia-ml, libcudart, libcudnn, libcublas and libnccl, on a machine with two
// healthy GPUs. A variable named after a function, or after a function and a device, makes it misbehave:
//
//     FAKE_cuInit=999  FAKE_cuDevicePrimaryCtxRetain_1=hang
//
// The value is an error code, or one of the words in misbehave(). Variables in capitals describe the machine:
//
//     FAKE_DEVICES  FAKE_MEMORY (MiB)  FAKE_TAKEN (MiB, by others)  FAKE_CAPABILITY  FAKE_MPS  FAKE_INTEGRATED
//     FAKE_COMPUTING  FAKE_DRAWING (other processes)  FAKE_ECC  FAKE_BAD_CELL  FAKE_BAD_LINK  FAKE_BAD_PRODUCT
//     FAKE_CUDNN (its version number)  FAKE_CUBLAS (its major version)  FAKE_CUDNN_PART (a file that cuDNN opens)
//
// Any of them can be for one device, as above, or for one of Slurm's nodes: FAKE_cuInit_node2.
#pragma once

#include <cstdio>
#include <string>

namespace culprit::fake {

/// Null if it is not set.
const char* variable(const std::string& name, int device = -1);
int setting(const char* name, int standard, int device = -1);

/// The code that the function is to give, once it has misbehaved as it was told.
int scripted(const std::string& function, int device = -1);

/// Like a stub, it leaves the output unset after an error.
template <typename Code, typename Value>
Code answer(const char* function, Value* output, std::type_identity_t<Value> value, int device = -1) {
    const int code = scripted(function, device);
    if (code == 0)
        *output = value;
    return static_cast<Code>(code);
}

template <typename Code>
Code answerText(const char* function, char* output, std::size_t size, const std::string& text) {
    const int code = scripted(function);
    if (code == 0)
        std::snprintf(output, size, "%s", text.c_str());
    return static_cast<Code>(code);
}

} // namespace culprit::fake
