#include "core/rules/pattern_index.h"

#include "core/base/shape.h"
#include "core/rules/literals.h"
#include "core/scan/simd.h"

#include <algorithm>
#include <utility>

namespace culprit {
namespace {

/// Appends the patterns' literals to `cues`, and returns their shapes, each of which gets an entry in `owners`.
std::vector<std::string> shapesOf(std::span<const Pattern* const> patterns, std::vector<std::string>& cues,
                                  std::vector<std::uint32_t>& owners) {
    std::vector<std::string> shapes;
    for (std::uint32_t index = 0; index < patterns.size(); ++index) {
        const std::size_t first = shapes.size();
        for (std::string& literal : requiredLiterals(patterns[index]->expression())) {
            if (const std::string_view shape = digitShapeOf(literal);
                !std::ranges::contains(std::span(shapes).subspan(first), shape))
                shapes.emplace_back(shape);
            cues.push_back(std::move(literal));
        }
        owners.resize(shapes.size(), index);
    }
    return shapes;
}

} // namespace

PatternIndex::PatternIndex(std::span<const Pattern* const> patterns)
    : m_finder(shapesOf(patterns, m_cues, m_owners), {}) {}

bool PatternIndex::hasCue(const Pattern& pattern) {
    const std::vector<std::string> literals = requiredLiterals(pattern.expression());
    return !literals.empty() && std::ranges::all_of(literals, [](const std::string& literal) {
        return literal.size() >= scan::CueFinder::shortestCue;
    });
}

std::span<const std::uint32_t> PatternIndex::candidates(std::string_view text) const {
    thread_local std::vector<scan::CueFinder::Hit> hits;
    thread_local std::vector<std::uint32_t> patterns;
    m_finder.find(scan::holdsDigit(text) ? digitShapeOf(text) : text, hits);
    patterns.clear();
    for (const scan::CueFinder::Hit& hit : hits)
        patterns.push_back(m_owners[hit.cue]);
    std::ranges::sort(patterns);
    patterns.erase(std::ranges::unique(patterns).begin(), patterns.end());
    return patterns;
}

} // namespace culprit
