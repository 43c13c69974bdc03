#pragma once

#include <QStringList>

namespace culprit::gui {

/// Whether reading the paths again would give their text again, which for a pipe it would not.
bool canReopen(const QStringList& paths);

} // namespace culprit::gui
