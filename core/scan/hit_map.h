#pragma once

#include <cstdint>
#include <optional>
#include <vector>

namespace culprit::scan {

/// Which parts of a document hold a cue: one bit for each cell of bytes. A region that starts with a cue on
/// nearly every line is saturated: all of it counts as marked, and the search for more cues in it can stop.
class HitMap {
public:
    static constexpr std::uint64_t cellSize = 64;
    static constexpr std::uint64_t regionSize = 256 * 1024;

    /// The part of a region that shows whether it is saturated.
    static constexpr std::uint64_t firstSlice = 16 * 1024;

    /// Makes room for a document of that size, and keeps the marks.
    void growTo(std::uint64_t size);

    /// These two may be called from several threads at once.
    void mark(std::uint64_t offset);
    bool isSaturated(std::uint64_t offset) const;

    /// Whether the region has so many cues that going through its lines is cheaper than jumping from cue to cue.
    bool isDense(std::uint64_t offset) const;

    struct Range {
        std::uint64_t start = 0;
        std::uint64_t end = 0;
    };
    /// The first marked cell or saturated region that ends after `offset`. `unsaturated` spares it a test of the
    /// region that holds `offset`.
    std::optional<Range> next(std::uint64_t offset, bool unsaturated = false) const;

private:
    mutable std::vector<std::uint64_t> m_bits; ///< mutable for std::atomic_ref, which takes nothing constant
};

} // namespace culprit::scan
