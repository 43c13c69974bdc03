#include "core/dialects/gap_guess.h"

#include <algorithm>

namespace culprit::dialects {
namespace {

/// Fewer than are read after a failure, so that the work before it says nothing of what follows.
constexpr std::int64_t recentLines = 512;
/// Any script says "finished" once or twice.
constexpr std::int64_t strayMarks = 2;
constexpr std::int64_t idleLinesPerWork = 4096;

} // namespace

GapGuess::Shares GapGuess::onGap(std::int64_t lines) {
    const std::int64_t recent = std::min(m_lines, recentLines);
    const auto isRecent = [&](const Mark& mark) { return mark.line > m_lines - recent; };
    const auto withWork = [&](std::int64_t work) {
        Activity activity = activityOfGap(lines);
        activity.work = static_cast<std::uint32_t>(std::min<std::int64_t>(activity.work, work));
        return activity;
    };
    const auto atRateOf = [&](std::int64_t marks) {
        return withWork(lines * std::max<std::int64_t>(marks - strayMarks, 0) * Activity::workPerStep / recent);
    };

    if (const std::int64_t marks = std::ranges::count_if(m_marks, isRecent); marks > strayMarks) {
        const auto isOwn = [&](const Mark& mark) { return mark.untagged && isRecent(mark); };
        return {atRateOf(marks), atRateOf(std::ranges::count_if(m_marks, isOwn))};
    }
    m_idleLines += lines;
    const Activity idle = withWork(m_idleLines / idleLinesPerWork);
    m_idleLines %= idleLinesPerWork;
    return {idle, idle};
}

} // namespace culprit::dialects
