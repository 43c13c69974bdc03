#include "core/job/model.h"

#include "core/job/failed_setup.h"
#include "core/job/last_words.h"
#include "core/job/logged_ranks.h"
#include "core/job/observe.h"
#include "core/job/quoted_error.h"

namespace culprit::job {

Model modelOf(Findings& findings, const Catalogue& catalogue, const Effort& effort) {
    findFailedSetup(findings);
    addLastWords(findings, catalogue);
    addQuotedError(findings, catalogue);
    settleLoggedRanks(findings);
    Model model{.logs = logsOf(findings)};
    model.observations = observe(findings, model.logs, catalogue);
    measureProgress(findings, model.logs, model.observations, effort);
    model.attempts = splitAttempts(model.observations, model.logs, findings.authors);
    return model;
}

} // namespace culprit::job
