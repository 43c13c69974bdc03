#pragma once

#include "core/input/document.h"

#include <optional>

namespace culprit::input {

/// The command line of a run of Hydra or wandb, less what a launcher gives each process of a job by itself.
struct RunArguments {
    std::string file; ///< the name of the record, which lies in the run's folder
    std::string text;
};

/// Below a run's folder.
inline constexpr std::string_view hydraOverrides = ".hydra/overrides.yaml";

/// Nothing unless the document is such a record, and can be read.
std::optional<RunArguments> runArgumentsIn(const Document& record);

} // namespace culprit::input
