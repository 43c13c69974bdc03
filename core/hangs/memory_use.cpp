#include "core/hangs/memory_use.h"

#include "core/base/pattern.h"
#include "core/base/text.h"
#include "core/dumps/dump.h"
#include "core/hangs/case.h"
#include "core/input/dump_document.h"
#include "core/rules/advice.h"

namespace culprit::hangs {
namespace {

using dumps::MemorySnapshot;
using dumps::sizeText;
using Holder = MemoryUse::Holder;
using Holders = std::vector<Holder>;

/// Further ones at the same place are left out, which keeps a hostile file from taking quadratic time.
constexpr std::size_t mostHolders = 2000;

/// A line that only replaces its blocks, as an optimiser may, has new ones too, but then the whole gains nothing.
std::uint64_t growthOf(const MemorySnapshot::Holding& holding, std::uint64_t gainedInAll) {
    const std::span later = std::span(holding.byQuarter).subspan(1);
    const auto [least, most] = std::ranges::minmax(later);
    const std::uint64_t added = holding.byQuarter[0] + later[0] + later[1] + later[2];
    return least > 0 && most / 3 <= least && added / 2 <= gainedInAll ? added : 0;
}

void sortHolders(Holders& holders) {
    std::ranges::stable_sort(holders, std::greater(), &Holder::bytes);
    for (Holder& holder : holders)
        sortHolders(holder.callers);
}

Holders holdersOf(const MemorySnapshot& snapshot, const MemorySnapshot::Device& device, FileId file) {
    static const dumps::SourceFrame noFrame;
    std::vector<bool> own;
    own.reserve(snapshot.stacks.frames.size());
    for (const dumps::SourceFrame& frame : snapshot.stacks.frames)
        own.push_back(isOwnCode(frame));
    Holders roots;
    for (const MemorySnapshot::Holding& holding : device.holdings) {
        const std::vector<std::uint32_t>& stack = snapshot.stacks.stacks[holding.stack];
        auto depth =
            static_cast<std::size_t>(std::ranges::find_if(stack, [&](auto id) { return own[id]; }) - stack.begin());
        depth = depth < stack.size() ? depth : 0;
        for (Holders* level = &roots; depth < std::max<std::size_t>(stack.size(), 1); ++depth) {
            const dumps::SourceFrame& frame = stack.empty() ? noFrame : snapshot.stacks.frames[stack[depth]];
            auto holder = std::ranges::find_if(*level, [&](const Holder& other) {
                return other.line == frame.line && other.function == frame.function && other.file == frame.file;
            });
            if (holder == level->end() && level->size() == mostHolders)
                break;
            if (holder == level->end()) {
                const LineNumber line{holding.printedAt + static_cast<std::int64_t>(stack.empty() ? 0 : depth + 1)};
                holder = level->insert(holder, {frame.function, frame.file, frame.line, 0, 0, 0, {file, line}});
            }
            holder->bytes += holding.bytes;
            holder->blocks += holding.blocks;
            holder->grown += growthOf(holding, device.gained);
            level = &holder->callers;
        }
    }
    sortHolders(roots);
    return roots;
}

Message nameOfHolder(const Holder& holder) {
    return functionName({holder.function, holder.file, holder.line});
}

Message whyItDidNotFit(const MemoryUse::Device& device) {
    const std::string asked = sizeText(*device.refused);
    const std::uint64_t unused = device.reserved - std::min(device.reserved, device.allocated);
    if (*device.refused <= device.largestFree)
        return say("A free block is large enough for the request for {}, so the snapshot is of another moment.", asked);
    if (*device.refused <= unused)
        return say("The request for {} did not fit because the unused memory is in pieces. "
                   "`PYTORCH_CUDA_ALLOC_CONF=expandable_segments:True` prevents that.",
                   asked);
    return say("The request for {} is more than all that is unused, so the program must hold less.", asked);
}

const Holder* largestNamed(const MemoryUse::Device& device) {
    const auto holder = std::ranges::find_if(device.holders, [](const Holder& it) { return !it.function.empty(); });
    return holder != device.holders.end() ? &*holder : nullptr;
}

void explain(MemoryUse::Device& device) {
    if (const Holder* holder = largestNamed(device))
        device.findings.push_back(say("Of the {} allocated, {} holds {}.", sizeText(device.allocated),
                                      nameOfHolder(*holder), sizeText(holder->bytes)));
    if (!device.holders.empty() && device.holders[0].function.empty())
        device.findings.push_back(say("{} has no Python stack. It was allocated in the backward pass, or before "
                                      "`torch.cuda.memory._record_memory_history()` was called.",
                                      sizeText(device.holders[0].bytes)));
    if (device.largestFree > 0)
        device.findings.push_back(say("{} is reserved but unused, in blocks of at most {}.",
                                      sizeText(device.reserved - std::min(device.reserved, device.allocated)),
                                      sizeText(device.largestFree)));
    if (device.refused)
        device.findings.push_back(whyItDidNotFit(device));
    if (const auto grower = std::ranges::max_element(device.holders, {}, &Holder::grown);
        grower != device.holders.end() && grower->grown > device.allocated / 100 && !grower->function.empty())
        device.findings.push_back(say("What {} holds grew by {}, steadily over the recorded history.",
                                      nameOfHolder(*grower), sizeText(grower->grown)));
}

void adviseRecording(RootCause& cause) {
    constexpr std::size_t mostSteps = 3;
    // It takes a change to the program, and a device that torch.cuda drives.
    if (!std::ranges::contains(cause.context, "pytorch") || std::ranges::any_of(cause.context, [](auto& word) {
            return isAnyOf(word, {"serving", "generation", "apple", "npu", "intel", "tpu"});
        }))
        return;
    const Message step =
        say("To see which lines hold the memory, call `torch.cuda.memory._record_memory_history()` at "
            "the start and `torch.cuda.memory._dump_snapshot(\"memory.pickle\")` on the error, and open "
            "that file with the log.");
    if (cause.advice.size() < mostSteps)
        cause.advice.push_back(step);
    else
        cause.advice.back() = sentences({cause.advice.back(), step});
}

/// Brings the device that ran out to the front: by its file's rank, its own record of a refusal, and its number.
void joinToVerdict(MemoryUse& memory, const Analysis& analysis) {
    static const Pattern request(R"((?:Tried|trying) to allocate ([\d.]+ ?[KMGT]?i?B))");
    static const Pattern gpu(R"(GPU (\d+))");
    const RootCause& cause = *analysis.rootCause;
    const std::string& message = analysis.failures[cause.failure].message;
    const auto number = gpu.search(message);
    const auto failed = std::ranges::max_element(memory.devices, {}, [&](const MemoryUse::Device& device) {
        return std::tuple(
            cause.rank && rankNamedIn(analysis.files[device.location.file].document().name()) == cause.rank,
            device.refused.has_value(), number && parseInt((*number)[1]) == device.number, device.reserved);
    });
    std::rotate(memory.devices.begin(), failed, failed + 1);
    if (const auto asked = request.search(message); asked && !memory.devices[0].refused) {
        if (const std::optional<double> size = parseSize((*asked)[1]))
            memory.devices[0].refused = static_cast<std::uint64_t>(std::min(*size, 1e18));
    }
}

} // namespace

void judgeMemory(Analysis& analysis) {
    MemoryUse memory;
    for (const LineIndex& index : analysis.files) {
        const DumpDocument* document = asDump(index.document());
        const auto* snapshot = document != nullptr ? std::get_if<MemorySnapshot>(&document->dump().content) : nullptr;
        if (snapshot == nullptr)
            continue;
        const FileId file = analysis.files.idOf(index);
        for (const MemorySnapshot::Device& device : snapshot->devices)
            memory.devices.push_back({device.number,
                                      {file, LineNumber{device.printedAt}},
                                      device.reserved,
                                      device.allocated,
                                      device.largestFree,
                                      device.refusal ? std::optional(device.refusal->asked) : std::nullopt,
                                      holdersOf(*snapshot, device, file)});
    }
    const bool ranOut =
        analysis.rootCause && analysis.failures[analysis.rootCause->failure].category == Category::gpuOutOfMemory;
    if (memory.devices.empty())
        return ranOut ? adviseRecording(*analysis.rootCause) : void();
    if (ranOut)
        joinToVerdict(memory, analysis);
    std::ranges::for_each(memory.devices, explain);
    if (const MemoryUse::Device& device = memory.devices[0]; ranOut && !device.findings.empty()) {
        RootCause& cause = *analysis.rootCause;
        const Holder* holder = largestNamed(device);
        cause.explanation =
            sentences({cause.explanation, say("From the memory snapshot: {}", joined(device.findings, " "))});
        cause.evidence.insert(cause.evidence.begin() + 1,
                              {holder != nullptr ? holder->location : device.location, {}, device.findings[0]});
    }
    analysis.memory = std::make_shared<MemoryUse>(std::move(memory));
}

} // namespace culprit::hangs
