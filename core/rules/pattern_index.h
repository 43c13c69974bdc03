#pragma once

#include "core/base/pattern.h"
#include "core/scan/cue_finder.h"

namespace culprit {

/// Says which of many patterns can match a line, without running or even compiling any of them.
class PatternIndex {
public:
    /// Each pattern must have a cue; see hasCue().
    explicit PatternIndex(std::span<const Pattern* const> patterns);

    /// Whether every match holds a literal that is long enough for the scan to find.
    static bool hasCue(const Pattern& pattern);

    /// Indices into the patterns, ascending. They last until the thread's next call.
    std::span<const std::uint32_t> candidates(std::string_view text) const;
    const std::vector<std::string>& cues() const { return m_cues; }

private:
    std::vector<std::uint32_t> m_owners; ///< for each shape
    std::vector<std::string> m_cues;
    scan::CueFinder m_finder; ///< of the cues' shapes
};

} // namespace culprit
