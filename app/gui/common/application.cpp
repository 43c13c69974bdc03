#include "app/gui/common/application.h"

#include "app/gui/common/appearance.h"
#include "app/gui/common/language.h"

#include <QApplication>
#include <QIcon>

namespace culprit::gui {

void prepareApplication() {
    QCoreApplication::setOrganizationName("culprit");
    QCoreApplication::setApplicationName("culprit");
    QCoreApplication::setApplicationVersion(CULPRIT_VERSION);
    useLanguage(savedLanguage());
    if (!qobject_cast<QApplication*>(QCoreApplication::instance()))
        return;
    QApplication::setApplicationDisplayName("Culprit");
    QApplication::setWindowIcon(QIcon(":/icons/culprit.svg"));
    applyTheme(savedTheme());
}

} // namespace culprit::gui
