#pragma once

#include "app/gui/log/job_search.h"

#include <QTimer>
#include <QWidget>

class QLabel;
class QLineEdit;
class QToolButton;

namespace culprit::gui {

/// The field and switches of a search, and its count. It searches as the user types, and for as long as it is shown.
class SearchBar : public QWidget {
    Q_OBJECT

public:
    /// `search` must outlive it.
    explicit SearchBar(JobSearch& search, QWidget* parent = nullptr);

    /// Shows the bar, with `words` to be searched for unless they are empty.
    void open(const QString& words);
    /// Shows the bar, and filters for the lines of a template until the user types.
    void openOnTemplate(const QString& text, Shape shape);
    void dismiss();
    /// Goes to the next match as soon as the search has got that far.
    void step(JobSearch::Direction direction);

    /// Where the user is. A step that is still waiting for the search is dropped.
    void setPlace(Location place);
    void setDemangling(bool demangling);
    bool isFiltering() const;

signals:
    /// The search has other matches than before, or none.
    void restarted();
    void filteringChanged();
    void matchChosen(culprit::Location location);
    void dismissed();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Wish {
        JobSearch::Direction direction{};
        bool mayStay = false; ///< a match in the current line will do
        bool mayLeaveFile = false;
    };

    QToolButton* addButton(const QString& text, const QString& meaning, bool checkable);
    /// Returns false if what is being searched for has not changed.
    bool restart();
    void restartAsTyped();
    void grantWish();
    void showCount();
    QString countText() const;

    JobSearch& m_search;
    QLineEdit* m_field;
    QLabel* m_count;
    QToolButton* m_matchCase;
    QToolButton* m_regex;
    QToolButton* m_filter;
    QTimer m_typing;
    Query m_query;
    QString m_error;
    std::optional<Shape> m_shape;
    bool m_demangling = false;
    Location m_place;
    std::optional<Wish> m_wish;
};

} // namespace culprit::gui
