#pragma once

#include <QCoreApplication>

namespace culprit::gui {

class MainWindow;

/// The menu items that act on the views of the current job.
class JobActions {
    Q_DECLARE_TR_FUNCTIONS(culprit::gui::JobActions)

public:
    static void install(MainWindow& window);
};

} // namespace culprit::gui
