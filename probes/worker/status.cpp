#include "probes/worker/status.h"

#include "probes/worker/nvml_api.h"

#include <algorithm>
#include <array>
#include <cuda.h>
#include <span>

namespace culprit::probe {
namespace {

struct Row {
    int code;
    const char* name;
    const char* canonicalName;
    const char* meaning;
};

// clang-format off
#define DRIVER(name, runtimeName, meaning) Row{CUDA_ERROR_##name, "CUDA_ERROR_" #name, "cudaError" #runtimeName, meaning}
#define NVML(name, meaning) Row{NVML_ERROR_##name, "NVML_ERROR_" #name, "NVML_ERROR_" #name, meaning}
// clang-format on

/// The errors that the probes' calls can meet.
constexpr std::array driverRows{
    DRIVER(INVALID_VALUE, InvalidValue, "invalid argument"),
    DRIVER(OUT_OF_MEMORY, MemoryAllocation, "out of memory"),
    DRIVER(NOT_INITIALIZED, InitializationError, "initialization error"),
    DRIVER(DEINITIALIZED, CudartUnloading, "driver shutting down"),
    DRIVER(STUB_LIBRARY, StubLibrary, "the CUDA driver is a stub library"),
    DRIVER(DEVICE_UNAVAILABLE, DevicesUnavailable, "the device is busy or unavailable"),
    DRIVER(NO_DEVICE, NoDevice, "no CUDA-capable device is detected"),
    DRIVER(INVALID_DEVICE, InvalidDevice, "invalid device ordinal"),
    DRIVER(DEVICE_NOT_LICENSED, DeviceNotLicensed, "the device has no valid licence"),
    DRIVER(INVALID_CONTEXT, DeviceUninitialized, "invalid device context"),
    DRIVER(MAP_FAILED, MapBufferObjectFailed, "mapping of a buffer object failed"),
    DRIVER(ECC_UNCORRECTABLE, ECCUncorrectable, "uncorrectable ECC error"),
    DRIVER(CONTEXT_ALREADY_IN_USE, DeviceAlreadyInUse, "an exclusive device is in use by another thread"),
    DRIVER(NVLINK_UNCORRECTABLE, NvlinkUncorrectable, "uncorrectable NVLink error"),
#if CUDA_VERSION >= 12080
    DRIVER(CONTAINED, Contained, "a hardware error was contained"),
#endif
    DRIVER(INVALID_IMAGE, InvalidKernelImage, "the kernel image is invalid"),
    DRIVER(NO_BINARY_FOR_GPU, NoKernelImageForDevice, "no kernel image is available for this device"),
    DRIVER(INVALID_PTX, InvalidPtx, "the PTX could not be compiled"),
    DRIVER(JIT_COMPILER_NOT_FOUND, JitCompilerNotFound, "the driver's PTX compiler was not found"),
    DRIVER(UNSUPPORTED_PTX_VERSION, UnsupportedPtxVersion, "the PTX is newer than the driver"),
    DRIVER(JIT_COMPILATION_DISABLED, JitCompilationDisabled, "compiling PTX is disabled"),
    DRIVER(PEER_ACCESS_UNSUPPORTED, PeerAccessUnsupported, "these devices have no peer access"),
    DRIVER(TOO_MANY_PEERS, TooManyPeers, "too many peers"),
    DRIVER(INVALID_HANDLE, InvalidResourceHandle, "invalid resource handle"),
    DRIVER(LAUNCH_OUT_OF_RESOURCES, LaunchOutOfResources, "too many resources requested for the launch"),
    DRIVER(ASSERT, Assert, "device-side assert triggered"),
    DRIVER(HARDWARE_STACK_ERROR, HardwareStackError, "hardware stack error"),
    DRIVER(ILLEGAL_INSTRUCTION, IllegalInstruction, "illegal instruction"),
    DRIVER(MISALIGNED_ADDRESS, MisalignedAddress, "misaligned address"),
    DRIVER(INVALID_ADDRESS_SPACE, InvalidAddressSpace, "invalid address space"),
    DRIVER(INVALID_PC, InvalidPc, "invalid program counter"),
    DRIVER(SHARED_OBJECT_SYMBOL_NOT_FOUND, SharedObjectSymbolNotFound, "a shared object lacks a symbol"),
    DRIVER(SHARED_OBJECT_INIT_FAILED, SharedObjectInitFailed, "a shared object failed to initialise"),
    DRIVER(OPERATING_SYSTEM, OperatingSystem, "a call to the operating system failed"),
    DRIVER(ILLEGAL_STATE, IllegalState, "the operation cannot be performed in the present state"),
    DRIVER(NOT_FOUND, SymbolNotFound, "named symbol not found"),
    DRIVER(ILLEGAL_ADDRESS, IllegalAddress, "illegal memory access"),
    DRIVER(LAUNCH_TIMEOUT, LaunchTimeout, "the launch timed out"),
    DRIVER(LAUNCH_FAILED, LaunchFailure, "unspecified launch failure"),
    DRIVER(NOT_PERMITTED, NotPermitted, "operation not permitted"),
    DRIVER(NOT_SUPPORTED, NotSupported, "operation not supported"),
    DRIVER(SYSTEM_NOT_READY, SystemNotReady, "a service that the driver needs, such as Fabric Manager, is not ready"),
    DRIVER(SYSTEM_DRIVER_MISMATCH, SystemDriverMismatch, "the driver library does not match the kernel module"),
    DRIVER(COMPAT_NOT_SUPPORTED_ON_DEVICE, CompatNotSupportedOnDevice, "this GPU has no forward compatibility"),
    DRIVER(MPS_CONNECTION_FAILED, MpsConnectionFailed, "the MPS server cannot be reached"),
    DRIVER(MPS_RPC_FAILURE, MpsRpcFailure, "a call to the MPS server failed"),
    DRIVER(MPS_SERVER_NOT_READY, MpsServerNotReady, "the MPS server is not ready"),
    DRIVER(MPS_MAX_CLIENTS_REACHED, MpsMaxClientsReached, "the MPS server takes no more clients"),
    DRIVER(MPS_MAX_CONNECTIONS_REACHED, MpsMaxConnectionsReached, "the MPS server takes no more connections"),
    DRIVER(UNKNOWN, Unknown, "unknown error"),
};

constexpr std::array nvmlRows{
    NVML(UNINITIALIZED, "NVML is not initialised"),
    NVML(INVALID_ARGUMENT, "invalid argument"),
    NVML(NOT_SUPPORTED, "not supported on this device"),
    NVML(NO_PERMISSION, "this user may not ask"),
    NVML(NOT_FOUND, "not found"),
    NVML(INSUFFICIENT_SIZE, "the buffer is too small"),
    NVML(INSUFFICIENT_POWER, "a power cable is not attached"),
    NVML(DRIVER_NOT_LOADED, "the kernel module is not loaded, or this NVML is a stub"),
    NVML(TIMEOUT, "timed out"),
    NVML(IRQ_ISSUE, "the kernel found a problem with the GPU's interrupts"),
    NVML(LIBRARY_NOT_FOUND, "the NVML library cannot be found"),
    NVML(CORRUPTED_INFOROM, "the infoROM is corrupted"),
    NVML(GPU_IS_LOST, "the GPU has fallen off the bus"),
    NVML(RESET_REQUIRED, "the GPU needs a reset"),
    NVML(OPERATING_SYSTEM, "the operating system blocks access to the GPU"),
    NVML(LIB_RM_VERSION_MISMATCH, "the library does not match the kernel module"),
    NVML(MEMORY, "out of host memory"),
    NVML(UNKNOWN, "unknown error"),
};

Status lookUp(std::span<const Row> rows, const std::string& type, int code) {
    const auto row = std::ranges::find(rows, code, &Row::code);
    if (row == rows.end())
        return {.name = type + ' ' + std::to_string(code)};
    return {.name = row->name, .canonicalName = row->canonicalName, .meaning = row->meaning};
}

} // namespace

Status driverStatus(int code) {
    return lookUp(driverRows, "CUresult", code);
}

Status nvmlStatus(int code) {
    Status status = lookUp(nvmlRows, "nvmlReturn_t", code);
    status.isFault = code != NVML_ERROR_NOT_SUPPORTED && code != NVML_ERROR_NO_PERMISSION;
    return status;
}

} // namespace culprit::probe
