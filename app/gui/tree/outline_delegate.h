#pragma once

#include <QStyledItemDelegate>

namespace culprit::gui {

/// Paints a row of an OutlineModel: the name, its detail and its badge, the ranks, and the count on its bar.
class OutlineDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
};

} // namespace culprit::gui
