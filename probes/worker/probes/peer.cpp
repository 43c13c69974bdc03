#include "probes/protocol/vocabulary.h"
#include "probes/worker/gpu.h"
#include "probes/worker/nccl_api.h"
#include "probes/worker/nvidia.h"
#include "probes/worker/probes/probes.h"
#include "probes/worker/text.h"

#include <algorithm>
#include <cstdlib>
#include <format>
#include <numeric>

namespace culprit::probe {
namespace {

constexpr std::size_t mostPeers = 16;
constexpr std::size_t wordCount = 256 * 1024;
constexpr std::size_t byteCount = wordCount * sizeof(unsigned);

using Words = std::vector<unsigned>;

struct Peer {
    Gpu gpu;
    CUdeviceptr source = 0;
    CUdeviceptr destination = 0;
    CUstream stream = nullptr;
};

/// No two devices have the same word at one place, so what an earlier copy left cannot pass for the next.
Words wordsOf(const Peer& peer) {
    Words words(wordCount);
    std::iota(words.begin(), words.end(), static_cast<unsigned>(peer.gpu.ordinal + 1) << 20U);
    return words;
}

std::optional<Peer> prepare(Channel& channel, const Library& driver, int ordinal) {
    auto gpu = Gpu::identify(channel, driver, ordinal);
    const auto memory = gpu && gpu->startContext(channel) ? gpu->allocate(2 * byteCount) : std::nullopt;
    if (!memory)
        return std::nullopt;
    Peer peer{*gpu, *memory, *memory + byteCount};
    const Words words = wordsOf(peer);
    const bool ready = gpu->driver.call(CULPRIT_FUNCTION(cuMemcpyHtoD_v2), {peer.source, words.data(), byteCount}) &&
                       gpu->driver.call(CULPRIT_FUNCTION(cuStreamCreate), {&peer.stream, CU_STREAM_DEFAULT}) &&
                       gpu->synchronize();
    return ready ? std::optional(peer) : std::nullopt;
}

/// False only if a call failed; wrong data is a step of its own.
bool checkArrival(Channel& channel, const Peer& peer, const Words& expected, const std::string& what) {
    Words words(wordCount);
    if (!peer.gpu.makeCurrent() || !peer.gpu.synchronize() ||
        !peer.gpu.download(words.data(), peer.destination, byteCount))
        return false;
    const auto wrong =
        std::inner_product(words.begin(), words.end(), expected.begin(), 0, std::plus(), std::not_equal_to());
    channel.report(steps::result, peer.gpu.ordinal, wrong == 0 ? Step::State::succeeded : Step::State::failed,
                   std::format("{} of {} words are wrong in {}", wrong, wordCount, what));
    return true;
}

bool copy(Channel& channel, const Peer& from, const Peer& to) {
    const Library& driver = from.gpu.driver;
    const auto target = [&] { return std::format("to device {}", to.gpu.ordinal); };
    int direct = 0;
    if (!from.gpu.makeCurrent() ||
        !driver.call(CULPRIT_FUNCTION(cuDeviceCanAccessPeer), {&direct, from.gpu.device, to.gpu.device},
                     [&] { return target() + (direct != 0 ? ": directly" : ": through the host"); }))
        return false;
    // Unless access is enabled, the copy goes through the host and does not test the link.
    if (direct != 0 && !driver.call(CULPRIT_FUNCTION(cuCtxEnablePeerAccess), {to.gpu.context, 0}, target))
        return false;
    return driver.call(CULPRIT_FUNCTION(cuMemcpyPeer),
                       {to.destination, to.gpu.context, from.source, from.gpu.context, byteCount}, target) &&
           from.gpu.synchronize() &&
           (direct == 0 || driver.call(CULPRIT_FUNCTION(cuCtxDisablePeerAccess), {to.gpu.context})) &&
           checkArrival(channel, to, wordsOf(from), std::format("the copy from device {}", from.gpu.ordinal));
}

/// Slices of one GPU share its bus.
bool hasMigSlices(const std::vector<Peer>& peers) {
    return std::ranges::any_of(peers, [&](const Peer& peer) {
        const auto sharesBus = [&](const Peer& other) {
            return !peer.gpu.bus.empty() && other.gpu.bus == peer.gpu.bus;
        };
        return peer.gpu.name.contains("MIG") || std::ranges::count_if(peers, sharesBus) > 1;
    });
}

void allReduce(Trial& trial, const std::vector<Peer>& peers, const std::vector<int>& ordinals) {
    if (hasMigSlices(peers)) {
        trial.channel.report(steps::nccl, {}, Step::State::unavailable, "NCCL does not support MIG");
        return;
    }
    ::setenv("NCCL_DEBUG", "WARN", 0); // its statuses alone do not say what failed
    const auto nccl = loadNccl(trial);
    std::vector<ncclComm_t> communicators(peers.size());
    if (!nccl ||
        !nccl->call(CULPRIT_FUNCTION(ncclCommInitAll),
                    {communicators.data(), static_cast<int>(peers.size()), ordinals.data()}) ||
        !nccl->call(CULPRIT_FUNCTION(ncclGroupStart), {}))
        return;
    Words sums(wordCount);
    for (std::size_t rank = 0; rank < peers.size(); ++rank) {
        const Peer& peer = peers[rank];
        std::ranges::transform(sums, wordsOf(peer), sums.begin(), std::plus());
        if (!nccl->on(peer.gpu.ordinal)
                 .call(CULPRIT_FUNCTION(ncclAllReduce), {pointerTo(peer.source), pointerTo(peer.destination), wordCount,
                                                         ncclUint32, ncclSum, communicators[rank], peer.stream}))
            return;
    }
    if (!nccl->call(CULPRIT_FUNCTION(ncclGroupEnd), {}))
        return;
    for (const Peer& peer : peers)
        if (!checkArrival(trial.channel, peer, sums, "the all-reduce"))
            return;
}

} // namespace

void peerProbe(Trial& trial) {
    // One thread drives all the GPUs here, so a launch that blocks would wait for ever for the next one's.
    ::unsetenv("CUDA_LAUNCH_BLOCKING");
    const auto library = loadDriver(trial.channel);
    const auto driver = library ? startDriver(trial, *library) : std::nullopt;
    if (!driver)
        return;
    startNvml(trial.channel, true);
    const std::vector<int> named = trial.numbers("devices");
    std::vector<int> ordinals;
    for (int ordinal = 0; ordinal < driver->deviceCount && ordinals.size() < mostPeers; ++ordinal)
        if (named.empty() || std::ranges::count(named, ordinal) > 0)
            ordinals.push_back(ordinal);
    if (trial.invocation.device || ordinals.size() < 2) {
        trial.channel.report(steps::inputs, {}, Step::State::unavailable, "it takes two devices");
        return;
    }

    std::vector<Peer> peers;
    for (const int ordinal : ordinals) {
        auto peer = prepare(trial.channel, *library, ordinal);
        if (!peer)
            return;
        peers.push_back(std::move(*peer));
    }
    for (const Peer& from : peers)
        for (const Peer& to : peers)
            if (&from != &to && !copy(trial.channel, from, to))
                return;
    allReduce(trial, peers, ordinals);
}

} // namespace culprit::probe
