#pragma once

#include "app/gui/ranks/lane_model.h"

#include <QHeaderView>
#include <QStyledItemDelegate>

namespace culprit::gui {

/// Where in a cell of the axis column a position is drawn.
int pixelOf(const explore::JobPicture& picture, std::int64_t position, const QRect& cell);

/// Paints the axis column: a line for as long as a rank printed, and a mark whose shape tells its fate.
class LaneDelegate : public QStyledItemDelegate {
public:
    LaneDelegate(const LaneModel& model, QObject* parent) : QStyledItemDelegate(parent), m_model(model) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;

private:
    const LaneModel& m_model;
};

/// Labels the ends of the axis.
class LaneHeader : public QHeaderView {
public:
    explicit LaneHeader(const LaneModel& model) : QHeaderView(Qt::Horizontal), m_model(model) {}

protected:
    void paintSection(QPainter* painter, const QRect& area, int section) const override;

private:
    const LaneModel& m_model;
};

} // namespace culprit::gui
