#pragma once

#include "probes/runner/child.h"
#include "probes/runner/runner.h"

#include <memory>

namespace culprit::probe {

/// Starts the worker on all the requests, here or through the launcher of the first.
/// Throws std::runtime_error with a sentence for the user.
std::unique_ptr<Child> launch(std::span<const Request> requests);

/// One line for a reporter's shell, which runs these probes with a culprit-probe in the current folder.
std::string reporterCommand(std::span<const Request> requests);

} // namespace culprit::probe
