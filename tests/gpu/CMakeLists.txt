# A project of its own, for a machine that has a GPU, CMake and the CUDA Toolkit, and perhaps nothing else. See ./run.
cmake_minimum_required(VERSION 3.20)
# For a GPU that is older than these, set CUDAARCHS.
if(NOT DEFINED CMAKE_CUDA_ARCHITECTURES AND NOT DEFINED ENV{CUDAARCHS})
  set(CMAKE_CUDA_ARCHITECTURES 75 80 90)
endif()
project(CulpritGpuTests LANGUAGES CUDA)

set(CMAKE_CUDA_STANDARD 17)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

add_executable(crash crash.cu)
# Machine code for one generation and no PTX. At least one of the two cannot run on any GPU.
foreach(architecture 75 90)
  add_executable(crash-${architecture} crash.cu)
  set_target_properties(crash-${architecture} PROPERTIES CUDA_ARCHITECTURES ${architecture}-real)
endforeach()

enable_testing()
function(gpu_test name)
  add_test(NAME ${name} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/check ${ARGN})
  set_tests_properties(${name} PROPERTIES SKIP_RETURN_CODE 77 RUN_SERIAL ON TIMEOUT 900)
endfunction()

# The probe, the outcome on a healthy GPU, and the errors that it is to provoke, in order.
function(probe_test probe)
  gpu_test(probe-${probe} probe ${probe} ${ARGN})
endfunction()
probe_test(init passed)
probe_test(memory mechanism CUDA_ERROR_OUT_OF_MEMORY)
probe_test(unchecked-allocation mechanism CUDA_ERROR_OUT_OF_MEMORY CUDA_ERROR_INVALID_VALUE CUDA_ERROR_ILLEGAL_ADDRESS)
probe_test(convolution mechanism "CUDNN_STATUS_[A-Z_]*")
probe_test(batch-norm passed)
probe_test(architecture passed)
probe_test(device-assert mechanism CUDA_ERROR_ASSERT)
probe_test(cublas passed)
probe_test(memory-pattern passed)
probe_test(peer passed)

# The program's fault, and the category of the verdict on its log.
function(crash_test fault category)
  gpu_test(crash-${fault} crash ${fault} ${category})
endfunction()
crash_test(allocate-too-much gpu-out-of-memory)
crash_test(ignore-failed-allocation gpu-out-of-memory)
crash_test(write-out-of-bounds gpu-illegal-access)
crash_test(fail-assertion gpu-device-assert)
crash_test(launch-too-many-threads gpu-launch-config)
crash_test(run-foreign-code gpu-arch-mismatch)
crash_test(choose-absent-device gpu-unavailable)
