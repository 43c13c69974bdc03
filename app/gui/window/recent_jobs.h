#pragma once

#include <QMenu>

namespace culprit::gui {

/// The menu of the jobs that were last opened from paths. Pasted text is never stored.
class RecentJobs : public QMenu {
    Q_OBJECT

public:
    explicit RecentJobs(QWidget* parent);

    void add(const QStringList& paths);

signals:
    void chosen(const QStringList& paths);

private:
    void list();
};

} // namespace culprit::gui
