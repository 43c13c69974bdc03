#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace culprit::probe {

struct Fact {
    std::string key;   ///< "driver", as in Environment::Fact
    std::string label; ///< "Driver"
    std::string value;
};

/// One call that the worker makes.
struct Step {
    /// `unavailable` is no fault: the library, the function or the feature is not on this machine.
    enum class State : std::uint8_t { running, succeeded, failed, unavailable };

    std::size_t index = 0; ///< its place in Result::steps
    std::string call;      ///< "cuInit"
    std::optional<int> device;
    State state = State::running; ///< a step that is still running in a Result hung, crashed or was stopped
    std::string status;           ///< the name of the error, if it failed
    std::string detail;           ///< what it found, or why it failed
    std::string canonicalStatus;  ///< `status` as LoggedFailure names it: the runtime's name for a driver error
    bool injected = false;        ///< the probe had supplied a fault or pressure, so a failure reproduces nothing
    std::string setting;          ///< the point of a sweep that it belongs to, such as "512 MiB"
};

/// The name in reports and in the protocol, such as "failed".
std::string_view nameOf(Step::State state);

} // namespace culprit::probe
