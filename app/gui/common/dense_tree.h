#pragma once

#include <QTreeView>

class QLineEdit;

namespace culprit::gui {

/// The look and habits that all trees share. It tells the user's own moves from those that follow another view.
class DenseTree : public QTreeView {
    Q_OBJECT

public:
    explicit DenseTree(QAbstractItemModel* model, QWidget* parent = nullptr);

    /// For the owner to place above the tree.
    QLineEdit* createFilterBox(const QString& name);
    /// Is shown while there are no rows.
    void setPlaceholder(const QString& text);
    /// Selects a row, or none for an invalid index, and emits nothing.
    void follow(const QModelIndex& index);

signals:
    /// The user moved to a row.
    void chosen(const QModelIndex& index);
    /// The user wants the context menu of the current row.
    void menuRequested(QMenu* menu);

protected:
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    QString m_placeholder;
    bool m_following = false;
};

} // namespace culprit::gui
