#include "core/scan/cue_finder.h"

#include "core/base/text.h"

#include <cstring>
#include <numeric>
#include <stdexcept>
#include <utility>

namespace culprit::scan {
namespace {

constexpr int bucketBits = 15;
constexpr int bucketShift = 32 - bucketBits;

/// Roughly how often each gram occurs.
class GramCounts {
public:
    void count(std::string_view text) {
        for (std::size_t at = 0; at + 4 <= text.size(); ++at)
            ++m_counts[GramFilter::hashAt(&text[at]) >> shift];
    }
    std::uint32_t at(const char* bytes) const { return m_counts[GramFilter::hashAt(bytes) >> shift]; }

private:
    static constexpr int shift = 16;
    std::vector<std::uint32_t> m_counts = std::vector<std::uint32_t>(1U << (32 - shift));
};

/// The offset of the first of the cue's grams. Those of a short cue reach one byte beyond it.
std::int32_t rarestWindow(const std::string& cue, const GramCounts& counts) {
    // A gram costs much less if the filter can also test the four bytes after it.
    const auto costOfGram = [&](std::size_t at) {
        const std::uint32_t count = counts.at(&cue[at]);
        return count + 3 * (at + 8 <= cue.size() ? std::min(count, counts.at(&cue[at + 4])) / 2 : count);
    };
    const auto cost = [&](std::size_t at) {
        return costOfGram(at) + costOfGram(at + 1) + costOfGram(at + 2) + costOfGram(at + 3);
    };
    std::size_t best = 0;
    std::uint32_t least = UINT32_MAX;
    for (std::size_t at = 0; at + GramFilter::stride + 3 <= cue.size(); ++at) {
        if (const std::uint32_t own = cost(at); own < least) {
            best = at;
            least = own;
        }
    }
    return cue.size() == CueFinder::shortestCue ? -1 : static_cast<std::int32_t>(best);
}

constexpr std::size_t wordSize = sizeof(std::uint64_t);

/// The first bytes of `text`, or zeros where it has none.
[[gnu::always_inline]] inline std::uint64_t wordOf(std::string_view text) {
    std::uint64_t word = 0;
    if (text.size() >= wordSize)
        std::memcpy(&word, text.begin(), wordSize);
    else
        text.copy(reinterpret_cast<char*>(&word), wordSize);
    return word;
}

/// For a text that has the cue's first word.
bool startsWithCue(std::string_view text, std::string_view cue) {
    if (text.size() < cue.size())
        return false;
    std::size_t same = wordSize;
    while (same < cue.size() && toLower(text[same]) == cue[same])
        ++same;
    return same >= cue.size();
}

} // namespace

CueFinder::CueFinder(std::span<const std::string> cues, std::string_view sample) : m_buckets((1U << bucketBits) + 1) {
    GramCounts counts;
    counts.count(sample);
    for (const std::string& cue : cues) {
        if (cue.size() < shortestCue)
            throw std::invalid_argument("the cue \"" + cue + "\" is too short");
        m_cues.push_back(lowered(std::string_view(cue).substr(0, longestCue)));
        counts.count(m_cues.back()); // what many cues share is likely to be common in logs too
    }
    m_grams.reserve(2 * GramFilter::stride * m_cues.size());
    for (std::uint32_t cue = 0; cue < m_cues.size(); ++cue) {
        const std::int32_t window = rarestWindow(m_cues[cue], counts);
        for (std::int32_t offset = window; std::cmp_less(offset - window, GramFilter::stride); ++offset)
            addGrams(cue, offset);
    }
    for (const Gram& gram : m_grams) {
        const std::string& cue = m_cues[gram.cue];
        const bool goesOn = gram.offset >= 0 && gram.offset + 8 <= std::ssize(cue);
        m_filter.add(gram.hash, goesOn ? std::optional(GramFilter::hashAt(&cue[gram.offset + 4])) : std::nullopt);
        ++m_buckets[gram.hash >> bucketShift];
    }
    // Each bucket is filled from its end, which leaves its start behind.
    std::partial_sum(m_buckets.begin(), m_buckets.end(), m_buckets.begin());
    for (const Gram& gram : std::exchange(m_grams, std::vector<Gram>(m_grams.size())))
        m_grams[--m_buckets[gram.hash >> bucketShift]] = gram;
}

void CueFinder::addGrams(std::uint32_t cue, std::int32_t offset) {
    const std::string& text = m_cues[cue];
    std::string masks = text.substr(0, wordSize);
    std::ranges::transform(masks, masks.begin(), [](char c) { return isLetter(c) ? '\xDF' : '\xFF'; });
    const std::uint64_t significant = wordOf(masks);
    const std::uint64_t start = wordOf(text);
    if (offset >= 0 && offset + 4 <= std::ssize(text)) {
        m_grams.push_back({GramFilter::hashAt(&text[offset]), cue, offset, start, significant});
        return;
    }
    std::string padded = " " + text + " ";
    for (unsigned byte = 0; byte < 256; ++byte) {
        if ((byte & 0x20U) == 0) // the hash sets this bit
            continue;
        padded.front() = padded.back() = static_cast<char>(byte);
        m_grams.push_back({GramFilter::hashAt(&padded[offset + 1]), cue, offset, start, significant});
    }
}

std::span<const std::uint32_t> CueFinder::candidatesIn(std::string_view text) const {
    thread_local std::vector<std::uint32_t> candidates;
    m_filter.find(text, candidates);
    // A short cue at the very end has no byte after it.
    if (text.size() >= 4 && m_filter.mayHold(GramFilter::hashAt(&text[text.size() - 4])))
        candidates.push_back(static_cast<std::uint32_t>(text.size() - 4));
    return candidates;
}

[[gnu::always_inline]] inline bool CueFinder::confirm(std::string_view text, std::uint32_t candidate,
                                                      const auto& accept) const {
    const std::uint32_t hash = GramFilter::hashAt(&text[candidate]);
    const std::uint32_t* bucket = &m_buckets[hash >> bucketShift];
    for (const Gram& gram : std::span(m_grams).subspan(bucket[0], bucket[1] - bucket[0])) {
        const std::uint32_t start = candidate - gram.offset;
        if (start >= text.size())
            continue;
        const std::string_view rest(text.begin() + start, text.end());
        if (((wordOf(rest) ^ gram.start) & gram.significant) == 0 && gram.hash == hash &&
            startsWithCue(rest, m_cues[gram.cue]) && accept(Hit{gram.cue, start}))
            return true;
    }
    return false;
}

void CueFinder::find(std::string_view text, std::vector<Hit>& hits) const {
    hits.clear();
    for (const std::uint32_t candidate : candidatesIn(text)) {
        confirm(text, candidate, [&](Hit hit) {
            hits.push_back(hit);
            return false;
        });
    }
}

std::optional<std::string_view> CueFinder::anyIn(std::string_view text) const {
    std::optional<std::string_view> cue;
    for (const std::uint32_t candidate : candidatesIn(text)) {
        if (confirm(text, candidate, [&](Hit hit) { return (cue = m_cues[hit.cue]).has_value(); }))
            break;
    }
    return cue;
}

std::vector<std::string> sufficientCues(std::vector<std::string> cues) {
    constexpr std::size_t longestPart = 12; // a longer cue is seldom part of another
    std::ranges::transform(cues, cues.begin(), lowered);
    std::ranges::sort(cues);
    cues.erase(std::ranges::unique(cues).begin(), cues.end());
    std::vector<std::string> parts;
    std::ranges::copy_if(cues, std::back_inserter(parts), [](const auto& cue) { return cue.size() <= longestPart; });
    const CueFinder finder(parts, {});
    std::vector<CueFinder::Hit> hits;
    std::erase_if(cues, [&](std::string_view cue) {
        finder.find(cue.substr(0, CueFinder::longestCue), hits);
        return std::ranges::any_of(hits, [&](CueFinder::Hit hit) { return parts[hit.cue] != cue; });
    });
    return cues;
}

} // namespace culprit::scan
