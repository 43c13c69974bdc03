#pragma once

#include "probes/protocol/step.h"

#include <QTreeWidget>

#include <span>

namespace culprit::gui {

/// The calls of one run of a probe.
class StepList : public QTreeWidget {
    Q_OBJECT

public:
    explicit StepList(QWidget* parent = nullptr);

    /// Of a run that has `ended`, it shows the first failure.
    void setSteps(std::span<const probe::Step> steps, bool ended);
    /// Adds a step of a run that goes on, or brings it up to date.
    void showStep(const probe::Step& step);

protected:
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QTreeWidgetItem* write(const probe::Step& step);
    void colour(QTreeWidgetItem& item) const;

    int m_rowInView = -1;
};

} // namespace culprit::gui
