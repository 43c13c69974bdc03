#pragma once

#include <QWidget>

#include <optional>

class QLabel;
class QProgressBar;

namespace culprit::gui {

/// What is being analysed, how far that has come, and a button to cancel it.
class ProgressStrip : public QWidget {
    Q_OBJECT

public:
    explicit ProgressStrip(QAction* cancel, QWidget* parent = nullptr);

    /// Without a percentage the bar only shows activity.
    void setProgress(const QString& title, std::optional<int> percent);

private:
    QLabel* m_label;
    QProgressBar* m_bar;
};

} // namespace culprit::gui
