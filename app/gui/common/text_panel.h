#pragma once

#include "app/gui/common/appearance.h"

#include <QTextBrowser>

#include <functional>

namespace culprit::gui {

/// Markup on its parent's background, which wraps, scrolls, and can be selected and copied. It opens no link itself.
class TextPanel : public QTextBrowser {
    Q_OBJECT

public:
    /// Is called again whenever the theme changes.
    using Writer = std::function<QString(const Colours&)>;

    explicit TextPanel(QWidget* parent = nullptr);

    /// Makes it a view of its own, with a frame and the background of one.
    void setFramed();
    void write(Writer writer);
    /// The height at which nothing needs scrolling.
    int fullHeight(int width) const;

signals:
    void locationChosen(culprit::Location location);

protected:
    void changeEvent(QEvent* event) override;

private:
    Writer m_writer;
};

} // namespace culprit::gui
