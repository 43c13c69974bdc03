#include "app/gui/window/progress_strip.h"

#include <QBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QToolButton>

namespace culprit::gui {

ProgressStrip::ProgressStrip(QAction* cancel, QWidget* parent)
    : QWidget(parent), m_label(new QLabel), m_bar(new QProgressBar) {
    m_label->setTextFormat(Qt::PlainText);
    m_bar->setAccessibleName(tr("Progress of the analysis"));
    m_bar->setTextVisible(false);
    m_bar->setFixedSize(220, fontMetrics().height() * 2 / 3);
    auto* button = new QToolButton;
    button->setDefaultAction(cancel);

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(6, 0, 6, 0);
    layout->setSpacing(10);
    layout->addWidget(m_label);
    layout->addWidget(m_bar);
    layout->addWidget(button);
}

void ProgressStrip::setProgress(const QString& title, std::optional<int> percent) {
    m_label->setText(tr("Analysing %1").arg(fontMetrics().elidedText(title, Qt::ElideMiddle, 300)));
    m_bar->setRange(0, percent ? 100 : 0);
    m_bar->setValue(percent.value_or(0));
}

} // namespace culprit::gui
