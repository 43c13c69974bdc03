#pragma once

#include "probes/worker/trial.h"

/// The probes make calls and report them. What the calls show is decided in probes/runner.
namespace culprit::probe {

/// Takes stock of the driver and the devices, and starts CUDA on each as a program does before its first kernel.
void probeInit(Trial& trial);
/// One allocation, and then the same with less and less memory free.
void probeMemory(Trial& trial);
/// Goes on with the null pointer of an allocation that failed.
void probeUncheckedAllocation(Trial& trial);
/// cuDNN's search for a convolution algorithm, and then the same with less and less memory free.
void probeConvolution(Trial& trial);
/// cuDNN's batch normalisation with several epsilons.
void probeBatchNorm(Trial& trial);
/// Loads our kernels, and then the same stamped as the log's were.
void probeArchitecture(Trial& trial);
/// Fails an assertion in a kernel, and then asks cuBLAS for a handle.
void probeDeviceAssert(Trial& trial);
/// One matrix product, whose result is checked.
void probeCublas(Trial& trial);
/// Writes and reads patterns over the free memory, between two readings of the error counters.
void probeMemoryPattern(Trial& trial);
/// Copies between each pair of devices, and sums over all of them with NCCL.
void probePeer(Trial& trial);

/// cublasCreate alone.
void createCublasHandle(Trial& trial, int device);

} // namespace culprit::probe
