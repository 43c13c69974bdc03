#include "tests/app/gui/log/log_driver.h"

#include <QAction>
#include <QApplication>
#include <QLabel>
#include <QSettings>

namespace culprit::test {

QString steps(int count) {
    QString text;
    for (int step = 1; step <= count; ++step)
        text += QString("step %1 done\n").arg(step);
    return text;
}

LogDriver::~LogDriver() {
    QSettings().remove("log");
}

void LogDriver::show(const QString& text) {
    paste(text);
    settle();
    log().setFocus();
}

void LogDriver::showPath(const std::filesystem::path& path) {
    open(path);
    settle();
    log().setFocus();
}

void LogDriver::settle() const {
    REQUIRE(eventually([this] { return !pane().isBusy(); }));
    QApplication::processEvents();
}

QAction& LogDriver::action(const QString& text) const {
    for (QAction* candidate : pane().actions()) {
        if (candidate->text().remove('&') == text)
            return *candidate;
    }
    throw std::runtime_error("no action reads " + text.toStdString());
}

void LogDriver::search(const QString& text) {
    press(Qt::CTRL | Qt::Key_F);
    type(text);
    press(Qt::Key_Return);
    settle();
}

QString LogDriver::matchCount() const {
    return named<QLabel>("Matches").text();
}

QString LogDriver::copied() {
    QApplication::clipboard()->clear();
    press(Qt::CTRL | Qt::Key_C);
    REQUIRE(eventually([] { return !QApplication::clipboard()->text().isEmpty(); }));
    return QApplication::clipboard()->text();
}

QString LogDriver::fileName() const {
    return QString::fromStdString(log().file()->text.index().document().name()).section('/', -1);
}

bool LogDriver::rowHas(gui::ViewRow row, const QColor& colour) const {
    const QImage picture = log().viewport()->grab(log().rowArea(row)).toImage();
    for (int y = 0; y < picture.height(); ++y) {
        for (int x = 0; x < picture.width(); ++x) {
            if (picture.pixel(x, y) == colour.rgb())
                return true;
        }
    }
    return false;
}

} // namespace culprit::test
