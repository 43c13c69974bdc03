#include "app/gui/probe/sweep_chart.h"

#include "app/gui/common/appearance.h"
#include "app/gui/common/markup.h"

#include <QPainter>

#include <ranges>

namespace culprit::gui {

void SweepChart::setSweep(const QString& axis, std::vector<probe::SweepPoint> points) {
    m_axis = axis;
    m_points = std::move(points);
    m_rows = {""};
    QStringList spoken;
    for (const probe::SweepPoint& point : m_points) {
        if (!std::ranges::contains(m_rows, point.status))
            m_rows.push_back(point.status);
        spoken.append(
            tr("%1: %2").arg(plain(point.setting), point.status.empty() ? tr("Passed") : plain(point.status)));
    }
    setAccessibleName(axis);
    setAccessibleDescription(spoken.join("; "));
    setToolTip(tooltip(spoken.join('\n').toHtmlEscaped().replace('\n', "<br>")));
    setFixedHeight(fontMetrics().height() * (2 * static_cast<int>(std::min<std::size_t>(m_rows.size(), 4)) + 4));
    setVisible(m_points.size() > 1);
    update();
}

void SweepChart::paintEvent(QPaintEvent*) {
    if (m_points.empty())
        return;
    const Colours colours(palette());
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const qreal line = fontMetrics().height();
    const qreal column = static_cast<qreal>(width()) / static_cast<qreal>(m_points.size());
    const qreal row = (height() - 3 * line) / static_cast<qreal>(m_rows.size());
    const auto levelOf = [&](const std::string& status) {
        return row * static_cast<qreal>(std::ranges::find(m_rows, status) - m_rows.begin() + 1) - line / 2;
    };
    const auto toneOf = [&](const std::string& status) { return status.empty() ? colours.good : colours.bad; };

    QPolygonF curve;
    for (const probe::SweepPoint& point : m_points)
        curve.append(QPointF(column * (static_cast<qreal>(curve.size()) + 0.5), levelOf(point.status)));
    for (const std::string& status : m_rows) {
        const qreal level = levelOf(status);
        painter.setPen(colours.rule);
        painter.drawLine(QPointF(0, level), QPointF(width(), level));
        painter.setPen(toneOf(status));
        painter.drawText(
            QRectF(0, level - 1.3 * line, width(), line), Qt::AlignLeft,
            fontMetrics().elidedText(status.empty() ? tr("Passed") : plain(status), Qt::ElideLeft, width()));
    }
    painter.setPen(QPen(colours.dim, 1.5));
    painter.drawPolyline(curve);

    qreal labelsEnd = -1;
    for (qsizetype index = curve.size() - 1; const probe::SweepPoint& point : m_points | std::views::reverse) {
        painter.setPen(QPen(toneOf(point.status), 2));
        painter.setBrush(point.injected ? colours.base : toneOf(point.status));
        painter.drawEllipse(curve[index], line / 4, line / 4);
        // From the right, where the threshold is; a label that would touch its neighbour is left out.
        const QString label = plain(point.setting);
        const qreal half = fontMetrics().horizontalAdvance(label) / 2.0 + 3;
        const qreal middle = std::max(half, std::min(curve[index--].x(), width() - half));
        if (labelsEnd < 0 || middle + half <= labelsEnd) {
            painter.setPen(palette().color(QPalette::Text));
            painter.drawText(QRectF(middle - half, height() - 2.8 * line, 2 * half, line), Qt::AlignCenter, label);
            labelsEnd = middle - half;
        }
    }
    const bool provoked = std::ranges::contains(m_points, true, &probe::SweepPoint::injected);
    painter.setPen(colours.dim);
    painter.drawText(QRectF(0, height() - 1.5 * line, width(), line), Qt::AlignCenter,
                     dotted({m_axis, provoked ? tr("Hollow points are under the probe's own pressure") : QString()}));
}

} // namespace culprit::gui
