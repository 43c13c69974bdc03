#pragma once

#include "core/series/passage.h"

namespace culprit::series {

/// A measure that moved far from its usual value.
struct Drift {
    const Measure* measure = nullptr;
    double from = 0;
    double to = 0;
    Location began;
};

/// The loss, or else the gradient norm, is not finite from some line to the end.
struct Divergence {
    const Measure* measure = nullptr;
    Sample onset;
    bool wasFinite = false;      ///< at some time before
    bool hasStayed = false;      ///< for longer than an overflow that training survives
    bool isCertain = false;      ///< for much longer
    bool beganOnOneRank = false; ///< the onset's rank was a step ahead of all others
    Samples around;              ///< the onset
    const Measure* loss = nullptr;
};

/// What came just before a divergence, and the curves that show it.
struct Prelude {
    std::optional<Drift> gradients;
    std::optional<Drift> lossScale;
    std::optional<Drift> loss;
    std::optional<Location> checkpoint; ///< the last before the onset
    std::vector<Series> series;
};

/// Costs a search of the passage's last bytes, or of all since it last named a loss, unless those hold NaN or infinity.
std::optional<Divergence> findDivergence(Passage& passage);

Prelude preludeOf(const Divergence& divergence, Passage& passage);

} // namespace culprit::series
