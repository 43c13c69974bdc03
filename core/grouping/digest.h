#pragma once

#include "core/grouping/groups.h"

namespace culprit::grouping {

/// All that can be said of a block without knowing the others.
struct Digest {
    /// Without a group or a wording. Its stacks are in Digests::traces.
    Printing printing;
    std::uint64_t core = 0; ///< a hash of its rule and masked message
    const Rule* rule = nullptr;
    DecodedStatus decoded;
    Slice message; ///< of Digests::text, like the next two
    Slice details;
    Slice host;
    std::optional<int> suspect;
    bool passedOn = false; ///< it wraps another failure, or follows from one
};

/// Many digests in a few arrays, which are cheap to hand to another thread.
struct Digests {
    struct Trace {
        std::uint64_t identity = 0;
        Slice frames; ///< of `array`
    };

    std::vector<Digest> list;
    std::vector<Trace> traces;
    TraceArray array;
    std::string text;

    std::string_view textOf(Slice slice) const { return {&text[slice.start], slice.size}; }
    void clear();
};

/// Applies the rules to a block, which may change it, and adds its digest. `frames` holds its frames.
void digest(dialects::Block& block, const dialects::FrameStore& frames, const Catalogue& catalogue, Digests& digests);

} // namespace culprit::grouping
