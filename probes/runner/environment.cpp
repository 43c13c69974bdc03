#include "probes/runner/environment.h"

#include "core/base/text.h"

#include <cstdlib>
#include <unistd.h>

namespace culprit::probe {
namespace {

/// Nothing if all of the variable's entries lie in the bundle.
std::optional<std::string> outsideOf(std::string_view bundle, std::string_view value) {
    std::vector<std::string> kept;
    for (const std::string_view entry : split(value, ':'))
        if (entry != bundle && !(entry.starts_with(bundle) && entry[bundle.size()] == '/'))
            kept.emplace_back(entry);
    const std::string rest = join(kept, ":");
    return rest.empty() && !value.empty() ? std::nullopt : std::optional(rest);
}

} // namespace

std::vector<std::string> usersEnvironment(std::vector<std::string> settings) {
    // Other programs use the name APPDIR too.
    const char* bundle = std::getenv("APPIMAGE") != nullptr ? std::getenv("APPDIR") : nullptr;
    for (char** entry = environ; *entry != nullptr; ++entry) {
        const std::string_view inherited = *entry;
        const std::string_view name = inherited.substr(0, inherited.find('=') + 1);
        if (std::ranges::any_of(settings, [&](const std::string& setting) { return setting.starts_with(name); }))
            continue;
        if (bundle == nullptr || *bundle == '\0')
            settings.emplace_back(inherited);
        else if (const auto value = outsideOf(bundle, inherited.substr(name.size()));
                 value && !isAnyOf(name, {"APPIMAGE=", "ARGV0=", "OWD="}))
            settings.push_back(std::string(name) + *value);
    }
    return settings;
}

} // namespace culprit::probe
