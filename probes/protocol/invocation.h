#pragma once

#include "probes/protocol/inputs.h"

#include <span>

namespace culprit::probe {

/// What the runner asks of the worker, on its command line.
struct Invocation {
    std::string probe;
    std::optional<int> device;
    std::optional<int> runtime; ///< the major version of the CUDA runtime to prefer, where several are installed
    std::optional<int> cudnn;   ///< likewise
    std::optional<int> timeout; ///< seconds that one call may take
    Inputs inputs;
    std::string python;    ///< an interpreter whose packages hold the libraries
    std::string libraries; ///< a conda environment, or any folder with libraries
    bool consent = false;  ///< to fill memory and to fault on purpose
    bool brief = false;    ///< for a person to paste: a call is announced only if it never returned

    bool operator==(const Invocation&) const = default;
};

inline constexpr int standardTimeout = 60;
/// A whole probe may take this many times as long as one call.
inline constexpr int timeoutsPerProbe = 5;
/// Stands between the arguments of two invocations.
inline constexpr std::string_view invocationSeparator = "then";

/// The arguments that follow the program's name.
std::vector<std::string> toArguments(const Invocation& invocation);
/// Nothing if they are malformed.
std::optional<Invocation> fromArguments(std::span<const std::string> arguments);

/// What `culprit-probe --help` prints.
std::string workerHelp();

/// Several, to be run in turn. Empty if any is malformed.
std::vector<Invocation> allFromArguments(std::span<const std::string> arguments);

} // namespace culprit::probe
