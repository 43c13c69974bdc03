#pragma once

#include <format>

namespace culprit::probe {

/// English text under the name that the translators' list looks for. The worker links no part of core.
template <typename... Values>
std::string say(std::format_string<const Values&...> form, const Values&... values) {
    return std::format(form, values...);
}

} // namespace culprit::probe
