#pragma once

#include "probes/runner/runner.h"

#include <QWidget>

namespace culprit::gui {

/// A sweep's settings from left to right, against the status that each gave.
class SweepChart : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

    /// It hides itself if there are fewer than two points. `axis` says what was varied.
    void setSweep(const QString& axis, std::vector<probe::SweepPoint> points);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString m_axis;
    std::vector<probe::SweepPoint> m_points;
    std::vector<std::string> m_rows; ///< the statuses from the top, with an empty one for a pass
};

} // namespace culprit::gui
