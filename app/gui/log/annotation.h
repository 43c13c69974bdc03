#pragma once

#include "app/gui/log/failure_marks.h"
#include "app/gui/log/fold_map.h"

#include <stop_token>

namespace culprit::gui {

/// What an analysis adds to the lines of one file.
struct Annotation {
    FailureMarks marks;
    FoldMap folds;
};

/// `similar` may stem from an analysis of the file when it was shorter.
Annotation annotate(const Analysis& analysis, FileId file, const std::vector<Fold>& similar);
/// Whether annotate() takes so little time that the UI thread can spare it.
bool isQuickToAnnotate(const Analysis& analysis, const std::vector<Fold>& similar);

/// Reads the whole file. Throws InputError if that fails.
std::vector<Fold> similarLinesIn(const Analysis& analysis, FileId file, const std::stop_token& stop);

} // namespace culprit::gui
