#pragma once

#include <QWidget>

class QLineEdit;
class QSortFilterProxyModel;
class QStandardItemModel;
class QTreeView;

namespace culprit::gui {

/// Rows of one text and some counts, under a box that filters them. The arrow keys and Enter work from the box too.
class FilteredList : public QWidget {
    Q_OBJECT

public:
    struct Row {
        QString text;                     ///< plain
        std::vector<std::int64_t> counts; ///< zeros are left blank
    };

    FilteredList(const QString& name, const QString& filterName, QWidget* parent = nullptr);

    /// `headers` has one for the text and one for each count.
    void setRows(const QStringList& headers, const std::vector<Row>& rows);
    /// `column` counts the text's as 0.
    void setCount(int row, int column, std::int64_t count);
    /// Clears the filter, and does not emit selected().
    void setCurrentRow(int row);
    QTreeView& view() const { return *m_view; }

signals:
    /// These give the row's place in what setRows() was given.
    void selected(int row);
    void clicked(int row);
    void activated(int row);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QLineEdit* m_filter;
    QTreeView* m_view;
    QStandardItemModel* m_model;
    QSortFilterProxyModel* m_proxy;
};

} // namespace culprit::gui
