#pragma once

#include "core/input/document.h"

#include <optional>

namespace culprit::input {

/// Those arguments of a run of Hydra or wandb that all the ranks of one job would share, such as the learning rate.
struct RunArguments {
    std::string file; ///< the name of the record, which lies in the run's folder
    /// Nothing if the record is malformed, or if the run was told which process of a job it is.
    std::optional<std::string> text;
};

/// Below a run's folder.
inline constexpr std::string_view hydraOverrides = ".hydra/overrides.yaml";

/// Nothing unless the document is such a record, and can be read.
std::optional<RunArguments> runArgumentsIn(const Document& record);

} // namespace culprit::input
