#pragma once

#include "core/input/open.h"
#include "core/scan/line_index.h"

#include <optional>

namespace culprit::gui {

/// The first lines of a job that is too large to be indexed in an instant, as a job of one file. None for a job that
/// needs no preview. Throws InputError if reading fails.
std::optional<Table<FileId, LineIndex>> previewOf(const Job& job);

} // namespace culprit::gui
