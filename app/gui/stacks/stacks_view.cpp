#include "app/gui/stacks/stacks_view.h"

#include "app/gui/common/wording.h"
#include "app/gui/tree/outline_model.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QSettings>

namespace culprit::gui {
namespace {

constexpr auto bottomUpKey = "layout/stacksBottomUp";

} // namespace

StacksView::StacksView(QWidget* parent)
    : OutlinePane({.name = tr("Merged stacks"),
                   .column = tr("Function"),
                   .filter = tr("Filter by function, file or module"),
                   .empty = tr("This log has no stack traces")},
                  parent),
      m_direction(new QComboBox), m_oddRanks(new QLabel) {
    m_direction->setAccessibleName(tr("Direction of the stacks"));
    m_direction->setToolTip(tr("Top-down starts at the program's entry, and bottom-up where it failed"));
    m_direction->addItems({tr("Top-down"), tr("Bottom-up")});
    m_direction->setCurrentIndex(QSettings().value(bottomUpKey).toBool() ? 1 : 0);
    m_bar->addWidget(m_direction);
    m_oddRanks->setTextFormat(Qt::PlainText);
    m_oddRanks->setWordWrap(true);
    m_oddRanks->setContentsMargins(4, 0, 4, 2);
    m_column->addWidget(m_oddRanks);

    connect(m_direction, &QComboBox::currentIndexChanged, this, [this](int index) {
        QSettings().setValue(bottomUpKey, index == 1);
        setAnalysis(m_analysis);
    });
    connect(this, &OutlinePane::rebuilt, this, &StacksView::showOddRanks);
    showOddRanks();
}

void StacksView::setAnalysis(std::shared_ptr<const Analysis> analysis) {
    using explore::Direction;
    m_analysis = std::move(analysis);
    const Direction direction = m_direction->currentIndex() == 1 ? Direction::bottomUp : Direction::topDown;
    const Builder build = [shown = m_analysis, direction] { return Outline::ofStacks(shown, direction); };
    setBuilder(m_analysis ? build : nullptr);
}

void StacksView::showOddRanks() {
    const std::vector<Rank>& ranks = model().outline().oddRanks;
    m_oddRanks->setVisible(!ranks.empty());
    m_oddRanks->setText((ranks.size() == 1 ? tr("The stack of rank %1 differs from those of the other ranks.")
                                           : tr("The stacks of ranks %1 differ from those of the other ranks."))
                            .arg(Wording::rankSet(ranks)));
}

} // namespace culprit::gui
