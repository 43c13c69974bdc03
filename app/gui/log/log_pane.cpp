#include "app/gui/log/log_pane.h"

#include "app/gui/common/markup.h"
#include "app/gui/input/loader.h"
#include "app/gui/log/annotation.h"
#include "app/gui/log/annotator.h"
#include "app/gui/log/file_chooser.h"
#include "app/gui/log/line_prompt.h"
#include "app/gui/log/log_tool_bar.h"
#include "app/gui/log/search_bar.h"
#include "app/gui/log/template_list.h"
#include "core/input/shown_lines.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QSplitter>
#include <QStackedWidget>

namespace culprit::gui {
namespace {

FileId fileNamed(const Table<FileId, LineIndex>& files, std::string_view name) {
    const auto found = std::ranges::find(files, name, [](const LineIndex& index) { return index.document().name(); });
    return found == files.end() ? FileId{} : files.idOf(*found);
}

} // namespace

LogPane::LogPane(QWidget* parent)
    : QWidget(parent), m_search(new JobSearch), m_chooser(new FileChooser(*m_search)),
      m_splitter(new QSplitter(Qt::Vertical)), m_lists(new QStackedWidget), m_view(new LogView),
      m_matchView(new LogView(nullptr, Rows::Content::matches)), m_templates(new TemplateList),
      m_searchBar(new SearchBar(*m_search)), m_linePrompt(new LinePrompt), m_bar(new LogToolBar(*this, m_chooser)),
      m_annotator(std::make_unique<Annotator>()) {
    m_splitter->setChildrenCollapsible(false);
    m_splitter->addWidget(m_view);
    m_splitter->addWidget(m_lists);
    m_lists->addWidget(m_matchView);
    m_lists->addWidget(m_templates);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addWidget(m_bar);
    layout->addWidget(m_splitter, 1);
    layout->addWidget(m_searchBar);
    layout->addWidget(m_linePrompt);
    for (QWidget* part : std::initializer_list<QWidget*>{m_lists, m_searchBar, m_linePrompt})
        part->hide();
    m_search->setParent(this); // after the widgets that use it, so that it is destroyed after them
    setFocusProxy(m_view);

    m_view->addActions(m_bar->contextActions());
    connectCommands();
    connectParts();
    m_bar->restoreSwitches();
}

LogPane::~LogPane() = default;

void LogPane::attach(Loader& loader) {
    connect(m_bar->follow, &QAction::triggered, &loader, &Loader::setFollowing);
    connect(&loader, &Loader::followingChanged, this, [this, &loader] {
        m_bar->follow->setChecked(loader.isFollowing());
        m_bar->follow->setEnabled(loader.isFollowing() || loader.canFollow());
    });
    connect(&loader, &Loader::previewed, this, [this] {
        m_onlyStart = true;
        reportStatus();
    });
    connect(&loader, &Loader::reindexed, this, [this](const Table<FileId, LineIndex>& files) {
        updateFiles(std::make_shared<const Table<FileId, LineIndex>>(files));
    });
}

void LogPane::setFiles(const Table<FileId, LineIndex>& files) {
    m_analysis = nullptr;
    m_files = nullptr;
    m_file = nullptr;
    m_templates->setAnalysis(nullptr, true);
    updateFiles(std::make_shared<const Table<FileId, LineIndex>>(files));
}

void LogPane::setAnalysis(std::shared_ptr<const Analysis> analysis) {
    const bool renew = !m_analysis || m_analysis->files.size() != analysis->files.size();
    m_analysis = std::move(analysis);
    m_templates->setAnalysis(m_analysis, renew);
    updateFiles(JobFiles(m_analysis, &m_analysis->files));
}

void LogPane::reveal(Location location) {
    showFile(location.file);
    m_view->reveal(location.line);
    // An error may be glued to the end of a progress bar.
    constexpr int charactersToSee = 40;
    if (m_analysis) {
        if (const auto failure = std::ranges::find(m_analysis->failures, location, &Failure::location);
            failure != m_analysis->failures.end())
            m_view->revealText(plain(failure->message).left(charactersToSee));
    }
}

void LogPane::choose(Location location) {
    reveal(location);
    reportChoice();
}

bool LogPane::isBusy() const {
    return m_annotator->isBusy() || m_search->isRunning();
}

void LogPane::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Escape)
        return event->ignore();
    if (!m_linePrompt->isHidden())
        m_linePrompt->hide();
    else if (!m_searchBar->isHidden())
        m_searchBar->dismiss();
    else if (m_bar->templates->isChecked())
        m_bar->templates->setChecked(false);
    else
        return event->ignore();
    m_view->setFocus();
}

void LogPane::connectCommands() {
    using Direction = JobSearch::Direction;
    const auto on = [this](QAction* action, const std::function<void()>& run) {
        connect(action, &QAction::triggered, this, [this, run] {
            if (m_file)
                run();
        });
    };
    on(m_bar->find, [this] { m_searchBar->open((m_matchView->hasFocus() ? m_matchView : m_view)->selectedWords()); });
    on(m_bar->findNext, [this] { m_searchBar->step(Direction::forwards); });
    on(m_bar->findPrevious, [this] { m_searchBar->step(Direction::backwards); });
    on(m_bar->findAlike, [this] { findLinesLikeCurrent(); });
    on(m_bar->goToLine, [this] { m_linePrompt->open(m_file->text.index()); });
    on(m_bar->teach, [this] {
        if (m_analysis)
            emit teachingRequested({m_file->id, m_view->currentLine()});
    });
    on(m_bar->goToFile, [this] { m_chooser->showList(); });
    on(m_bar->previousFile, [this] { showFile(static_cast<FileId>(std::to_underlying(m_file->id) - 1)); });
    on(m_bar->nextFile, [this] { showFile(static_cast<FileId>(std::to_underlying(m_file->id) + 1)); });

    connect(m_bar->wrap, &QAction::toggled, m_view, &LogView::setWrapping);
    connect(m_bar->wrap, &QAction::toggled, m_matchView, &LogView::setWrapping);
    connect(m_bar->fold, &QAction::toggled, this, [this](bool folded) {
        m_view->changeFolds([&](FoldMap&) {
            for (const auto& [id, visit] : m_visits)
                visit.file->folds.setAllOpen(!folded);
        });
        reportStatus();
    });
    connect(m_bar->demangle, &QAction::toggled, this, [this](bool demangling) {
        if (m_file) {
            m_view->changeFile([this] { m_file->text = textOf(m_file->id); });
            m_matchView->changeFile([] {});
        }
        m_searchBar->setDemangling(demangling);
    });
    connect(m_bar->templates, &QAction::toggled, this, [this](bool shown) {
        arrangeLists();
        (shown ? static_cast<QWidget*>(m_templates) : m_view)->setFocus();
    });
    connect(m_bar->follow, &QAction::toggled, this, [this](bool following) {
        m_view->setFollowing(following);
        m_matchView->setFollowing(following);
        m_annotator->setFollowing(following);
    });
}

void LogPane::connectParts() {
    const auto chooseMatch = [this](Location location) {
        showFile(location.file);
        m_view->revealMatch(location.line);
        reportChoice();
    };
    connect(m_chooser, &FileChooser::chosen, this, &LogPane::showFile);
    connect(m_view, &LogView::lineChosen, this, &LogPane::reportChoice);
    connect(m_view, &LogView::currentLineChanged, this, &LogPane::reportStatus);
    connect(m_view, &LogView::noticed, this, &LogPane::noticed);
    connect(m_matchView, &LogView::noticed, this, &LogPane::noticed);
    connect(m_matchView, &LogView::lineChosen, this,
            [=, this] { chooseMatch({m_file->id, m_matchView->currentLine()}); });

    connect(m_annotator.get(), &Annotator::annotated, this, &LogPane::applyAnnotation);
    connect(m_annotator.get(), &Annotator::failed, this, &LogPane::noticed);

    connect(m_search, &JobSearch::failed, this, &LogPane::noticed);
    connect(m_search, &JobSearch::progressed, m_view, &LogView::showNewMatches);
    connect(m_search, &JobSearch::progressed, m_matchView, &LogView::showNewMatches);
    connect(m_searchBar, &SearchBar::restarted, this, &LogPane::showMatches);
    connect(m_searchBar, &SearchBar::dismissed, m_view, qOverload<>(&QWidget::setFocus));
    connect(m_searchBar, &SearchBar::matchChosen, this, [=, this](Location location) {
        chooseMatch(location);
        m_matchView->showNewMatches();
        m_matchView->revealMatch(location.line);
    });
    connect(m_searchBar, &SearchBar::filteringChanged, this, [this] {
        if (m_searchBar->isFiltering() && m_bar->templates->isChecked()) {
            m_bar->templates->setChecked(false);
            m_searchBar->setFocus();
        }
        arrangeLists();
    });

    connect(m_templates, &TemplateList::selected, this, [this](const Template& entry) { choose(entry.first); });
    connect(m_templates, &TemplateList::activated, this, [this](const Template& entry) {
        choose(entry.first);
        m_searchBar->openOnTemplate(plain(entry.text), entry.shape);
    });
    connect(m_linePrompt, &LinePrompt::numberChosen, this, [this](qint64 number) {
        m_linePrompt->hide();
        m_view->setFocus();
        if (m_file)
            choose({m_file->id, lineShownAs(m_file->text.index(), number)});
    });
}

void LogPane::arrangeLists() {
    const bool wasHidden = m_lists->isHidden();
    m_lists->setCurrentWidget(m_bar->templates->isChecked() ? static_cast<QWidget*>(m_templates) : m_matchView);
    m_lists->setVisible(m_bar->templates->isChecked() || m_searchBar->isFiltering());
    if (wasHidden)
        m_splitter->setSizes({m_splitter->height() / 2, m_splitter->height() / 2});
}

void LogPane::showMatches() {
    if (!m_file)
        return;
    m_view->changeFile([this] { m_file->matches = m_search->matchesIn(m_file->id); });
    m_matchView->setFile(m_file);
}

void LogPane::findLinesLikeCurrent() {
    if (m_view->rowCount() == 0)
        return;
    const std::string raw = m_file->text.raw(m_view->currentLine());
    if (const Shape shape = shapeOf(raw); shape != Shape::blank)
        m_searchBar->openOnTemplate(plain(templateOf(raw)).trimmed(), shape);
}

void LogPane::updateFiles(JobFiles files) {
    const Predecessors predecessors = predecessorsOf(*files, m_files ? *m_files : Table<FileId, LineIndex>());
    const FileId sameName = m_file ? fileNamed(*files, m_file->text.index().document().name()) : FileId{};
    m_files = std::move(files);
    m_onlyStart = false;
    std::map<FileId, Visit> earlier = std::exchange(m_visits, {});
    bool goesOn = false;
    for (const std::optional<FileId>& old : predecessors) {
        if (const auto visit = old ? earlier.find(*old) : earlier.end(); visit != earlier.end()) {
            visit->second.file->id = predecessors.idOf(old);
            goesOn = goesOn || visit->second.file == m_file;
            m_visits.emplace(predecessors.idOf(old), std::move(visit->second));
        }
    }
    m_chooser->setFiles(m_files, m_analysis.get());
    m_bar->nextFile->setVisible(m_files->size() > 1);
    m_bar->previousFile->setVisible(m_files->size() > 1);
    if (!goesOn) {
        m_file = nullptr;
        m_annotator->clear();
        m_choiceWaits = false;
        m_view->setFile(nullptr);
        m_matchView->setFile(nullptr);
    }
    m_search->setFiles(m_files, predecessors);
    if (!goesOn)
        return showFile(sameName);

    m_chooser->setCurrentFile(m_file->id);
    m_view->changeFile([this] {
        m_file->text = textOf(m_file->id);
        m_file->folds.setLineCount(m_file->text.index().lineCount());
    });
    m_matchView->changeFile([] {});
    m_annotator->update(m_file, m_analysis);
    reportStatus();
}

void LogPane::showFile(FileId id) {
    if (!m_files || std::to_underlying(id) >= m_files->size() || (m_file && m_file->id == id))
        return;
    if (m_file) {
        m_visits[m_file->id].place = m_view->place();
        m_file->text = textOf(m_file->id); // without the lines that it has cached
    }
    const std::int64_t lineCount = (*m_files)[id].lineCount();
    Visit& visit = m_visits[id];
    if (!visit.file)
        visit.file = std::make_shared<LogFile>(id, textOf(id), FoldMap(lineCount));
    m_file = visit.file;
    m_file->text = textOf(id);
    m_file->folds.setLineCount(lineCount);
    m_file->matches = m_search->matchesIn(id);
    m_choiceWaits = false;
    m_chooser->setCurrentFile(id);
    m_view->setFile(m_file);
    m_view->setPlace(visit.place);
    m_matchView->setFile(m_file);
    m_annotator->update(m_file, m_analysis);
    m_view->setFollowing(m_bar->follow->isChecked());
}

LogText LogPane::textOf(FileId id) {
    // Reads fail while painting, when no widget may be shown or hidden.
    const auto onError = [this](const QString& message) {
        QMetaObject::invokeMethod(this, [this, message] { emit noticed(message); }, Qt::QueuedConnection);
    };
    return {(*m_files)[id], onError, m_bar->demangle->isChecked()};
}

void LogPane::applyAnnotation(Annotation& annotation) {
    FoldMap& folds = annotation.folds;
    folds.takeStates(m_file->folds, !m_bar->fold->isChecked());
    // A new fold must not swallow what the user is reading.
    const bool atEnd = m_bar->follow->isChecked() && m_view->isAtEnd();
    for (const LineNumber line : {m_view->currentLine(), atEnd ? m_view->currentLine() : m_view->pinnedLine()}) {
        if (m_view->rowCount() > 0 && !m_file->folds.at(m_file->folds.rowOf(line)).header)
            folds.setOpen(line, true);
    }
    m_view->changeFile([&] {
        m_file->folds = std::move(folds);
        m_file->marks = std::move(annotation.marks);
        m_file->owners = std::make_unique<LineOwners>(m_analysis->files[m_file->id]);
        m_file->analysis = m_analysis;
    });
    m_matchView->changeFile([] {});
    if (std::exchange(m_choiceWaits, false))
        reportChoice();
}

void LogPane::reportChoice() {
    m_choiceWaits = m_file && m_file->analysis != m_analysis;
    if (!m_file || m_choiceWaits)
        return;
    const LineNumber line = m_view->currentLine();
    emit failuresChosen(m_file->failuresAt(line), {m_file->id, line});
}

void LogPane::reportStatus() {
    if (!m_file) {
        emit statusChanged({});
        return;
    }
    const LineIndex& index = m_file->text.index();
    const Document& document = index.document();
    m_searchBar->setPlace({m_file->id, m_view->currentLine()});
    m_bar->previousFile->setEnabled(m_file->id != FileId{});
    m_bar->nextFile->setEnabled(std::to_underlying(m_file->id) + 1 < m_files->size());
    const std::int64_t line = document.shownNumber(m_view->currentLine());
    if (m_onlyStart) {
        emit statusChanged(dotted({tr("Line %L1").arg(line), tr("Only the start has been read")}));
        return;
    }
    const QString file = tr("File %L1 of %L2").arg(std::to_underlying(m_file->id) + 1).arg(m_files->size());
    const QString position = tr("Line %L1 of %L2").arg(line).arg(finalShownNumber(document, index.lineCount()));
    emit statusChanged(
        dotted({m_files->size() > 1 ? file : QString(), index.lineCount() == 0 ? tr("Empty") : position,
                locale().formattedDataSize(static_cast<qint64>(document.size()), 1), plain(document.encoding())}));
}

} // namespace culprit::gui
