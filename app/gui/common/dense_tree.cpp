#include "app/gui/common/dense_tree.h"

#include "app/gui/common/appearance.h"

#include <QContextMenuEvent>
#include <QHeaderView>
#include <QLineEdit>
#include <QMenu>
#include <QPainter>
#include <QScopedValueRollback>
#include <QShortcut>

namespace culprit::gui {

DenseTree::DenseTree(QAbstractItemModel* model, QWidget* parent) : QTreeView(parent) {
    model->setParent(this);
    QTreeView::setModel(model);
    setUniformRowHeights(true);
    setAlternatingRowColors(true);
    setAllColumnsShowFocus(true);
    setIndentation(fontMetrics().height());
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    header()->setStretchLastSection(false);
    header()->setSectionsMovable(false);
    // The log may have moved on since the row became current.
    connect(this, &QTreeView::clicked, this, &DenseTree::chosen);
}

QLineEdit* DenseTree::createFilterBox(const QString& name) {
    auto* box = new QLineEdit;
    box->setPlaceholderText(name);
    box->setAccessibleName(name);
    box->setClearButtonEnabled(true);
    box->setAcceptDrops(false);
    const auto leave = [this] { setFocus(); };
    new QShortcut(Qt::Key_Down, box, leave, Qt::WidgetShortcut);
    new QShortcut(Qt::Key_Escape, box, box, &QLineEdit::clear, Qt::WidgetShortcut);
    connect(box, &QLineEdit::returnPressed, this, leave);
    return box;
}

void DenseTree::setPlaceholder(const QString& text) {
    m_placeholder = text;
    setAccessibleDescription(model()->rowCount() == 0 ? text : QString());
    viewport()->update();
}

void DenseTree::follow(const QModelIndex& index) {
    const QScopedValueRollback following(m_following, true);
    if (!index.isValid())
        return clearSelection();
    selectionModel()->setCurrentIndex(index, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    scrollTo(index);
}

void DenseTree::currentChanged(const QModelIndex& current, const QModelIndex& previous) {
    QTreeView::currentChanged(current, previous);
    if (!m_following && current.isValid())
        emit chosen(current);
}

void DenseTree::contextMenuEvent(QContextMenuEvent* event) {
    const bool byKey = event->reason() == QContextMenuEvent::Keyboard;
    const QModelIndex index = byKey ? currentIndex() : indexAt(event->pos());
    if (!index.isValid())
        return;
    follow(index);
    emit chosen(index);
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    emit menuRequested(menu);
    menu->popup(byKey ? viewport()->mapToGlobal(visualRect(index).bottomLeft()) : event->globalPos());
}

void DenseTree::focusInEvent(QFocusEvent* event) {
    // Qt makes the first row current, which is no move of the user's.
    const QScopedValueRollback following(m_following, true);
    QTreeView::focusInEvent(event);
}

void DenseTree::paintEvent(QPaintEvent* event) {
    QTreeView::paintEvent(event);
    if (model()->rowCount() > 0)
        return;
    QPainter painter(viewport());
    painter.setPen(Colours(palette()).dim);
    painter.drawText(viewport()->rect().adjusted(24, 0, -24, 0), Qt::AlignCenter | Qt::TextWordWrap, m_placeholder);
}

} // namespace culprit::gui
