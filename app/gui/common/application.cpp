#include "app/gui/common/application.h"

#include "app/gui/common/appearance.h"
#include "app/gui/common/language.h"

#include <QApplication>
#include <QIcon>
#include <QProxyStyle>
#include <QStyleOption>

namespace culprit::gui {
namespace {

/// Fusion outlines a check box with a shade of the window's colour, which hides an empty one on a dark palette.
class LegibleFusion : public QProxyStyle {
public:
    LegibleFusion() : QProxyStyle("Fusion") {}

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override {
        const auto* box = qstyleoption_cast<const QStyleOptionButton*>(option);
        if (element != PE_IndicatorCheckBox || box == nullptr || !Colours(box->palette).dark)
            return QProxyStyle::drawPrimitive(element, option, painter, widget);
        QStyleOptionButton outlined = *box;
        outlined.palette.setColor(QPalette::Window, Colours(box->palette).dim);
        QProxyStyle::drawPrimitive(element, &outlined, painter, widget);
    }
};

} // namespace

void prepareApplication() {
    QCoreApplication::setOrganizationName("culprit");
    QCoreApplication::setApplicationName("culprit");
    QCoreApplication::setApplicationVersion(CULPRIT_VERSION);
    useLanguage(savedLanguage());
    if (!qobject_cast<QApplication*>(QCoreApplication::instance()))
        return;
    QApplication::setApplicationDisplayName("Culprit");
    QApplication::setWindowIcon(QIcon(":/icons/culprit.svg"));
    if (QApplication::style()->name() == "fusion")
        QApplication::setStyle(new LegibleFusion);
    applyTheme(savedTheme());
}

} // namespace culprit::gui
