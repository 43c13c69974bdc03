#include "app/gui/log/filtered_list.h"

#include "app/gui/common/markup.h"

#include <QApplication>
#include <QBoxLayout>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QSortFilterProxyModel>
#include <QStandardItemModel>
#include <QTreeView>

namespace culprit::gui {
namespace {

constexpr int sortRole = Qt::UserRole;

void showCount(QStandardItem& item, std::int64_t count) {
    item.setText(count == 0 ? QString() : QLocale().toString(qint64{count}));
    item.setData(qint64{-count}, sortRole); // so that the first click puts the largest first
}

} // namespace

FilteredList::FilteredList(const QString& name, const QString& filterName, QWidget* parent)
    : QWidget(parent), m_filter(new QLineEdit), m_view(new QTreeView), m_model(new QStandardItemModel(this)),
      m_proxy(new QSortFilterProxyModel(this)) {
    m_filter->setPlaceholderText(filterName);
    m_filter->setAccessibleName(filterName);
    m_filter->setClearButtonEnabled(true);
    m_filter->installEventFilter(this);
    m_proxy->setSourceModel(m_model);
    m_proxy->setFilterCaseSensitivity(Qt::CaseInsensitive);
    m_proxy->setSortRole(sortRole);
    m_view->setModel(m_proxy);
    m_view->setAccessibleName(name);
    m_view->setRootIsDecorated(false);
    m_view->setUniformRowHeights(true);
    m_view->setAlternatingRowColors(true);
    m_view->setEditTriggers(QTreeView::NoEditTriggers);
    m_view->header()->setStretchLastSection(false);
    m_view->header()->setSortIndicator(-1, Qt::AscendingOrder);
    m_view->setSortingEnabled(true);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addWidget(m_filter);
    layout->addWidget(m_view);
    setFocusProxy(m_filter);

    const auto relay = [this](void (FilteredList::*signal)(int)) {
        return [this, signal](const QModelIndex& index) {
            if (index.isValid())
                emit(this->*signal)(m_proxy->mapToSource(index).row());
        };
    };
    connect(m_view->selectionModel(), &QItemSelectionModel::currentRowChanged, this, relay(&FilteredList::selected));
    connect(m_view, &QTreeView::clicked, this, relay(&FilteredList::clicked));
    connect(m_view, &QTreeView::activated, this, relay(&FilteredList::activated));
    connect(m_filter, &QLineEdit::textChanged, this, [this](const QString& text) {
        const QSignalBlocker quiet(this);
        m_proxy->setFilterFixedString(text);
        m_view->setCurrentIndex(m_proxy->index(0, 0));
    });
}

void FilteredList::setRows(const QStringList& headers, const std::vector<Row>& rows) {
    m_proxy->setSourceModel(nullptr);
    m_model->clear();
    m_model->setHorizontalHeaderLabels(headers);
    std::int64_t largest = 0;
    for (const Row& row : rows) {
        QList<QStandardItem*> items{new QStandardItem(row.text)};
        items.back()->setData(m_model->rowCount(), sortRole);
        items.back()->setToolTip(tooltip(row.text.toHtmlEscaped()));
        for (const std::int64_t count : row.counts) {
            items.append(new QStandardItem);
            showCount(*items.back(), count);
            items.back()->setTextAlignment(Qt::AlignRight | Qt::AlignVCenter);
            largest = std::max(largest, count);
        }
        m_model->appendRow(items);
    }
    m_proxy->setSourceModel(m_model);
    QHeaderView* header = m_view->header();
    header->setSectionResizeMode(0, QHeaderView::Stretch);
    const int widest = fontMetrics().horizontalAdvance(locale().toString(qint64{largest}) + "00");
    for (int column = 1; column < headers.size(); ++column) {
        m_model->horizontalHeaderItem(column)->setTextAlignment(Qt::AlignRight | Qt::AlignVCenter);
        header->resizeSection(column, std::max(header->sectionSizeHint(column), widest));
    }
}

void FilteredList::setCount(int row, int column, std::int64_t count) {
    if (QStandardItem* item = m_model->item(row, column))
        showCount(*item, count);
}

void FilteredList::setCurrentRow(int row) {
    const QSignalBlocker quiet(this);
    m_filter->clear();
    m_view->setCurrentIndex(m_proxy->mapFromSource(m_model->index(row, 0)));
    m_view->scrollTo(m_view->currentIndex(), QTreeView::PositionAtCenter);
}

bool FilteredList::eventFilter(QObject*, QEvent* event) {
    if (event->type() != QEvent::KeyPress)
        return false;
    switch (static_cast<QKeyEvent*>(event)->key()) {
    case Qt::Key_Up:
    case Qt::Key_Down:
    case Qt::Key_PageUp:
    case Qt::Key_PageDown: QApplication::sendEvent(m_view, event); return true;
    case Qt::Key_Return:
    case Qt::Key_Enter:
        if (m_view->currentIndex().isValid())
            emit activated(m_proxy->mapToSource(m_view->currentIndex()).row());
        return true;
    default: return false;
    }
}

} // namespace culprit::gui
