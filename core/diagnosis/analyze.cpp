#include "core/diagnosis/analyze.h"

#include "core/diagnosis/pipeline.h"

namespace culprit {

std::shared_ptr<const Analysis> analyze(const Job& job, const Catalogue& catalogue, const AnalysisOptions& options) {
    diagnosis::Pipeline pipeline(job.documents, catalogue);
    if (!pipeline.read(job.documents, scan::Reach::end, options))
        return nullptr;
    const std::shared_ptr<const Analysis> analysis = pipeline.finish(job.warnings);
    return options.stop.stop_requested() ? nullptr : analysis;
}

} // namespace culprit
