#pragma once

#include <cstdlib>
#include <string>

namespace culprit {

/// A variable of this process's environment; empty if it is not set.
inline std::string variable(const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr ? value : "";
}

} // namespace culprit
