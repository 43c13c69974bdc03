#pragma once

#include "app/gui/log/log_file.h"

#include <QWidget>

namespace culprit::gui {

/// The strip beside the log's scrollbar that maps the whole file: matches in its left lane, failures in its right.
class MarkStrip : public QWidget {
    Q_OBJECT

public:
    static constexpr int breadth = 16;

    explicit MarkStrip(QWidget* parent);

    /// If all rows of `rowHeight` fit, the marks are level with them.
    void setRows(Rows rows, int rowHeight);

signals:
    /// The row of the mark nearest to a click, or of the click itself if no mark is near.
    void rowClicked(culprit::gui::ViewRow row);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    /// The height that the whole file is mapped onto.
    int extent() const;
    /// The first and last row that the pixels at `y` stand for.
    std::pair<ViewRow, ViewRow> rowsAt(int y) const;
    std::optional<Role> roleIn(ViewRow first, ViewRow last) const;
    bool hasMatchIn(ViewRow first, ViewRow last) const;
    /// The first row near `y` that has a match, or else the gravest failure there.
    std::optional<ViewRow> markNear(int y, bool match) const;

    Rows m_rows;
    int m_rowHeight = 0;
};

} // namespace culprit::gui
