#pragma once

#include "app/gui/common/latest_job.h"
#include "app/gui/common/selection.h"
#include "app/gui/tree/outline.h"

#include <QWidget>

#include <map>

class QBoxLayout;
class QLineEdit;
class QMenu;

namespace culprit::gui {

class DenseTree;
class OutlineModel;

/// A tree of failures or frames under its filter box. The rows are built and filtered off the UI thread, and the
/// selection and what the user opened outlast that.
class OutlinePane : public QWidget {
    Q_OBJECT

public:
    struct Labels {
        QString name;
        QString column;
        QString filter;
        QString empty;
    };
    /// Runs on another thread.
    using Builder = std::function<Outline()>;

    explicit OutlinePane(const Labels& labels, QWidget* parent = nullptr);

    /// Without a builder the pane is emptied, and forgets.
    void setBuilder(Builder builder);
    void follow(const Selection& selection);
    bool isBusy() const { return m_busy; }
    DenseTree& tree() const { return *m_tree; }
    const OutlineModel& model() const { return *m_model; }

signals:
    /// Only for the user's own moves.
    void chosen(const culprit::gui::Selection& selection);
    /// By Enter or a double click on a row that has no rows below it.
    void activated();
    /// The owner may add to the context menu of the selection.
    void menuRequested(QMenu* menu);
    void rebuilt();

protected:
    QBoxLayout* m_bar; ///< holds the filter box
    QBoxLayout* m_column;

private:
    /// Tells a row from the others, also in a later analysis of the same job.
    using Key = std::pair<Outline::Kind, Location>;

    void rebuild();
    void showOutline(std::shared_ptr<const Outline> outline);
    void fitColumns();
    void fillMenu(QMenu* menu);
    QString textOf(const QModelIndex& index) const;

    Labels m_labels;
    OutlineModel* m_model;
    DenseTree* m_tree;
    QLineEdit* m_filter;
    Builder m_builder;
    Selection m_selection;
    std::map<Key, bool> m_opened; ///< by the user, while nothing was filtered
    bool m_busy = false;
    bool m_filtered = false; ///< the rows that are shown
    LatestJob m_job;
};

} // namespace culprit::gui
