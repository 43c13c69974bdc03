#pragma once

#include "app/gui/log/log_pane.h"
#include "tests/app/gui/driver.h"

namespace culprit::test {

/// "step 1 done" and so on, a line each.
QString steps(int count);

/// Drives the log pane of a window.
class LogDriver : public Driver {
public:
    /// Forgets the switches that the test has set.
    ~LogDriver();

    /// These return with the focus in the log, once its folds are there.
    void show(const QString& text);
    void showPath(const std::filesystem::path& path);
    void settle() const;

    gui::LogPane& pane() const { return find<gui::LogPane>(); }
    template <typename Widget>
    Widget& named(const QString& accessibleName) const {
        for (Widget* widget : pane().findChildren<Widget*>()) {
            if (widget->accessibleName() == accessibleName)
                return *widget;
        }
        throw std::runtime_error("no widget is named " + accessibleName.toStdString());
    }
    gui::LogView& matchView() const { return named<gui::LogView>("Matching lines"); }
    QAction& action(const QString& text) const;

    /// Types into the search bar and presses Enter.
    void search(const QString& text);
    QString matchCount() const;
    /// What Ctrl+C gives.
    QString copied();
    QString fileName() const;
    /// Whether some pixel of the row has this colour.
    bool rowHas(gui::ViewRow row, const QColor& colour) const;
};

} // namespace culprit::test
