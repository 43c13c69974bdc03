#pragma once

#include "probes/worker/library.h"
#include "probes/worker/trial.h"

/// Finds NVIDIA's libraries. Each function gives nothing if its library is absent or broken, and its step says which.
namespace culprit::probe {

std::optional<Library> loadDriver(Channel& channel);
std::optional<Library> loadNvml(Channel& channel);
std::optional<Library> loadRuntime(const Trial& trial);
std::optional<Library> loadNccl(const Trial& trial);
std::optional<Library> loadCublas(const Trial& trial);
std::optional<Library> loadCudnn(const Trial& trial, int oldestMajor);

/// The step of a library whose headers the build lacked.
void reportBuiltWithout(const Trial& trial, const std::string& name);

} // namespace culprit::probe
