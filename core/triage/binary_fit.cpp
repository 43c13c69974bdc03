#include "core/triage/binary_fit.h"

#include "core/symbols/symbol.h"

#include <algorithm>

namespace culprit::triage {
namespace {

using symbols::Binary;

/// A module is loaded at the start of a page, so an address keeps its place within the page.
bool samePlaceInPage(std::uint64_t first, std::uint64_t second) {
    return (first - second) % 4096 == 0;
}

/// Where the frame's symbol and offset lead. Some logs give the symbol demangled, or with underscores missing.
std::optional<std::uint64_t> addressBySymbol(const Binary& binary, const Frame& frame, const PrintedAddress& printed) {
    for (const Binary::Function& function : binary.functions()) {
        const std::uint64_t address = function.address + *printed.inSymbol;
        if ((function.size > 0 && *printed.inSymbol > function.size) ||
            (printed.inProcess && !samePlaceInPage(address, *printed.inProcess)))
            continue;
        if (function.name == frame.symbol || (printed.inProcess && readSymbol(function.name).brief == frame.brief))
            return address;
    }
    return std::nullopt;
}

} // namespace

BinaryFit fitOf(const Binary& binary, const Binary* debugFile, std::span<const PrintedAddress> printed,
                const Table<FrameId, Frame>& frames) {
    BinaryFit fit;
    std::size_t impossible = 0;
    std::size_t afterCall = 0;
    std::size_t afterNoCall = 0;
    std::map<FrameId, std::optional<std::uint64_t>> bySymbol;
    for (const PrintedAddress& one : printed) {
        std::optional<std::uint64_t> address = one.inModule;
        if (one.inSymbol) {
            const auto [entry, isNew] = bySymbol.try_emplace(one.frame);
            if (isNew)
                entry->second = addressBySymbol(debugFile != nullptr ? *debugFile : binary, frames[one.frame], one);
            address = entry->second;
            // A damaged stack may point into a virtual table, which is no function.
            impossible += !address && !frames[one.frame].symbol.starts_with("_ZT") ? 1 : 0;
        } else if (binary.hasFixedAddresses() && one.inProcess) {
            address = one.inProcess;
        }
        if (address && !binary.isCode(*address) && !binary.isCode(*address - 1)) {
            ++impossible;
            address.reset();
        }
        const std::optional<bool> called = address && !one.isExact ? binary.followsCall(*address) : std::nullopt;
        afterCall += called == true ? 1 : 0;
        afterNoCall += called == false ? 1 : 0;
        fit.agreeing += address && called.value_or(one.inSymbol && one.inProcess) ? 1 : 0;
        // Where a call returns to may already be the next line, or another function.
        fit.addresses.push_back(address && !one.isExact && called != false ? std::optional(*address - 1) : address);
    }
    const auto withId = std::ranges::find_if(printed, [](const PrintedAddress& one) { return !one.buildId.empty(); });
    if (withId != printed.end())
        fit.grade =
            withId->buildId == binary.buildId() ? BinaryFit::Grade::sameBuildId : BinaryFit::Grade::otherBuildId;
    else if (impossible > 0 || (afterNoCall > 1 && afterNoCall > afterCall)) // a trace may begin at the fault itself
        fit.grade = BinaryFit::Grade::contradicted;
    return fit;
}

} // namespace culprit::triage
