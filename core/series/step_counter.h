#pragma once

#include "core/series/sample.h"

#include <algorithm>

namespace culprit::series {

/// Counts steps through, where a log starts them again with each epoch or run.
class StepCounter {
public:
    /// The progress must have a step.
    double positionOf(const Progress& now) {
        const bool hasEpochs = !std::isnan(now.epoch) && !std::isnan(m_last.epoch);
        if (hasEpochs && now.epoch >= m_last.epoch + 1 &&
            (m_period > 0 || (m_hasRisen ? now.step < m_last.step : now.step <= m_last.step))) {
            m_period = m_last.steps > 0 ? m_last.steps : std::max({m_period, m_highest + (now.step == 0 ? 1 : 0), 1.0});
            m_base += m_period * std::floor(now.epoch - m_last.epoch);
            m_highest = 0;
        } else if (hasEpochs && m_period > 0 && now.epoch == m_last.epoch - 1 && now.step >= m_last.step) {
            return m_base - m_period + now.step; // a rank that is behind
        } else if (now.step + mostLag < m_last.step && now.step * 2 < m_last.step) {
            m_base += std::exchange(m_highest, 0);
            m_startedAgain = true;
        }
        m_hasRisen = m_hasRisen || now.step > m_last.step;
        m_last = now;
        m_highest = std::max(m_highest, now.step);
        return m_base + now.step;
    }

    bool hasStartedAgain() const { return m_startedAgain || m_period > 0; }

private:
    static constexpr double mostLag = 2;

    Progress m_last;
    double m_base = 0;
    double m_highest = 0;
    double m_period = 0;     ///< the steps of an epoch, once one was seen to start them again
    bool m_hasRisen = false; ///< if not, the log gives only the last step of each epoch
    bool m_startedAgain = false;
};

} // namespace culprit::series
