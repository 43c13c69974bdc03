#include "core/rules/pattern_index.h"

#include "core/base/shape.h"
#include "core/rules/literals.h"

#include <algorithm>
#include <atomic>
#include <utility>

namespace culprit {
namespace {

std::vector<std::string> cuesOf(std::span<const Pattern* const> patterns, std::vector<std::uint32_t>& owners) {
    std::vector<std::string> cues;
    for (std::uint32_t index = 0; index < patterns.size(); ++index) {
        for (std::string& literal : requiredLiterals(patterns[index]->expression())) {
            cues.push_back(std::move(literal));
            owners.push_back(index);
        }
    }
    return cues;
}

std::vector<std::string> shapesOf(std::vector<std::string> cues) {
    for (std::string& cue : cues)
        cue = digitShapeOf(cue);
    return cues;
}

std::uint64_t newIdentity() {
    static std::atomic<std::uint64_t> count = 0;
    return ++count * 0x9E3779B97F4A7C15U;
}

} // namespace

PatternIndex::PatternIndex(std::span<const Pattern* const> patterns)
    : m_cues(cuesOf(patterns, m_owners)), m_finder(shapesOf(m_cues), {}), m_identity(newIdentity()) {}

bool PatternIndex::hasCue(const Pattern& pattern) {
    const std::vector<std::string> literals = requiredLiterals(pattern.expression());
    return !literals.empty() && std::ranges::all_of(literals, [](const std::string& literal) {
        return literal.size() >= scan::CueFinder::shortestCue;
    });
}

std::span<const std::uint32_t> PatternIndex::candidates(std::string_view text) const {
    // A log repeats its messages with other numbers, so each thread remembers its last answers by their shape.
    struct Answer {
        std::uint64_t key = 0;
        std::vector<std::uint32_t> patterns;
    };
    thread_local std::vector<Answer> answers(256);
    thread_local std::vector<scan::CueFinder::Hit> hits;
    const std::uint64_t key = text.size() <= longestShape ? hashOfShape(text) ^ m_identity : 0;
    Answer& answer = answers[key % 256];
    if (std::exchange(answer.key, key) == key && key != 0)
        return answer.patterns;
    m_finder.find(scan::holdsDigit(text) ? digitShapeOf(text) : text, hits);
    answer.patterns.clear();
    for (const scan::CueFinder::Hit& hit : hits)
        answer.patterns.push_back(m_owners[hit.cue]);
    std::ranges::sort(answer.patterns);
    answer.patterns.erase(std::ranges::unique(answer.patterns).begin(), answer.patterns.end());
    return answer.patterns;
}

} // namespace culprit
