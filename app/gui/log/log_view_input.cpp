#include "app/gui/log/log_view.h"
#include "app/gui/log/row_painter.h"

#include <QApplication>
#include <QKeyEvent>
#include <QMenu>
#include <QScrollBar>

namespace culprit::gui {
namespace {

constexpr int dragMilliseconds = 40;

} // namespace

void LogView::contextMenuEvent(QContextMenuEvent* event) {
    if (rowCount() == 0)
        return;
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(tr("&Copy"), QKeySequence::Copy, this, &LogView::copy);
    menu->addAction(tr("Copy with Line &Numbers"), this,
                    [this] { copySelection(QClipboard::Clipboard, Numbering::lines); });
    menu->addAction(tr("Select &All"), QKeySequence::SelectAll, this, &LogView::selectEverything);
    if (const Fold* fold = m_rows.at(m_cursor.row).fold)
        menu->addAction(fold->open ? tr("Cl&ose This Fold") : tr("&Open This Fold"), this,
                        [this] { toggleFold(m_cursor.row); });
    menu->addSeparator();
    menu->addActions(actions());
    const bool atCursor = event->reason() == QContextMenuEvent::Keyboard && inSight(spotOf(m_cursor));
    menu->popup(atCursor ? viewport()->mapToGlobal(pointOf(m_cursor.row, m_cursor.column)) : event->globalPos());
}

void LogView::keyPressEvent(QKeyEvent* event) {
    if (rowCount() == 0)
        return event->ignore();
    if (event->matches(QKeySequence::Copy))
        return copy();
    if (event->matches(QKeySequence::SelectAll))
        return selectEverything();

    const bool control = event->modifiers().testFlag(Qt::ControlModifier);
    const Selection selection = event->modifiers().testFlag(Qt::ShiftModifier) ? Selection::extend : Selection::restart;
    const auto turnPage = [&](int lines) {
        scrollTo(moved(m_top, lines));
        moveByLines(lines, selection);
    };
    const auto goTo = [&](ViewRow row, int column) {
        moveCursor({row, column}, selection);
        scrollSidewaysTo(m_cursor);
    };
    switch (event->key()) {
    case Qt::Key_Up: return control ? scrollTo(moved(m_top, -1)) : moveByLines(-1, selection);
    case Qt::Key_Down: return control ? scrollTo(moved(m_top, 1)) : moveByLines(1, selection);
    case Qt::Key_PageUp: return turnPage(-linesInSight());
    case Qt::Key_PageDown: return turnPage(linesInSight());
    case Qt::Key_Left: return moveSideways(false, event->modifiers());
    case Qt::Key_Right: return moveSideways(true, event->modifiers());
    case Qt::Key_Home: return goTo(control ? 0 : m_cursor.row, 0);
    case Qt::Key_End:
        if (!control)
            return goTo(m_cursor.row, endOfRow);
        moveCursor({rowCount() - 1, selection == Selection::extend ? endOfRow : 0}, selection);
        return scrollTo(m_lastTop);
    case Qt::Key_Return:
    case Qt::Key_Enter:
    case Qt::Key_Space:
        if (!m_rows.isFiltered())
            return toggleFold(m_cursor.row);
        emit lineChosen();
        return;
    default: event->ignore();
    }
}

void LogView::mouseDoubleClickEvent(QMouseEvent* event) {
    if (rowCount() == 0 || event->button() != Qt::LeftButton)
        return;
    m_drag = Drag::none;
    m_sinceDoubleClick.start();
    selectWordAt(positionAt(event->pos()));
}

void LogView::mouseMoveEvent(QMouseEvent* event) {
    if (rowCount() == 0)
        return;
    m_pointer = event->pos();
    if (!event->buttons().testFlag(Qt::LeftButton))
        m_drag = Drag::none;
    if (m_drag != Drag::none) {
        if (!m_dragTimer.isActive())
            m_dragTimer.start(dragMilliseconds, this);
        return dragSelection();
    }
    const bool onHeader = m_rows.at(positionAt(m_pointer).row).header;
    const bool onText = m_pointer.x() >= m_painter->gutterWidth();
    viewport()->setCursor(onHeader ? Qt::PointingHandCursor : onText ? Qt::IBeamCursor : Qt::ArrowCursor);
}

void LogView::mousePressEvent(QMouseEvent* event) {
    if (rowCount() == 0)
        return;
    const Position position = positionAt(event->pos());
    m_drag = Drag::none;
    if (event->button() != Qt::LeftButton) {
        if (m_anchor == m_cursor)
            moveCursor(position, Selection::restart);
        return;
    }
    const bool extending = event->modifiers().testFlag(Qt::ShiftModifier);
    const bool third = m_sinceDoubleClick.isValid() && position.row == m_cursor.row &&
                       !m_sinceDoubleClick.hasExpired(QApplication::doubleClickInterval());
    m_sinceDoubleClick.invalidate();
    moveCursor(position, extending ? Selection::extend : Selection::restart);
    if (rowCount() == 0 || (m_rows.at(m_cursor.row).header && !extending))
        return toggleFold(m_cursor.row);
    m_drag = third || event->pos().x() < m_painter->gutterWidth() ? Drag::rows : Drag::characters;
    if (m_drag == Drag::rows)
        selectRowsTo(m_cursor.row);
}

void LogView::mouseReleaseEvent(QMouseEvent* event) {
    m_drag = Drag::none;
    if (event->button() == Qt::LeftButton && m_anchor != m_cursor && QApplication::clipboard()->supportsSelection())
        copySelection(QClipboard::Selection, Numbering::none);
}

void LogView::timerEvent(QTimerEvent* event) {
    if (event->timerId() != m_dragTimer.timerId())
        QAbstractScrollArea::timerEvent(event);
    else if (m_drag == Drag::none || rowCount() == 0)
        m_dragTimer.stop();
    else if (!viewport()->rect().contains(m_pointer))
        dragSelection();
}

LogView::Position LogView::positionIn(Spot spot, int x) const {
    if (spot.row >= rowCount())
        spot = {rowCount() - 1, textLinesOf(rowCount() - 1) - 1};
    LineLayout* layout = layoutOf(spot.row);
    return {spot.row, layout ? layout->columnAt(spot.textLine, x) : 0};
}

LogView::Position LogView::positionAt(QPoint point) const {
    const int lines = point.y() / m_painter->lineHeight() - (point.y() < 0 ? 1 : 0);
    return positionIn(moved(m_top, lines), point.x() - m_painter->textLeft() + horizontalScrollBar()->value());
}

void LogView::moveCursor(Position position, Selection selection) {
    m_cursor = position;
    if (selection == Selection::restart)
        m_anchor = position;
    if (const Spot spot = spotOf(position); !inSight(spot))
        scrollTo(spot < m_top ? spot : moved(spot, 1 - linesInSight()));
    viewport()->update();
    emit currentLineChanged();
    if (selection == Selection::restart)
        emit lineChosen();
}

void LogView::moveByLines(std::int64_t lines, Selection selection) {
    const int x = layoutOf(m_cursor.row) ? layoutOf(m_cursor.row)->xOf(m_cursor.column) : 0;
    if (selection == Selection::restart)
        return moveCursor(positionIn(moved(spotOf(m_cursor), lines), x), selection);
    const ViewRow row = std::abs(lines) == 1 ? m_cursor.row + lines : moved(spotOf(m_cursor), lines).row;
    selectRowsTo(std::clamp<ViewRow>(row, 0, rowCount() - 1));
}

void LogView::moveSideways(bool forwards, Qt::KeyboardModifiers modifiers) {
    LineLayout* layout = layoutOf(m_cursor.row);
    if (!layout) {
        if (m_rows.at(m_cursor.row).fold->open != forwards)
            toggleFold(m_cursor.row);
        return;
    }
    const auto mode = modifiers.testFlag(Qt::ControlModifier) ? QTextLayout::SkipWords : QTextLayout::SkipCharacters;
    const int column = std::min(m_cursor.column, static_cast<int>(layout->text().size()));
    moveCursor({m_cursor.row, layout->columnBeside(column, forwards, mode)},
               modifiers.testFlag(Qt::ShiftModifier) ? Selection::extend : Selection::restart);
    scrollSidewaysTo(m_cursor);
}

void LogView::toggleFold(ViewRow row) {
    if (row >= rowCount())
        return;
    if (const Fold* fold = m_rows.at(row).fold)
        changeFolds([fold](FoldMap& folds) { folds.setOpen(fold->first, !fold->open); });
    emit currentLineChanged();
}

} // namespace culprit::gui
