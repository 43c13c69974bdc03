#include "app/gui/ranks/lane_painting.h"

#include "app/gui/common/appearance.h"

#include <QPainter>

#include <map>

namespace culprit::gui {
namespace {

using Lane = LaneModel::Lane;

constexpr int inset = 10;

void paintMark(QPainter& painter, QPointF centre, const Lane& lane, const QColor& ink, const QColor& paper) {
    painter.setPen(QPen(ink, 1.8));
    if (lane.caused) {
        painter.setBrush(ink);
        painter.drawPolygon(QPolygonF({{0, -5}, {5, 0}, {0, 5}, {-5, 0}}).translated(centre));
    } else if (lane.failure) {
        painter.drawLine(QLineF(-3.5, -3.5, 3.5, 3.5).translated(centre));
        painter.drawLine(QLineF(-3.5, 3.5, 3.5, -3.5).translated(centre));
    } else if (lane.silent) {
        painter.setBrush(paper);
        painter.drawEllipse(centre, 4.5, 4.5);
    }
}

} // namespace

int pixelOf(const explore::JobPicture& picture, std::int64_t position, const QRect& cell) {
    if (position < picture.from)
        return cell.left();
    if (position > picture.to)
        return cell.right();
    const double share = picture.to > picture.from ? static_cast<double>(position - picture.from) /
                                                         static_cast<double>(picture.to - picture.from)
                                                   : 0.5;
    return cell.left() + inset + qRound(share * (cell.width() - 2 * inset));
}

void LaneDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    QStyleOptionViewItem cell = option;
    cell.state.setFlag(QStyle::State_HasFocus, false);
    QStyledItemDelegate::paint(painter, cell, index);
    if (index.column() != LaneModel::axisColumn)
        return;
    const auto lanes = m_model.lanesAt(index);
    const Lane& lane = *lanes[0];
    const auto across = [&](std::int64_t position) { return pixelOf(m_model.picture(), position, cell.rect); };
    const Colours colours(cell.palette);
    const bool selected = cell.state.testFlag(QStyle::State_Selected);
    const QColor tone = lane.caused ? colours.bad : lane.failure ? colours.caution : colours.accent;
    const QColor ink = selected ? cell.palette.color(QPalette::HighlightedText) : tone;
    const double middle = QRectF(cell.rect).center().y();
    const int begin = across(std::ranges::min(lanes, {}, &Lane::begin)->begin);
    const int end = across(std::ranges::max(lanes, {}, &Lane::end)->end);

    painter->save();
    painter->setClipRect(cell.rect);
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(
        QPen(selected ? ink : colours.tint(colours.dim, 0.45F), selected ? 1.5 : 3, Qt::SolidLine, Qt::RoundCap));
    painter->drawLine(QLineF(begin, middle, end, middle));
    if (lane.silent && end < cell.rect.right() - inset) {
        painter->setPen(QPen(ink, 1, Qt::DotLine));
        painter->drawLine(QLineF(end, middle, cell.rect.right() - inset, middle));
    }
    // A thousand ranks need no more marks than can be told apart.
    std::map<int, int> marks;
    for (const Lane* each : lanes)
        marks.emplace(across(each->mark) / 6, across(each->mark));
    for (const auto& [slot, pixel] : marks) {
        paintMark(*painter, QPointF(pixel, middle), lane, ink,
                  selected ? cell.palette.color(QPalette::Highlight) : colours.base);
    }
    painter->restore();
}

QSize LaneDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const {
    return {QStyledItemDelegate::sizeHint(option, index).width(), rowHeight(option.fontMetrics)};
}

void LaneHeader::paintSection(QPainter* painter, const QRect& area, int section) const {
    painter->save();
    QHeaderView::paintSection(painter, area, section);
    painter->restore();
    const explore::JobPicture& picture = m_model.picture();
    if (section != LaneModel::axisColumn || picture.lanes.empty())
        return;
    const QRect space = area.adjusted(inset / 2, 0, -inset / 2, 0);
    const QString from = m_model.labelOf(picture.from);
    const QString to = m_model.labelOf(picture.to);
    painter->setPen(palette().color(QPalette::ButtonText));
    painter->drawText(space, Qt::AlignVCenter | Qt::AlignRight, to);
    if (fontMetrics().horizontalAdvance(from + "  " + to) < space.width())
        painter->drawText(space, Qt::AlignVCenter | Qt::AlignLeft, from);
}

} // namespace culprit::gui
