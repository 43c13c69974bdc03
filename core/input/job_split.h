#pragma once

#include "core/input/job_marks.h"

namespace culprit::input {

struct FilesOfJob {
    std::string id;                 ///< its mark's, or else its first file's name; empty for a lone job without a mark
    std::vector<std::size_t> files; ///< indices of names, ascending
    std::int64_t started = 0;       ///< the second in its folder's name, or 0
};

/// Sorts logs into jobs, the latest last: that with the highest id, or else the last date. There is at least one.
/// `written` is empty, or has the second at which each log was last written, or 0.
std::vector<FilesOfJob> splitIntoJobs(std::span<const std::string_view> names, const EdgesOf& edgesOf,
                                      std::span<const std::int64_t> written = {},
                                      std::span<const RunArguments> arguments = {});

/// Takes each name for a job, but keeps a standard error with its output and the parts of a rotated log together.
std::vector<FilesOfJob> splitByWriter(std::span<const std::string_view> names);

} // namespace culprit::input
