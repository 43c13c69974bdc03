#pragma once

#include "core/input/run_arguments.h"

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

/// What the name of a log, or its first and last lines, say about the job that wrote it.
namespace culprit::input {

struct JobMark {
    /// A later kind outranks an earlier one, as one scheduler's job may hold several runs.
    enum class Kind : std::uint8_t { torchrun, wandb, hydra, scheduler };

    Kind kind = Kind::scheduler;
    std::int64_t number = 0; ///< a scheduler's, or the second at which a run began; 0 if that is unknown
    std::optional<int> task; ///< of an array or a sweep
    std::string id;          ///< as people know the job: "4182_3", "2025-03-03/10-00-00"

    auto operator<=>(const JobMark&) const = default;
};
using JobMarks = std::vector<std::optional<JobMark>>;

/// The start and the end of the log with that index. It is called only where names leave a doubt.
using EdgesOf = std::function<std::string(std::size_t)>;

/// For each name, the job of Slurm, LSF, PBS or Flux.
JobMarks schedulerMarks(std::span<const std::string_view> names, const EdgesOf& edgesOf);

/// For each name, the run folder of that kind which it lies in. The folders that the processes of one start made have
/// one mark.
JobMarks runMarks(JobMark::Kind kind, std::span<const std::string_view> names, const EdgesOf& edgesOf,
                  std::span<const RunArguments> arguments);

/// The folder of the wandb run that a text names, as wandb does when it starts and ends; empty if there is none.
std::string_view wandbRunIn(std::string_view text);

/// Whether a number that stands after `word` in a name counts something, as in "step-4182", and so is no job's id.
bool isCountedWord(std::string_view word);

/// Whether it is named as the standard output or error of a batch job.
bool isBatchOutput(std::string_view name);

} // namespace culprit::input
