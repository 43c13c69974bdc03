#include "app/gui/log/log_view.h"
#include "app/gui/log/mark_strip.h"
#include "app/gui/log/row_painter.h"

#include <QApplication>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QWheelEvent>

namespace culprit::gui {

QRect LogView::rowArea(ViewRow row) const {
    if (row >= rowCount())
        return {};
    const int height = m_painter->lineHeight();
    if (row < m_top.row)
        return {0, -height, viewport()->width(), height};
    int y = -m_top.textLine * height;
    for (ViewRow above = m_top.row; above < row && y < viewport()->height(); ++above)
        y += textLinesOf(above) * height;
    return {0, y, viewport()->width(), textLinesOf(row) * height};
}

QPoint LogView::pointOf(ViewRow row, int column) const {
    const int height = m_painter->lineHeight();
    const int y = rowArea(row).top() + spotOf({row, column}).textLine * height + height / 2;
    LineLayout* layout = layoutOf(row);
    return {m_painter->textLeft() + (layout ? layout->xOf(column) - horizontalScrollBar()->value() : 0), y};
}

void LogView::resizeEvent(QResizeEvent*) {
    const QRect area = viewport()->geometry();
    m_strip->setGeometry(area.right() + 1, area.top(), MarkStrip::breadth, area.height());
    if (!m_painter)
        return;
    const bool keepsToEnd = m_following && isAtEnd();
    const bool cursorWasInSight =
        rowCount() > 0 && m_top.row <= m_cursor.row && spotOf(m_cursor) < moved(m_top, m_linesMeasured);
    m_painter->setWrapWidth(m_wrapping ? area.width() : 0);
    updateRange();
    if (keepsToEnd)
        keepToEnd();
    else if (cursorWasInSight && !inSight(spotOf(m_cursor)))
        centreOn(spotOf(m_cursor));
}

void LogView::scrollContentsBy(int, int dy) {
    if (const QScrollBar* bar = verticalScrollBar(); dy != 0 && !m_movingScrollBar)
        m_top = bar->value() == bar->maximum() ? m_lastTop : Spot{bar->value() * rowsPerScrollStep()};
    viewport()->update();
}

void LogView::wheelEvent(QWheelEvent* event) {
    // The scrollbar counts rows, and a wrapped row may be taller than the view.
    if (!m_wrapping || rowCount() == 0 || event->modifiers() != Qt::NoModifier)
        return QAbstractScrollArea::wheelEvent(event);
    m_wheelTurn -= event->angleDelta().y() * QApplication::wheelScrollLines();
    scrollTo(moved(m_top, m_wheelTurn / QWheelEvent::DefaultDeltasPerStep));
    m_wheelTurn %= QWheelEvent::DefaultDeltasPerStep;
}

int LogView::linesInSight() const {
    return m_painter ? std::max(1, viewport()->height() / m_painter->lineHeight()) : 1;
}

int LogView::textLinesOf(ViewRow row) const {
    const LineLayout* layout = m_wrapping && row < rowCount() ? layoutOf(row) : nullptr;
    return layout ? layout->textLineCount() : 1;
}

LogView::Spot LogView::spotOf(Position position) const {
    const LineLayout* layout = m_wrapping ? layoutOf(position.row) : nullptr;
    return {position.row, layout ? layout->textLineOf(position.column) : 0};
}

LogView::Spot LogView::moved(Spot spot, std::int64_t lines) const {
    lines += spot.textLine;
    if (!m_wrapping)
        return {std::clamp<ViewRow>(spot.row + lines, 0, rowCount())};
    while (lines < 0 && spot.row > 0)
        lines += textLinesOf(--spot.row);
    while (spot.row < rowCount() && lines >= textLinesOf(spot.row))
        lines -= textLinesOf(spot.row++);
    return {spot.row, spot.row < rowCount() ? std::max(static_cast<int>(lines), 0) : 0};
}

bool LogView::inSight(Spot spot) const {
    return m_top <= spot && spot < moved(m_top, linesInSight());
}

ViewRow LogView::rowsPerScrollStep() const {
    return rowCount() / std::numeric_limits<int>::max() + 1;
}

void LogView::scrollTo(Spot top) {
    m_top = std::min(top, m_lastTop);
    m_top.textLine = std::min(m_top.textLine, textLinesOf(m_top.row) - 1);
    const QScopedValueRollback moving(m_movingScrollBar, true);
    QScrollBar* bar = verticalScrollBar();
    bar->setValue(isAtEnd() ? bar->maximum() : static_cast<int>(m_top.row / rowsPerScrollStep()));
    viewport()->update();
}

void LogView::centreOn(Spot spot) {
    scrollTo(moved(spot, -linesInSight() / 2));
}

void LogView::keepToEnd() {
    scrollTo(m_lastTop);
    if (m_cursor.row >= m_top.row || m_anchor != m_cursor)
        return;
    m_cursor = m_anchor = {rowCount() - 1, 0};
    emit currentLineChanged();
}

void LogView::scrollSidewaysTo(Position position) {
    LineLayout* layout = m_wrapping ? nullptr : layoutOf(position.row);
    if (!layout)
        return;
    const int x = layout->xOf(position.column);
    m_widestRow = std::max(m_widestRow, m_painter->textLeft() + layout->width());
    updateSidewaysRange();
    const int room = viewport()->width() - m_painter->textLeft();
    QScrollBar* bar = horizontalScrollBar();
    if (x < bar->value())
        bar->setValue(x - room / 4);
    else if (x >= bar->value() + room)
        bar->setValue(x - room * 3 / 4);
}

void LogView::updateRange() {
    m_linesMeasured = linesInSight();
    m_lastTop = moved({rowCount()}, -m_linesMeasured);
    const ViewRow step = rowsPerScrollStep();
    const ViewRow rowsAbove = m_lastTop.row + (m_lastTop.textLine > 0 ? 1 : 0);
    {
        const QScopedValueRollback moving(m_movingScrollBar, true);
        verticalScrollBar()->setRange(0, static_cast<int>((rowsAbove + step - 1) / step));
        verticalScrollBar()->setPageStep(static_cast<int>(std::max<ViewRow>((rowCount() - rowsAbove) / step, 1)));
    }
    scrollTo(m_top);
    updateSidewaysRange();
    m_strip->update();
}

void LogView::updateSidewaysRange() {
    horizontalScrollBar()->setRange(0, m_wrapping ? 0 : std::max(0, m_widestRow - viewport()->width()));
    horizontalScrollBar()->setPageStep(viewport()->width());
}

} // namespace culprit::gui
