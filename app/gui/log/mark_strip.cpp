#include "app/gui/log/mark_strip.h"

#include "app/gui/log/row_painter.h"

#include <QMouseEvent>
#include <QPainter>

namespace culprit::gui {
namespace {

constexpr int laneWidth = 6;
constexpr int matchLane = 2;
constexpr int failureLane = 9;

} // namespace

MarkStrip::MarkStrip(QWidget* parent) : QWidget(parent) {
    setCursor(Qt::PointingHandCursor);
    setAccessibleName(tr("Map of the file"));
    setToolTip(tr("The whole file, with matches on the left and failures on the right. Click a mark to go there."));
}

void MarkStrip::setRows(Rows rows, int rowHeight) {
    m_rowHeight = rowHeight;
    m_rows = std::move(rows);
    update();
}

void MarkStrip::paintEvent(QPaintEvent*) {
    const Colours colours(palette());
    QPainter painter(this);
    painter.fillRect(rect(), colours.tint(colours.dim, 0.08F));
    painter.fillRect(0, 0, 1, height(), colours.rule);
    // Marks are taller than the pixel they stand for, so the gravest are painted last.
    std::vector<std::pair<Role, int>> marks;
    for (int y = 0; y < extent(); ++y) {
        const auto [first, last] = rowsAt(y);
        if (const auto role = roleIn(first, last))
            marks.emplace_back(*role, y);
        if (hasMatchIn(first, last))
            painter.fillRect(matchLane, y, laneWidth, 2, palette().text());
    }
    std::ranges::sort(marks, std::greater{});
    for (const auto& [role, y] : marks)
        paintRoleMark(painter, QRect(failureLane, y - 1, laneWidth, 3), role, colours);
}

void MarkStrip::mousePressEvent(QMouseEvent* event) {
    if (extent() == 0 || event->button() != Qt::LeftButton)
        return;
    const int y = event->pos().y();
    const bool inMatchLane = event->pos().x() < failureLane;
    emit rowClicked(markNear(y, inMatchLane).value_or(markNear(y, !inMatchLane).value_or(rowsAt(y).first)));
}

int MarkStrip::extent() const {
    return static_cast<int>(std::min<ViewRow>(height(), m_rows.count() * m_rowHeight));
}

std::pair<ViewRow, ViewRow> MarkStrip::rowsAt(int y) const {
    const ViewRow rows = m_rows.count();
    y = std::clamp(y, 0, extent() - 1);
    const ViewRow first = rows * y / extent();
    return {first, std::max(first, rows * (y + 1) / extent() - 1)};
}

std::optional<Role> MarkStrip::roleIn(ViewRow first, ViewRow last) const {
    return m_rows.file->marks.roleIn(m_rows.at(first).line, m_rows.at(last).lastLine());
}

bool MarkStrip::hasMatchIn(ViewRow first, ViewRow last) const {
    const Matches* matches = m_rows.file->matches.get();
    return matches && matches->lines.countIn(m_rows.at(first).line, m_rows.at(last).lastLine()) > 0;
}

std::optional<ViewRow> MarkStrip::markNear(int y, bool match) const {
    for (const int distance : {0, -1, 1, -2, 2, -3, 3, -4, 4}) {
        auto [first, last] = rowsAt(y + distance);
        const auto role = roleIn(first, last);
        if (match ? !hasMatchIn(first, last) : !role)
            continue;
        while (first < last) {
            const ViewRow middle = first + (last - first) / 2;
            if (match ? hasMatchIn(first, middle) : roleIn(first, middle) == role)
                last = middle;
            else
                first = middle + 1;
        }
        return first;
    }
    return std::nullopt;
}

} // namespace culprit::gui
