#pragma once

#include "core/diagnosis/analysis.h"

#include <QWidget>

#include <filesystem>

class QSplitter;
class QTabWidget;

namespace culprit::gui {

class FailureTree;
class LogPane;
class ProbePanel;
class VerdictCard;

/// The views of one job, linked by selection: the verdict above, and below it the failures or the probe beside the log.
class JobViews : public QWidget {
    Q_OBJECT

public:
    explicit JobViews(const std::filesystem::path& probeWorker, QWidget* parent = nullptr);

    /// Replaces the job with the bare lines of one that is still being analysed.
    void setFiles(const Table<FileId, LineIndex>& files);
    void setAnalysis(std::shared_ptr<const Analysis> analysis);
    /// Tells a job that is still waiting for its analysis that none will come.
    void abandonAnalysis();
    LogPane& log() const { return *m_log; }
    ProbePanel& probePanel() const { return *m_probe; }

    void showProbePanel();
    void reproduce();

signals:
    void reportRequested();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void showNotice(const QString& title, const QString& detail);
    /// Gives the card the height of its text, up to half the page, until the user chooses another.
    void fitCard();

    std::shared_ptr<const Analysis> m_analysis;
    QSplitter* m_splitter;
    VerdictCard* m_card;
    QTabWidget* m_tabs;
    FailureTree* m_tree;
    ProbePanel* m_probe;
    LogPane* m_log;
    bool m_cardSizedByUser = false;
};

} // namespace culprit::gui
