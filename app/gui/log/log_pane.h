#pragma once

#include "app/gui/log/log_view.h"

#include <QWidget>

class QSplitter;
class QStackedWidget;

namespace culprit::gui {

struct Annotation;
class Annotator;
class FileChooser;
class LinePrompt;
class Loader;
class LogToolBar;
class SearchBar;
class TemplateList;

/// The logs of a job: the choice of file, the view, the search and the templates. Its actions() are for the window's
/// menu.
class LogPane : public QWidget {
    Q_OBJECT

public:
    explicit LogPane(QWidget* parent = nullptr);
    ~LogPane() override;

    /// Takes the full index of a large job from the loader, and lets the user have it follow the job.
    void attach(Loader& loader);
    /// Shows the bare lines of a job that is still being analysed.
    void setFiles(const Table<FileId, LineIndex>& files);
    /// Of the files that are shown, which may have grown. The user's place, folds and search stay.
    void setAnalysis(std::shared_ptr<const Analysis> analysis);
    void reveal(Location location);
    /// Reveals a line as if the user had moved there.
    void choose(Location location);
    /// Whether folds or matches are still being looked for.
    bool isBusy() const;

signals:
    /// The user moved to a line on which these failures are printed.
    void failuresChosen(const std::vector<culprit::FailureId>& failures, culprit::Location location);
    /// The position, size and encoding of the file shown.
    void statusChanged(const QString& status);
    /// The user wants a rule for this line. It comes only once there is an analysis.
    void teachingRequested(culprit::Location location);
    void noticed(const QString& message);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Visit {
        std::shared_ptr<LogFile> file;
        LogView::Place place;
    };

    void connectCommands();
    void connectParts();
    /// Shows the templates or the matching lines under the log, if either is wanted.
    void arrangeLists();
    void showMatches();
    void findLinesLikeCurrent();

    /// Goes on with newer states of the same files.
    void updateFiles(JobFiles files);
    void showFile(FileId id);
    LogText textOf(FileId id);
    void applyAnnotation(Annotation& annotation);
    void reportChoice();
    void reportStatus();

    JobFiles m_files;
    std::shared_ptr<const Analysis> m_analysis;
    std::map<FileId, Visit> m_visits;
    std::shared_ptr<LogFile> m_file; ///< the one shown
    bool m_onlyStart = false;        ///< the rest of the job has not been indexed yet
    bool m_choiceWaits = false;      ///< for the marks

    JobSearch* m_search;
    FileChooser* m_chooser;
    QSplitter* m_splitter;
    QStackedWidget* m_lists;
    LogView* m_view;
    LogView* m_matchView;
    TemplateList* m_templates;
    SearchBar* m_searchBar;
    LinePrompt* m_linePrompt;
    LogToolBar* m_bar;
    std::unique_ptr<Annotator> m_annotator;
};

} // namespace culprit::gui
