#pragma once

#include "core/diagnosis/lookup.h"

namespace culprit::explore {

/// Whether a failure is a consequence that only reports how processes ended, as a launcher's summary does.
inline bool isAftermath(const Failure& failure, const Catalogue& catalogue) {
    using enum Trait;
    if (failure.role != Role::consequence || failure.message.empty())
        return false;
    const Rule& rule = ruleOf(failure, catalogue);
    return rule.is(relay, teardown, death, external) && !rule.is(preface);
}

} // namespace culprit::explore
