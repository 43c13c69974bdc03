#include "app/gui/window/recent_jobs.h"

#include "app/gui/common/markup.h"
#include "app/gui/input/source.h"

#include "app/gui/input/reopening.h"
#include <QFileInfo>
#include <QSettings>

namespace culprit::gui {
namespace {

constexpr auto key = "recent";
constexpr qsizetype mostJobs = 10;
constexpr int widestFolder = 360;

} // namespace

RecentJobs::RecentJobs(QWidget* parent) : QMenu(tr("Open &Recent"), parent) {
    // Another window may have added some.
    connect(this, &QMenu::aboutToShow, this, &RecentJobs::list);
    list();
}

void RecentJobs::add(const QStringList& paths) {
    if (paths.empty() || !canReopen(paths))
        return;
    QStringList absolute;
    for (const QString& path : paths)
        absolute.append(QFileInfo(path).absoluteFilePath());
    QVariantList jobs = QSettings().value(key).toList();
    jobs.removeIf([&](const QVariant& job) { return job.toStringList() == absolute; });
    jobs.prepend(absolute);
    QSettings().setValue(key, jobs.mid(0, mostJobs));
    list();
}

void RecentJobs::list() {
    clear();
    for (const QVariant& job : QSettings().value(key).toList()) {
        const QStringList paths = job.toStringList();
        const QString folder = plain(QFileInfo(paths.value(0)).path().toStdString());
        const QString name =
            dotted({Source::ofPaths(paths).title, fontMetrics().elidedText(folder, Qt::ElideLeft, widestFolder)});
        addAction(literalLabel(name), this, [this, paths] { emit chosen(paths); });
    }
    const bool any = !isEmpty();
    addSeparator();
    addAction(tr("&Clear List"), this, [] { QSettings().remove(key); })->setEnabled(any);
}

} // namespace culprit::gui
