#include "app/gui/log/log_view.h"

#include "app/gui/common/markup.h"
#include "app/gui/common/translation.h"
#include "app/gui/common/wording.h"
#include "app/gui/log/mark_strip.h"
#include "app/gui/log/row_painter.h"

#include <QHelpEvent>
#include <QPainter>
#include <QScrollBar>
#include <QToolTip>

namespace culprit::gui {

LogView::LogView(QWidget* parent, Rows::Content content)
    : QAbstractScrollArea(parent), m_rows{.content = content}, m_strip(new MarkStrip(this)) {
    setAccessibleName(m_rows.isFiltered() ? tr("Matching lines") : tr("Log"));
    setLayoutDirection(Qt::LeftToRight);
    m_strip->setHidden(m_rows.isFiltered());
    setViewportMargins(0, 0, m_rows.isFiltered() ? 0 : MarkStrip::breadth, 0);
    // The width of the text is only known for rows that have been in sight; a bar that came and went would jump.
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    horizontalScrollBar()->setSingleStep(24);
    viewport()->setMouseTracking(true);
    connect(m_strip, &MarkStrip::rowClicked, this, [this](ViewRow row) {
        centreOn({row});
        moveCursor({row, 0}, Selection::restart);
    });
    connect(this, &LogView::currentLineChanged, this, &LogView::describeCurrentRow);
}

LogView::~LogView() = default;

void LogView::setFile(std::shared_ptr<LogFile> file) {
    m_rows.file = std::move(file);
    m_cursor = m_anchor = {};
    m_top = {};
    m_drag = Drag::none;
    m_widestRow = 0;
    renewPainter();
    updateRange();
    horizontalScrollBar()->setValue(0);
    emit currentLineChanged();
}

LogView::Place LogView::place() const {
    return rowCount() == 0 ? Place() : Place{m_rows.at(m_top.row).line, currentLine()};
}

void LogView::setPlace(Place place) {
    if (rowCount() == 0)
        return;
    m_cursor = m_anchor = {m_rows.rowOf(place.current), 0};
    scrollTo({m_rows.rowOf(place.top)});
    emit currentLineChanged();
}

void LogView::reveal(LineNumber line) {
    if (rowCount() == 0)
        return;
    line = std::clamp(line, LineNumber{1}, LineNumber{file()->text.index().lineCount()});
    if (const FoldMap::Row row = m_rows.at(m_rows.rowOf(line)); row.header)
        changeFolds([line](FoldMap& folds) { folds.setOpen(line, true); });
    m_cursor = m_anchor = {m_rows.rowOf(line), 0};
    if (!inSight({m_cursor.row}))
        centreOn({m_cursor.row});
    horizontalScrollBar()->setValue(0);
    viewport()->update();
    emit currentLineChanged();
}

void LogView::revealMatch(LineNumber line) {
    reveal(line);
    if (rowCount() == 0 || !file()->matches)
        return;
    const std::vector<TextRange> ranges = file()->matches->matcher->rangesIn(layoutOf(m_cursor.row)->text());
    if (ranges.empty())
        return;
    m_cursor.column = m_anchor.column = ranges.front().start;
    if (!inSight(spotOf(m_cursor)))
        centreOn(spotOf(m_cursor));
    scrollSidewaysTo({m_cursor.row, ranges.front().end});
    scrollSidewaysTo(m_cursor);
}

LineNumber LogView::currentLine() const {
    return rowCount() > 0 ? m_rows.at(m_cursor.row).line : LineNumber{1};
}

LineNumber LogView::pinnedLine() const {
    return rowCount() == 0 || inSight({m_cursor.row}) ? currentLine() : m_rows.at(m_top.row).line;
}

void LogView::changeFolds(const std::function<void(FoldMap&)>& change) {
    if (rowCount() == 0 || m_rows.isFiltered()) {
        if (m_rows.file)
            change(m_rows.file->folds);
        return showNewMatches();
    }
    const bool keepsToEnd = m_following && isAtEnd();
    const bool pinsCursor = inSight({m_cursor.row});
    const int linesAbove = pinsCursor ? rowArea(m_cursor.row).top() / m_painter->lineHeight() : -m_top.textLine;
    const FoldMap::Row top = m_rows.at(m_top.row);
    const FoldMap::Row cursor = m_rows.at(m_cursor.row);
    const FoldMap::Row anchor = m_rows.at(m_anchor.row);
    change(m_rows.file->folds);

    const auto rowNow = [&](const FoldMap::Row& before) {
        const ViewRow row = m_rows.rowOf(before.line);
        const FoldMap::Row now = m_rows.at(row);
        return before.header && !now.header && now.fold && now.fold->first == now.line ? row - 1 : row;
    };
    m_cursor.row = rowNow(cursor);
    m_anchor.row = rowNow(anchor);
    m_top = moved({pinsCursor ? m_cursor.row : rowNow(top)}, -linesAbove);
    updateRange();
    if (keepsToEnd)
        keepToEnd();
}

void LogView::changeFile(const std::function<void()>& change) {
    if (!m_rows.file)
        return change();
    changeFolds([&](FoldMap&) {
        change();
        renewPainter();
    });
}

void LogView::showNewMatches() {
    const bool keepsToEnd = m_following && isAtEnd();
    const ViewRow last = std::max<ViewRow>(rowCount() - 1, 0);
    m_cursor.row = std::min(m_cursor.row, last);
    m_anchor.row = std::min(m_anchor.row, last);
    updateRange();
    if (keepsToEnd)
        keepToEnd();
}

void LogView::setWrapping(bool wrapping) {
    changeFile([&] { m_wrapping = wrapping; });
    setHorizontalScrollBarPolicy(wrapping ? Qt::ScrollBarAlwaysOff : Qt::ScrollBarAlwaysOn);
}

void LogView::setFollowing(bool following) {
    m_following = following;
    if (following)
        keepToEnd();
}

void LogView::changeEvent(QEvent* event) {
    QAbstractScrollArea::changeEvent(event);
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange)
        changeFile([] {});
}

void LogView::paintEvent(QPaintEvent*) {
    if (!m_painter)
        return;
    QPainter painter(viewport());
    m_painter->paintGutter(painter, viewport()->height());
    const auto [start, end] = std::minmax(m_anchor, m_cursor);
    const int widestBefore = m_widestRow;
    int y = -m_top.textLine * m_painter->lineHeight();
    for (ViewRow row = m_top.row; row < rowCount() && y < viewport()->height(); ++row) {
        RowPainter::State state{.scrolledBy = horizontalScrollBar()->value(), .current = row == m_cursor.row};
        if (state.current && hasFocus())
            state.caret = m_cursor.column;
        if (start.row <= row && row <= end.row)
            state.selection = {row == start.row ? start.column : 0, row == end.row ? end.column : endOfRow};
        const QRect area(0, y, viewport()->width(), textLinesOf(row) * m_painter->lineHeight());
        m_painter->paint(painter, area, m_rows.at(row), state);
        if (const LineLayout* layout = m_wrapping ? nullptr : layoutOf(row))
            m_widestRow = std::max(m_widestRow, m_painter->textLeft() + layout->width());
        y += area.height();
    }
    if (m_widestRow != widestBefore)
        updateSidewaysRange();
}

bool LogView::viewportEvent(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return QAbstractScrollArea::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const QString markup = tooltipAt(help->pos());
    QToolTip::showText(help->globalPos(), markup.isEmpty() ? markup : tooltip(markup), viewport());
    return true;
}

void LogView::renewPainter() {
    m_painter = m_rows.file ? std::make_unique<RowPainter>(m_rows.file, palette()) : nullptr;
    if (m_painter && m_wrapping)
        m_painter->setWrapWidth(viewport()->width());
    m_strip->setRows(m_rows, m_painter ? m_painter->lineHeight() : 0);
}

LineLayout* LogView::layoutOf(ViewRow row) const {
    const FoldMap::Row shown = m_rows.at(row);
    return shown.header ? nullptr : &m_painter->layoutOf(shown.line);
}

QString LogView::tooltipAt(QPoint point) const {
    if (rowCount() == 0)
        return {};
    const ViewRow number = positionAt(point).row;
    const FoldMap::Row row = m_rows.at(number);
    if (!rowArea(number).contains(point))
        return {};
    if (row.header)
        return m_painter->labelOf(*row.fold).toHtmlEscaped();
    const std::vector<FailureId> failures = file()->failuresAt(row.line);
    if (point.x() >= m_painter->textLeft() || failures.empty())
        return {};
    const Failure& failure = file()->analysis->failures[failures.front()];
    return dotted({bold(Wording::role(failure.role).toHtmlEscaped()), translated(failure.title).toHtmlEscaped()});
}

void LogView::describeCurrentRow() {
    if (rowCount() == 0)
        return setAccessibleDescription({});
    const FoldMap::Row row = m_rows.at(m_cursor.row);
    const QString number = QString::number(file()->text.index().document().shownNumber(row.line));
    const QString form = !row.header      ? tr("Line %1: %2")
                         : row.fold->open ? tr("Open fold at line %1: %2")
                                          : tr("Closed fold at line %1: %2");
    setAccessibleDescription(
        form.arg(number, row.header ? m_painter->labelOf(*row.fold) : m_rows.file->text.at(row.line).left(500)));
}

} // namespace culprit::gui
