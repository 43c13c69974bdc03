#pragma once

#include "core/hangs/circumstances.h"
#include "core/hangs/collectives.h"

namespace culprit::hangs {

/// What holds the job up.
struct Finding {
    enum class Kind : std::uint8_t {
        none,
        mismatch, ///< the ranks made different calls
        stuck,    ///< the suspects wait for nobody, and the others for them
        absent,   ///< the same, but nothing is known of the suspects
        stalled,  ///< their GPUs have not finished what their peers' have
        lost,     ///< they do not answer NCCL
        deadlock, ///< ranks wait for each other in different calls
        together, ///< all wait in one collective
        allStuck, ///< all stand in one place, and wait for no rank
    };
    Kind kind = Kind::none;
    Ranks suspects;
    Confidence confidence = Confidence::low;
    bool stoodStill = false; ///< something shows that the state lasted
    Message note;            ///< why there is no finding
    Message doubt;           ///< what it assumes, which keeps its confidence below high
};

/// May give a rank the stack of a process whose rank was unknown.
Finding decide(JobState& state, const Matching& matching, const Circumstances& log);

} // namespace culprit::hangs
