#include "app/gui/tree/outline_delegate.h"

#include "app/gui/common/appearance.h"
#include "app/gui/tree/outline_model.h"

#include <QPainter>
#include <QWidget>

namespace culprit::gui {
namespace {

constexpr int padding = 4;
constexpr int gap = 8;
constexpr int badgePadding = 6;
constexpr int narrowestDetail = 60;

/// Paints at the end of `space`, and takes what it uses from it.
void paintBadge(QPainter& painter, QRect& space, const QString& text, const QColor& ink, const QColor& fill) {
    painter.setFont(headingFont(0.85));
    QRect badge = space.adjusted(0, 2, 0, -2);
    badge.setLeft(space.right() - painter.fontMetrics().horizontalAdvance(text) - 2 * badgePadding);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(fill);
    painter.drawRoundedRect(badge, 4, 4);
    painter.setPen(ink);
    painter.drawText(badge, Qt::AlignCenter, text);
    space.setRight(badge.left() - gap);
}

/// Paints at the start of `space`, and takes what it uses from it.
void paintText(QPainter& painter, QRect& space, const QString& text, const QFont& font, const QColor& ink,
               Qt::TextElideMode elision) {
    const QFontMetrics metrics(font);
    const QString shown = metrics.elidedText(text, elision, space.width());
    painter.setFont(font);
    painter.setPen(ink);
    painter.drawText(space, Qt::AlignVCenter | Qt::TextSingleLine, shown);
    space.setLeft(space.left() + metrics.horizontalAdvance(shown) + gap);
}

} // namespace

void OutlineDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    QStyleOptionViewItem cell = option;
    initStyleOption(&cell, index);
    const QString text = std::exchange(cell.text, {});
    const Colours colours(cell.palette);
    const QVariant tone = index.data(OutlineModel::toneRole);
    const QColor colour = tone.isValid() ? colours.of(static_cast<Role>(tone.toInt())) : colours.accent;
    const bool isFrame = index.data(OutlineModel::frameRole).toBool();
    const bool isRoot = tone.isValid() && static_cast<Role>(tone.toInt()) == Role::root;
    const bool selected = cell.state.testFlag(QStyle::State_Selected);
    if (isRoot)
        cell.backgroundBrush = colours.tint(colours.bad);
    cell.state.setFlag(QStyle::State_HasFocus, false);
    cell.widget->style()->drawControl(QStyle::CE_ItemViewItem, &cell, painter, cell.widget);

    const QColor quietInk = selected ? cell.palette.color(QPalette::HighlightedText) : colours.dim;
    const bool quiet = selected || index.data(OutlineModel::quietRole).toBool();
    const QColor ink = quiet ? quietInk : cell.palette.color(QPalette::Text);
    QRect space = cell.rect.adjusted(padding, 0, -padding, 0);
    painter->save();
    painter->setClipRect(cell.rect);
    if (index.column() == OutlineModel::nameColumn) {
        if (const QString tag = index.data(OutlineModel::tagRole).toString(); !tag.isEmpty())
            paintBadge(*painter, space, tag, isRoot ? colours.base : colour, isRoot ? colour : colours.tint(colour));
        if (index.data(OutlineModel::branchRole).toBool())
            paintText(*painter, space, "↳", cell.font, quietInk, Qt::ElideNone);
        // A title is known by its start, a qualified name by its end.
        paintText(*painter, space, text, cell.font, ink, isFrame ? Qt::ElideLeft : Qt::ElideRight);
        if (space.width() >= narrowestDetail) {
            paintText(*painter, space, index.data(OutlineModel::detailRole).toString(), option.font, quietInk,
                      Qt::ElideRight);
        }
    } else if (index.column() == OutlineModel::ranksColumn) {
        paintText(*painter, space, text, option.font, ink, Qt::ElideRight);
    } else if (!text.isEmpty()) {
        QRect bar = cell.rect.adjusted(1, 3, -1, -3);
        bar.setWidth(std::max(2, qRound(index.data(OutlineModel::shareRole).toDouble() * bar.width())));
        QColor fill = selected ? ink : tone.isValid() ? colour : colours.dim;
        fill.setAlphaF(0.25F);
        painter->fillRect(bar, fill);
        painter->setPen(ink);
        painter->drawText(space, cell.displayAlignment.toInt(), text);
    }
    painter->restore();
}

QSize OutlineDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const {
    return {QStyledItemDelegate::sizeHint(option, index).width(), rowHeight(option.fontMetrics)};
}

} // namespace culprit::gui
