#include "app/gui/log/search_bar.h"

#include "app/gui/common/appearance.h"
#include "app/gui/common/markup.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QToolButton>

namespace culprit::gui {
namespace {

using Direction = JobSearch::Direction;

constexpr int typingMilliseconds = 150;

} // namespace

SearchBar::SearchBar(JobSearch& search, QWidget* parent)
    : QWidget(parent), m_search(search), m_field(new QLineEdit), m_count(new QLabel) {
    m_field->setPlaceholderText(tr("Find in the log"));
    m_field->setAccessibleName(m_field->placeholderText());
    m_field->setMinimumWidth(10 * fontMetrics().averageCharWidth());
    m_count->setTextFormat(Qt::PlainText);
    m_count->setAccessibleName(tr("Matches"));
    m_count->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_count->setIndent(6);
    m_typing.setSingleShot(true);
    m_typing.setInterval(typingMilliseconds);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addWidget(m_field, 1);
    QToolButton* previous = addButton({}, tr("Previous match"), false);
    QToolButton* next = addButton({}, tr("Next match"), false);
    previous->setArrowType(Qt::UpArrow);
    next->setArrowType(Qt::DownArrow);
    m_matchCase = addButton(tr("Case"), tr("Tell capitals from small letters"), true);
    m_regex = addButton(tr("Regex"), tr("Search for a regular expression, in RE2's syntax"), true);
    m_filter = addButton(tr("Filter"), tr("List only the matching lines, below the log"), true);
    layout->addWidget(m_count, 1);
    QToolButton* close = addButton(QString(u'×'), tr("End the search"), false);
    setFocusProxy(m_field);

    connect(m_field, &QLineEdit::textEdited, this, [this] {
        m_shape.reset();
        m_typing.start();
    });
    connect(&m_typing, &QTimer::timeout, this, &SearchBar::restartAsTyped);
    connect(m_matchCase, &QToolButton::clicked, this, &SearchBar::restartAsTyped);
    connect(m_regex, &QToolButton::clicked, this, &SearchBar::restartAsTyped);
    connect(m_filter, &QToolButton::toggled, this, &SearchBar::filteringChanged);
    connect(previous, &QToolButton::clicked, this, [this] { step(Direction::backwards); });
    connect(next, &QToolButton::clicked, this, [this] { step(Direction::forwards); });
    connect(close, &QToolButton::clicked, this, &SearchBar::dismiss);
    connect(&m_search, &JobSearch::progressed, this, &SearchBar::grantWish);
}

void SearchBar::open(const QString& words) {
    if (!words.isEmpty()) {
        m_shape.reset();
        m_regex->setChecked(false);
        m_field->setText(words);
    }
    show();
    m_field->selectAll();
    m_field->setFocus();
    restart();
    emit filteringChanged();
}

void SearchBar::openOnTemplate(const QString& text, Shape shape) {
    m_shape = shape;
    m_field->setText(text);
    m_filter->setChecked(true);
    open({});
}

void SearchBar::dismiss() {
    hide();
    restart();
    emit filteringChanged();
    emit dismissed();
}

void SearchBar::step(Direction direction) {
    if (isHidden() || m_field->text().isEmpty())
        open({});
    const bool justTyped = restart();
    m_wish =
        Wish{.direction = direction, .mayStay = justTyped && direction == Direction::forwards, .mayLeaveFile = true};
    grantWish();
}

void SearchBar::setPlace(Location place) {
    if (std::exchange(m_place, place) != place)
        m_wish.reset();
    showCount();
}

void SearchBar::setDemangling(bool demangling) {
    m_demangling = demangling;
    restart();
}

bool SearchBar::isFiltering() const {
    return !isHidden() && m_filter->isChecked();
}

void SearchBar::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        step(event->modifiers().testFlag(Qt::ShiftModifier) ? Direction::backwards : Direction::forwards);
    else
        event->ignore();
}

QToolButton* SearchBar::addButton(const QString& text, const QString& meaning, bool checkable) {
    auto* button = new QToolButton;
    button->setText(text);
    button->setToolTip(meaning);
    button->setAccessibleName(meaning);
    button->setCheckable(checkable);
    button->setAutoRaise(true);
    layout()->addWidget(button);
    return button;
}

bool SearchBar::restart() {
    m_typing.stop();
    const Query query{isHidden() ? QString() : m_field->text(), m_regex->isChecked(), m_matchCase->isChecked(),
                      m_demangling, m_shape};
    if (std::exchange(m_query, query) == query)
        return false;
    auto matcher = query.text.isEmpty() ? nullptr : std::make_shared<const Matcher>(query);
    m_error = matcher ? matcher->error() : QString();
    m_wish.reset();
    m_search.start(m_error.isEmpty() ? matcher : nullptr, m_place.file);
    showCount();
    emit restarted();
    return true;
}

void SearchBar::restartAsTyped() {
    if (restart())
        m_wish = Wish{.direction = Direction::forwards, .mayStay = true};
}

void SearchBar::grantWish() {
    if (m_wish) {
        const Location from{m_place.file, m_place.line + (m_wish->mayStay ? -1 : 0)};
        if (const JobSearch::Step step = m_search.stepFrom(from, m_wish->direction, m_wish->mayLeaveFile);
            step.certain) {
            m_wish.reset();
            if (step.match)
                emit matchChosen(*step.match);
        }
    }
    showCount();
}

void SearchBar::showCount() {
    if (isHidden())
        return;
    const QString text = countText();
    const bool nothing = m_search.matcher() && !m_search.isRunning() && m_search.summary().lines == 0;
    QPalette colours;
    if (nothing || !m_error.isEmpty())
        colours.setColor(QPalette::WindowText, Colours(palette()).bad);
    m_count->setPalette(colours);
    m_count->setText(text);
    m_count->setToolTip(text.isEmpty() ? text : tooltip(text.toHtmlEscaped()));
}

QString SearchBar::countText() const {
    if (!m_error.isEmpty())
        return tr("Not valid: %1").arg(m_error);
    const std::shared_ptr<const Matches> here = m_search.matchesIn(m_place.file);
    if (!here)
        return {};
    const JobSearch::Summary all = m_search.summary();
    const LineSet& lines = here->lines;
    QStringList parts;
    if (lines.countIn(m_place.line, m_place.line) > 0)
        parts.append(tr("%L1 of %L2").arg(lines.countBefore(m_place.line) + 1).arg(lines.size()));
    else if (lines.size() > 0)
        parts.append(tr("%Ln line(s)", nullptr, pluralCount(lines.size())));
    else if (all.lines > 0)
        parts.append(tr("None here"));
    else if (!m_search.isRunning())
        parts.append(tr("No match"));
    if (all.lines > lines.size())
        parts.append(tr("%L1 in %Ln file(s)", nullptr, all.files).arg(all.lines));
    if (m_search.isRunning())
        parts.append(tr("%L1% searched").arg(all.percent));
    return dotted(parts);
}

} // namespace culprit::gui
