#pragma once

#include "core/base/cursor.h"

#include <utility>

namespace culprit {

/// A major and a minor number.
using Version = std::pair<int, int>;

/// From the start of "12.4.1", "13", or a GPU's architecture such as "sm_90a" or "compute_75".
inline std::optional<Version> versionIn(std::string_view text) {
    const bool isArchitecture = consume(text, "sm_") || consume(text, "compute_");
    Version version;
    Cursor cursor(text);
    if (!cursor.number(version.first))
        return std::nullopt;
    if (isArchitecture)
        return Version{version.first / 10, version.first % 10};
    cursor.take(".").number(version.second);
    return version;
}

} // namespace culprit
