#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

namespace culprit::probe {

/// The words as a line that a POSIX shell takes literally.
std::string shellLine(std::span<const std::string> words);

/// The words of a line, with quotes and backslashes read as a shell reads them and nothing expanded.
/// Nothing if a quote is left open.
std::optional<std::vector<std::string>> shellWords(std::string_view line);

} // namespace culprit::probe
