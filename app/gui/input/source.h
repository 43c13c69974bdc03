#pragma once

#include "core/base/embedded.h"
#include "core/input/open.h"

#include <QCoreApplication>

#include <functional>

class QMimeData;

namespace culprit::gui {

/// Something that the user asked to open. Nothing is read before `open` is called, which may be on any thread.
class Source {
    Q_DECLARE_TR_FUNCTIONS(culprit::gui::Source)

public:
    static Source ofPaths(const QStringList& paths);
    static Source ofSample(const embedded::File& sample);
    /// What was pasted or dropped: files, or else text, which is then called `name`.
    static Source ofMimeData(const QMimeData& data, const QString& name);
    static bool canOpen(const QMimeData& data);

    QString title;
    /// Throws InputError.
    std::function<Job(const std::stop_token&)> open;
    QStringList paths;     ///< empty for pasted text and samples
    bool followed = false; ///< from its first line on, as a pipe must be
};

std::vector<std::filesystem::path> nativePaths(const QStringList& paths);

/// The sample that --sample opens.
const embedded::File& firstSample();

} // namespace culprit::gui
