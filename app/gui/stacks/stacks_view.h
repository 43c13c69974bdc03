#pragma once

#include "app/gui/tree/outline_pane.h"

class QComboBox;
class QLabel;

namespace culprit::gui {

/// Every trace of a job in one tree, top-down or bottom-up.
class StacksView : public OutlinePane {
    Q_OBJECT

public:
    explicit StacksView(QWidget* parent = nullptr);

    /// `analysis` may be null.
    void setAnalysis(std::shared_ptr<const Analysis> analysis);

private:
    void showOddRanks();

    std::shared_ptr<const Analysis> m_analysis;
    QComboBox* m_direction;
    QLabel* m_oddRanks;
};

} // namespace culprit::gui
