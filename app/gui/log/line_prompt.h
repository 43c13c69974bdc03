#pragma once

#include "core/scan/line_index.h"

#include <QWidget>

class QLabel;
class QLineEdit;

namespace culprit::gui {

/// The bar that asks for a line to go to.
class LinePrompt : public QWidget {
    Q_OBJECT

public:
    explicit LinePrompt(QWidget* parent = nullptr);

    void open(const LineIndex& index);

signals:
    /// As users are shown it.
    void numberChosen(qint64 number);

private:
    QLineEdit* m_field;
    QLabel* m_range;
};

/// The first line whose shown number is at least `number`, or else the last.
LineNumber lineShownAs(const LineIndex& index, std::int64_t number);

} // namespace culprit::gui
