#include "app/gui/common/appearance.h"

#include <QApplication>
#include <QFontDatabase>
#include <QFontMetrics>
#include <QSettings>

namespace culprit::gui {
namespace {

QPalette paletteOf(bool dark) {
    const auto pick = [dark](QRgb onLight, QRgb onDark) { return QColor(dark ? onDark : onLight); };
    const QColor window = pick(0xf1f2f4, 0x2a2d32);
    QPalette palette(pick(0xf1f2f4, 0x383c43), window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, pick(0x1f2328, 0xe3e6ea));
        palette.setColor(QPalette::Disabled, role, pick(0x9aa0a8, 0x777d86));
    }
    palette.setColor(QPalette::Base, pick(0xffffff, 0x1d1f23));
    palette.setColor(QPalette::AlternateBase, pick(0xf7f8fa, 0x23262b));
    palette.setColor(QPalette::ToolTipBase, window);
    palette.setColor(QPalette::PlaceholderText, pick(0x7b828c, 0x8b929c));
    palette.setColor(QPalette::Highlight, pick(0x2f6fc4, 0x3367b0));
    palette.setColor(QPalette::Accent, pick(0x2f6fc4, 0x3367b0));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, pick(0x0b5cc4, 0x6cb0ff));
    return palette;
}

} // namespace

void applyTheme(Theme theme) {
    // A palette with no colour of its own falls back on the desktop's.
    QApplication::setPalette(theme == Theme::system ? QPalette() : paletteOf(theme == Theme::dark));
}

Theme savedTheme() {
    const QString name = QSettings().value("theme").toString();
    return name == "dark" ? Theme::dark : name == "light" ? Theme::light : Theme::system;
}

void saveTheme(Theme theme) {
    QSettings().setValue("theme", theme == Theme::dark ? "dark" : theme == Theme::light ? "light" : "system");
}

Colours::Colours(const QPalette& palette)
    : dark(palette.color(QPalette::Base).lightness() < 128), base(palette.color(QPalette::Base)),
      dim(dark ? 0x949ba5U : 0x69707aU), rule(tint(dim, 0.35F)), bad(dark ? 0xff7168U : 0xc62828U),
      caution(dark ? 0xe5ac4bU : 0xa06200U), good(dark ? 0x5fc476U : 0x1d7a37U), accent(dark ? 0x6cb0ffU : 0x0b5cc4U) {}

QColor Colours::of(Role role) const {
    switch (role) {
    case Role::root: return bad;
    case Role::consequence: return caution;
    case Role::independent: return accent;
    case Role::harmless: break;
    }
    return dim;
}

QColor Colours::tint(const QColor& colour, float share) const {
    return QColor::fromRgbF(std::lerp(base.redF(), colour.redF(), share),
                            std::lerp(base.greenF(), colour.greenF(), share),
                            std::lerp(base.blueF(), colour.blueF(), share));
}

QFont fixedFont() {
    QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    if (const qreal size = QApplication::font().pointSizeF(); size > 0)
        font.setPointSizeF(size);
    return font;
}

int rowHeight(const QFontMetrics& metrics) {
    return metrics.height() + 6;
}

QFont headingFont(qreal scale) {
    QFont font = QApplication::font();
    if (font.pointSizeF() > 0)
        font.setPointSizeF(font.pointSizeF() * scale);
    font.setBold(true);
    return font;
}

} // namespace culprit::gui
