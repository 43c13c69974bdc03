#include "core/dialects/notes.h"

#include <algorithm>

namespace culprit::dialects {

std::optional<Activity> NoteFinder::activityOfNote(const scan::Line& line) const {
    if (line.stamp.empty() || line.progressBar || line.body.empty())
        return std::nullopt;
    thread_local std::vector<scan::CueFinder::Hit> hits;
    m_finder.find({line.stamp.begin(), line.text.end()}, hits);
    if (std::ranges::any_of(hits, [&](const scan::CueFinder::Hit& hit) { return hit.cue < m_cueCount; }))
        return std::nullopt;
    return hits.empty() ? activityOfWordless(line) : activityOf(line);
}

} // namespace culprit::dialects
