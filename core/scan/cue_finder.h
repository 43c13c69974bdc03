#pragma once

#include "core/scan/gram_filter.h"

#include <optional>
#include <span>
#include <string>

namespace culprit::scan {

/// Finds hundreds of literal strings in one pass, ignoring letter case.
///
/// Only every fourth offset is tested, against a filter that holds four neighbouring four-byte grams of each cue.
/// Whatever passes is compared in full, so the result is exact.
class CueFinder {
public:
    static constexpr std::size_t shortestCue = 5;
    /// Of a longer cue only this much is looked for.
    static constexpr std::size_t longestCue = 48;

    struct Hit {
        std::uint32_t cue = 0; ///< its index
        std::uint32_t offset = 0;
    };

    /// Each cue is filtered by the grams that are rarest in `sample`. The sample affects only the speed.
    CueFinder(std::span<const std::string> cues, std::string_view sample);

    /// Replaces `hits` by every occurrence in `text`, in no particular order and perhaps more than once.
    void find(std::string_view text, std::vector<Hit>& hits) const;
    /// One of the cues that `text` holds, in lower case.
    std::optional<std::string_view> anyIn(std::string_view text) const;
    bool foundIn(std::string_view text) const { return anyIn(text).has_value(); }

private:
    struct Gram {
        std::uint32_t hash = 0;
        std::uint32_t cue : 24 = 0;
        std::int32_t offset : 8 = 0; ///< within the cue; -1 if the gram starts with the byte before it
        // The first eight bytes of the cue, where most candidates differ, and the bits of them that must be the same.
        std::uint64_t start = 0;
        std::uint64_t significant = 0;
    };

    void addGrams(std::uint32_t cue, std::int32_t offset);
    /// The offsets at which a cue's gram may stand. They last until the thread's next call.
    std::span<const std::uint32_t> candidatesIn(std::string_view text) const;
    /// Whether `accept` takes one of the occurrences that have their gram at `candidate`.
    bool confirm(std::string_view text, std::uint32_t candidate, const auto& accept) const;

    std::vector<std::string> m_cues;
    std::vector<Gram> m_grams;            ///< in the order of their buckets
    std::vector<std::uint32_t> m_buckets; ///< the first gram of each value of the hash's top bits
    GramFilter m_filter;
};

/// The cues in lower case, less those that hold another. A text has one of these if it has one of the given.
std::vector<std::string> sufficientCues(std::vector<std::string> cues);

} // namespace culprit::scan
