#pragma once

#include "core/model/analysis.h"
#include "core/series/divergence.h"
#include "core/series/lead_up.h"
#include "core/series/memory_trend.h"
#include "core/series/pace.h"

namespace culprit::diagnosis {

/// What a verdict says of a lead-up.
struct LeadUpWords {
    series::LeadUp leadUp;
    Message explanation;
    std::vector<Evidence> evidence; ///< the first is of the line where it began
    std::vector<Message> advice;
};

LeadUpWords wordsFor(const Analysis& analysis, const series::Divergence& divergence, const series::Prelude& prelude);
/// `message` is that of the error, which may give the size of the card.
LeadUpWords wordsFor(const Analysis& analysis, const series::MemoryTrend& trend, std::string_view message);
LeadUpWords wordsFor(const Analysis& analysis, const series::Silence& silence);
LeadUpWords wordsFor(const Analysis& analysis, const series::Reach& reach);
/// For a silence that may only be a difference of time zones.
void addDoubt(RootCause& cause, const series::Silence& silence);

} // namespace culprit::diagnosis
