#pragma once

#include "probes/worker/library.h"

// cuDNN 9 deprecates the calls that the logs are about. They are the same from version 7 on.
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"
#include <cudnn.h>

namespace culprit::probe {

/// No call may be made after this fails: some crash on a null handle.
inline std::optional<cudnnHandle_t> createCudnnHandle(const Library& cudnn) {
    cudnnHandle_t handle = nullptr;
    return cudnn.call(CULPRIT_FUNCTION(cudnnCreate), {&handle}) ? std::optional(handle) : std::nullopt;
}

} // namespace culprit::probe
