#include "app/gui/window/job_views.h"

#include "app/gui/log/log_pane.h"
#include "app/gui/probe/probe_panel.h"
#include "app/gui/tree/failure_tree.h"
#include "app/gui/verdict/verdict_card.h"

#include <QBoxLayout>
#include <QSplitter>
#include <QTabWidget>

namespace culprit::gui {
namespace {

constexpr int margin = 8;

QSplitter* splitterOf(Qt::Orientation orientation, QWidget* first, QWidget* second) {
    auto* splitter = new QSplitter(orientation);
    splitter->setChildrenCollapsible(false);
    splitter->setHandleWidth(margin);
    splitter->addWidget(first);
    splitter->addWidget(second);
    return splitter;
}

} // namespace

JobViews::JobViews(const std::filesystem::path& probeWorker, QWidget* parent)
    : QWidget(parent), m_card(new VerdictCard), m_tabs(new QTabWidget), m_tree(new FailureTree),
      m_probe(new ProbePanel(probeWorker)), m_log(new LogPane) {
    m_tabs->setDocumentMode(true);
    m_tabs->addTab(m_tree, tr("F&ailures"));
    m_tabs->addTab(m_probe, tr("&Probe"));
    QSplitter* views = splitterOf(Qt::Horizontal, m_tabs, m_log);
    views->setSizes({4500, 5500});
    m_splitter = splitterOf(Qt::Vertical, m_card, views);
    m_splitter->setStretchFactor(1, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(margin, margin, margin, 0);
    layout->addWidget(m_splitter);

    connect(m_splitter, &QSplitter::splitterMoved, this, [this] { m_cardSizedByUser = true; });
    connect(m_card, &VerdictCard::locationChosen, m_log, &LogPane::choose);
    connect(m_card, &VerdictCard::reproduceRequested, this, &JobViews::reproduce);
    connect(m_card, &VerdictCard::reportRequested, this, &JobViews::reportRequested);
    connect(m_tree, &FailureTree::locationChosen, m_log, &LogPane::reveal);
    connect(m_log, &LogPane::failuresChosen, m_tree, &FailureTree::follow);
    showNotice(tr("Opening…"), {});
}

void JobViews::setFiles(const Table<FileId, LineIndex>& files) {
    m_analysis = nullptr;
    m_tree->setAnalysis(nullptr);
    m_probe->setAnalysis(nullptr);
    m_tabs->setCurrentWidget(m_tree);
    m_log->setFiles(files);
    showNotice(tr("Looking for the cause…"), tr("The log can be read meanwhile."));
}

void JobViews::setAnalysis(std::shared_ptr<const Analysis> analysis) {
    const bool isFirst = !m_analysis;
    m_analysis = std::move(analysis);
    m_card->setAnalysis(m_analysis);
    fitCard();
    m_tree->setAnalysis(m_analysis);
    m_log->setAnalysis(m_analysis);
    if (!isFirst)
        return;
    m_probe->setAnalysis(m_analysis.get());
    if (const auto& cause = m_analysis->rootCause) {
        m_log->reveal(m_analysis->failures[cause->failure].location);
        m_tree->setFocus();
    } else {
        m_log->setFocus();
    }
}

void JobViews::abandonAnalysis() {
    if (!m_analysis)
        showNotice(tr("Not analysed"), tr("The analysis did not finish. Open the log again to get a verdict."));
}

void JobViews::showProbePanel() {
    m_tabs->setCurrentWidget(m_probe);
}

void JobViews::reproduce() {
    showProbePanel();
    m_probe->run();
}

void JobViews::resizeEvent(QResizeEvent*) {
    fitCard();
}

void JobViews::showNotice(const QString& title, const QString& detail) {
    m_card->setNotice(title, detail);
    fitCard();
}

void JobViews::fitCard() {
    if (m_cardSizedByUser)
        return;
    const int room = m_splitter->height() - m_splitter->handleWidth();
    const int card = std::min(m_card->fullHeight(m_splitter->width()), room / 2);
    m_splitter->setSizes({card, room - card});
}

} // namespace culprit::gui
