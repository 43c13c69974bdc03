#include "app/gui/probe/probe_view.h"

#include "app/gui/common/markup.h"
#include "app/gui/common/text_panel.h"
#include "app/gui/common/translation.h"
#include "app/gui/probe/input_form.h"
#include "app/gui/probe/padded_cells.h"
#include "app/gui/probe/probe_text.h"
#include "app/gui/probe/step_list.h"
#include "app/gui/probe/sweep_chart.h"

#include <QBoxLayout>
#include <QEvent>
#include <QHeaderView>
#include <QTabWidget>

namespace culprit::gui {
namespace {

constexpr int placesShown = 4;
constexpr std::size_t mostEvidence = 8;
constexpr auto running = probe::Step::State::running;

auto weightOf(const ProbeEntry::Run& run) {
    const bool fault =
        run.result.outcome == probe::Outcome::reproduced || run.result.outcome == probe::Outcome::faultFound;
    return std::tuple(fault, !run.result.oddity.empty(), !run.ended);
}

} // namespace

std::size_t mostTelling(const ProbeEntry& entry) {
    return static_cast<std::size_t>(std::ranges::max_element(entry.runs, {}, weightOf) - entry.runs.begin());
}

std::vector<Experiment> takeEvidence(ProbeEntry& entry) {
    std::vector<ProbeEntry::Run> runs = entry.runs;
    std::ranges::stable_sort(runs, std::greater(), weightOf);
    std::vector<Experiment> evidence;
    for (const ProbeEntry::Run& run : runs) {
        Experiment experiment = experimentOf(run.result);
        const bool told = std::ranges::contains(entry.placesInEvidence, experiment.place);
        const bool news =
            evidence.size() < mostEvidence && !std::ranges::contains(evidence, experiment.reason, &Experiment::reason);
        if (news && !told)
            entry.placesInEvidence.push_back(experiment.place);
        if (news || told)
            evidence.push_back(std::move(experiment));
    }
    return evidence;
}

ProbeView::ProbeView(QWidget* parent)
    : QSplitter(parent), m_places(new QTreeWidget), m_summary(new TextPanel), m_chart(new SweepChart),
      m_tabs(new QTabWidget), m_inputs(new InputForm), m_steps(new StepList) {
    m_summary->setAccessibleName(tr("Outcome of the probe"));
    m_places->setAccessibleName(tr("Outcomes by host and device"));
    m_places->setObjectName("places");
    m_places->setItemDelegate(new PaddedCells(this));
    m_places->setColumnCount(3);
    m_places->setHeaderHidden(true);
    m_places->setRootIsDecorated(false);
    m_places->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_tabs->setDocumentMode(true);
    m_tabs->addTab(m_inputs, tr("Inputs"));
    m_tabs->addTab(m_steps, tr("Steps"));

    const auto addColumn = [this](QWidget* top, QWidget* rest) {
        auto* column = new QWidget;
        auto* layout = new QVBoxLayout(column);
        layout->setContentsMargins({});
        layout->addWidget(top);
        layout->addWidget(rest, 1);
        addWidget(column);
    };
    addColumn(m_places, m_summary);
    addColumn(m_chart, m_tabs);
    setChildrenCollapsible(false);
    setHandleWidth(2 * sectionGap);
    setSizes({4500, 5500});
    connect(m_places, &QTreeWidget::currentItemChanged, this, [this](QTreeWidgetItem* item) {
        m_run = static_cast<std::size_t>(std::max(m_places->indexOfTopLevelItem(item), 0));
        showRun();
    });
}

void ProbeView::setEntry(ProbeEntry& entry) {
    m_entry = &entry;
    m_inputs->setRequest(entry.request);
    showRuns();
}

void ProbeView::showRuns() {
    m_run = mostTelling(*m_entry);
    m_tabs->setCurrentWidget(m_entry->runs.empty() && !m_entry->waiting ? static_cast<QWidget*>(m_inputs) : m_steps);
    listRuns();
    showRun();
}

void ProbeView::showStep(std::size_t run, const probe::Step& step) {
    if (run == m_run)
        m_steps->showStep(step);
}

QString ProbeView::problem() {
    if (!m_inputs->problem().isEmpty())
        m_tabs->setCurrentWidget(m_inputs);
    return m_inputs->problem();
}

void ProbeView::changeEvent(QEvent* event) {
    QSplitter::changeEvent(event);
    if (event->type() == QEvent::PaletteChange && m_entry)
        listRuns();
}

void ProbeView::listRuns() {
    const QSignalBlocker quiet(m_places);
    const Colours colours(palette());
    m_places->clear();
    for (const auto& [result, ended] : m_entry->runs) {
        const auto [label, colour] =
            ended ? ProbeText::labelOf(result.outcome, colours) : std::pair(ProbeText::state(running), colours.accent);
        const bool odd = !result.oddity.empty();
        auto* item = new QTreeWidgetItem(m_places,
                                         {translated(placeOf(result)), label, odd ? tr("The odd one out") : QString()});
        item->setForeground(1, colour);
        for (int column = 0; odd && column < m_places->columnCount(); ++column)
            item->setBackground(column, colours.tint(colours.bad));
    }
    const int count = m_places->topLevelItemCount();
    m_places->setVisible(count > 1);
    m_places->setFixedHeight(std::max(m_places->sizeHintForRow(0), 0) * std::min(count, placesShown) +
                             2 * m_places->frameWidth());
    m_places->setCurrentItem(m_places->topLevelItem(static_cast<int>(m_run)));
}

void ProbeView::showRun() {
    static const ProbeEntry::Run none;
    const auto& [result, ended] = m_run < m_entry->runs.size() ? m_entry->runs[m_run] : none;
    if (ended)
        m_summary->write(std::bind_front(ProbeText::summary, result));
    else
        m_summary->write(std::bind_front(ProbeText::introduction, m_entry->request, m_entry->why,
                                         m_entry->waiting ? ProbeText::state(running) : tr("Not run")));
    const std::string_view axis = probe::probeNamed(m_entry->request.probe)->sweep;
    m_chart->setSweep(translated(axis), ended && !axis.empty() ? sweepOf(result) : std::vector<probe::SweepPoint>());
    m_chart->parentWidget()->layout()->activate(); // the chart takes its room from the steps
    m_steps->setSteps(result.steps, ended);
}

} // namespace culprit::gui
