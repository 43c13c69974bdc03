#include "app/gui/input/reopening.h"

#include <QFileInfo>
#include <algorithm>

namespace culprit::gui {

bool canReopen(const QStringList& paths) {
    return std::ranges::none_of(paths, [](const QString& path) {
        const QFileInfo file(path);
        return path == "-" || path.startsWith("/dev/fd/") || (file.exists() && !file.isFile() && !file.isDir());
    });
}

} // namespace culprit::gui
