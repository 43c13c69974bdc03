#pragma once

#include <string>
#include <vector>

namespace culprit::probe {

/// This process's environment without what an AppImage added to it, and with `settings` (NAME=VALUE) on top.
std::vector<std::string> usersEnvironment(std::vector<std::string> settings);

} // namespace culprit::probe
