#include "core/dialects/notes.h"

namespace culprit::dialects {

std::optional<Activity> NoteFinder::activityIfNote(const scan::Line& line) const {
    if (line.stamp.empty() || line.progressBar || line.body.empty())
        return std::nullopt;
    if (line.cueless && line.severity == scan::Severity::warning)
        return activityOfNote(line, {});
    thread_local std::vector<scan::CueFinder::Hit> hits;
    thread_local std::vector<WordInNote> words;
    m_finder.find({line.stamp.begin(), line.text.end()}, hits);
    words.clear();
    for (const scan::CueFinder::Hit& hit : hits) {
        if (hit.cue < m_cueCount)
            return std::nullopt;
        words.push_back({hit.cue - m_cueCount, hit.offset});
    }
    return activityOfNote(line, words);
}

} // namespace culprit::dialects
