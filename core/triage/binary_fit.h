#pragma once

#include "core/symbols/binary.h"
#include "core/triage/printed_addresses.h"

#include <span>

namespace culprit::triage {

/// How well a binary goes with the frames that a log gives for its module.
struct BinaryFit {
    /// From worst to best.
    enum class Grade : std::uint8_t { otherBuildId, contradicted, possible, sameBuildId };

    Grade grade = Grade::possible;
    std::size_t agreeing = 0; ///< the frames that were checked against a symbol or an instruction, and agree
    /// For each frame, an address in the binary that is within its instruction.
    std::vector<std::optional<std::uint64_t>> addresses;
};

/// `debugFile` may be null; it adds the symbols that were stripped from `binary`.
BinaryFit fitOf(const symbols::Binary& binary, const symbols::Binary* debugFile,
                std::span<const PrintedAddress> printed, const Table<FrameId, Frame>& frames);

} // namespace culprit::triage
