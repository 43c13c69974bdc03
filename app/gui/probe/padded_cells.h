#pragma once

#include <QStyledItemDelegate>

namespace culprit::gui {

class PaddedCells : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        return QStyledItemDelegate::sizeHint(option, index) + QSize(12, 4);
    }
};

} // namespace culprit::gui
