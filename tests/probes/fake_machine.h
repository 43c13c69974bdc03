#pragma once

#include "probes/runner/runner.h"
#include "tests/support/files.h"

#include <sys/types.h>

namespace culprit::test {

inline constexpr std::string_view driverFile = "libcuda.so.1";
inline constexpr std::string_view nvmlFile = "libnvidia-ml.so.1";
inline constexpr std::string_view runtimeFile = "libcudart.so.10.0";
inline constexpr std::string_view cudnnFile = "libcudnn.so.9";
inline constexpr std::string_view cublasFile = "libcublas.so.12";
inline constexpr std::string_view ncclFile = "libnccl.so.2";

/// The first result of one probe.
probe::Result run(const probe::Request& request, const std::stop_token& stop = {},
                  const std::function<void(const probe::Step&)>& onStep = {});

/// A folder with copies of the library in fakes/ under these names, which are all the libraries that a probe will see.
class FakeMachine : public ScratchFolder {
public:
    explicit FakeMachine(std::initializer_list<std::string_view> libraries = {driverFile, nvmlFile, runtimeFile});

    /// `faults` are the fake's variables without their prefix, such as "cuInit=999".
    probe::Request request(std::initializer_list<std::string_view> faults = {}) const;
    probe::Result run(std::initializer_list<std::string_view> faults = {},
                      std::optional<probe::LoggedFailure> logged = {}) const;
};

/// One with every library.
class FullMachine : public FakeMachine {
public:
    FullMachine() : FakeMachine({driverFile, nvmlFile, runtimeFile, cudnnFile, cublasFile, ncclFile}) {}
};

/// The number that the fake printed as "pid N".
pid_t printedPid(const std::string& output);

/// Waits until that process is dead, if need be as a zombie whose new parent has yet to reap it.
void awaitDeath(pid_t pid);

} // namespace culprit::test
