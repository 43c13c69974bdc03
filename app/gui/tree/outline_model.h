#pragma once

#include "app/gui/common/selection.h"
#include "app/gui/tree/outline.h"

#include <QAbstractItemModel>

namespace culprit::gui {

/// Presents an Outline. Display text is plain; tooltips are markup in which the log's text is escaped.
class OutlineModel : public QAbstractItemModel {
    Q_OBJECT

public:
    enum Column { nameColumn, ranksColumn, countColumn, columnTotal };
    enum DataRole {
        detailRole = Qt::UserRole, ///< what follows the name in a quieter colour
        tagRole,                   ///< the text of the row's badge
        toneRole,                  ///< the Role that colours the badge and the bar, as an int
        branchRole,                ///< true for a frame that is one of several alternatives
        frameRole,                 ///< true for a frame
        quietRole,                 ///< true for runtime code, folded frames and harmless failures
        shareRole,                 ///< the count as a share of the greatest
    };

    /// `title` heads the first column.
    explicit OutlineModel(QString title, QObject* parent = nullptr);

    void setOutline(std::shared_ptr<const Outline> outline);
    const Outline& outline() const { return *m_outline; }
    const Outline::Row& rowAt(const QModelIndex& index) const;
    QModelIndex indexOf(Outline::RowId id) const;

    Selection selectionOf(const QModelIndex& index) const;
    /// The row that best stands for a selection of the same analysis; invalid if there is none.
    QModelIndex find(const Selection& selection) const;
    /// Whether the row's own text holds `text`, in any case. Safe on any thread.
    static bool matches(const Analysis& analysis, const Outline::Row& row, const QString& text);

    QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    QModelIndex parent(const QModelIndex& index) const override;
    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    using Row = Outline::Row;

    QVariant nameData(const Row& row, int role) const;
    QVariant incidentData(const Row& row, int role) const;
    QVariant failureData(const Row& row, int role) const;
    QVariant aftermathData(const Row& row, int role) const;
    QVariant frameData(const Row& row, int role) const;
    QVariant runData(const Row& row, int role) const;
    QString tooltipOf(const Failure& failure) const;
    static QString tooltipOf(const Frame& frame);

    QString m_title;
    std::shared_ptr<const Outline> m_outline = std::make_shared<Outline>();
};

} // namespace culprit::gui
