#pragma once

#include "app/gui/common/selection.h"
#include "core/explore/job_picture.h"

#include <QAbstractItemModel>

#include <span>

namespace culprit::gui {

/// The lanes of a job picture. A few ranks have a row each; of many, those that fared alike share one that opens.
class LaneModel : public QAbstractItemModel {
    Q_OBJECT

public:
    enum Column { ranksColumn, fateColumn, axisColumn, columnTotal };
    using Lane = explore::JobPicture::Lane;

    using QAbstractItemModel::QAbstractItemModel;

    /// `analysis` may be null if the picture is empty.
    void setPicture(std::shared_ptr<const Analysis> analysis, explore::JobPicture picture);
    /// Keeps the ranks with this number, or with this in their host or fate.
    void setFilter(const QString& text);
    const std::shared_ptr<const Analysis>& analysis() const { return m_analysis; }
    const explore::JobPicture& picture() const { return m_picture; }

    std::span<const Lane* const> lanesAt(const QModelIndex& index) const;
    /// The row of the lane that is marked at the selected line, or else of the first with the selected failure.
    QModelIndex find(const Selection& selection) const;
    /// A place on the axis, as a time or a line.
    QString labelOf(std::int64_t position) const;

    QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    QModelIndex parent(const QModelIndex& index) const override;
    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    void listRows();
    /// Their ranks, or how many they are if that list is long.
    static QString nameOf(std::span<const Lane* const> lanes);
    QString fateOf(const Lane& lane) const;
    QString momentOf(std::span<const Lane* const> lanes) const;

    std::shared_ptr<const Analysis> m_analysis;
    explore::JobPicture m_picture;
    QString m_filter;
    std::vector<std::vector<const Lane*>> m_rows; ///< a child's internal id is its parent's row plus one
};

} // namespace culprit::gui
