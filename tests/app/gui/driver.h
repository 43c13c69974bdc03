#pragma once

#include "app/gui/log/log_view.h"
#include "app/gui/window/main_window.h"

#include <QTreeView>

#include <catch2/catch_test_macros.hpp>

template <>
struct Catch::StringMaker<QString> {
    static std::string convert(const QString& text) { return '"' + text.toStdString() + '"'; }
};

namespace culprit::test {

/// A Python program that ran out of GPU memory. Its frames are on lines 3 and 5, and its message on line 7.
inline constexpr const char* outOfMemoryLog = R"(starting
Traceback (most recent call last):
  File "/srv/train.py", line 40, in main
    step(batch)
  File "/srv/model.py", line 12, in step
    return net(batch)
torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB
bye
)";

/// Runs the event loop until `condition` holds. The limit only keeps a broken test from hanging.
bool eventually(const std::function<bool()>& condition);

/// A window on screen, used as a user would use it. Every model in it is under a QAbstractItemModelTester.
class Driver {
public:
    explicit Driver(gui::MainWindow::Setup setup = {});
    /// Forgets the layout, so that the next test starts with the usual one.
    ~Driver();

    /// These return when the window is no longer busy.
    void open(const std::filesystem::path& path);
    void paste(const QString& text, const QString& html = {});
    void paste(std::unique_ptr<QMimeData> data);
    /// Offers the data to be moved or copied. Returns what the window chose.
    Qt::DropAction drop(const QMimeData& data);
    void waitForAnalysis();

    void press(const QKeySequence& keys);
    /// Into the widget that has the focus. Returns when the window is no longer busy, as does chooseFromMenu().
    void type(const QString& text);
    /// Triggers the item that starts with `text`, in the open context menu or else in the menu bar.
    void chooseFromMenu(const QString& text);
    void clickButton(const QString& text);
    void clickRow(const QModelIndex& index);
    void clickLine(int line);
    void clickLink(const QString& text);

    /// Looks in the current tab first.
    template <typename Widget>
    Widget& find() const {
        auto* widget = window.currentTab() ? window.currentTab()->findChild<Widget*>() : nullptr;
        if (!widget)
            widget = window.findChild<Widget*>();
        REQUIRE(widget != nullptr);
        return *widget;
    }
    /// The one that is in front.
    QTreeView& tree() const;
    gui::LogView& log() const { return find<gui::LogView>(); }
    int currentLine() const;
    /// The name in the tree's selected row; empty if there is none.
    QString selectedRow() const;
    /// The first row of the tree with this name.
    QModelIndex row(const QString& name) const;
    QString verdict() const;
    QString banners() const;

    gui::MainWindow window;
};

/// "parent[child, child], next"
QString outline(const QAbstractItemModel& model, const QModelIndex& parent = {});

/// All that the text panels in a widget show.
QString textIn(const QWidget& widget);

} // namespace culprit::test
