#include "core/diagnosis/tracks.h"

#include "core/diagnosis/ranks.h"

#include <unordered_set>

namespace culprit::diagnosis {
namespace {

using Tracks = std::unordered_map<Rank, RankTrack>;

void widen(Tracks& tracks, const RankTrack& part) {
    RankTrack& track = tracks.try_emplace(part.rank, part).first->second;
    if (track.host.empty())
        track.host = part.host;
    if (part.firstTime.known() && (part.first < track.first || !track.firstTime.known()))
        track.firstTime = part.firstTime;
    if (part.lastTime.known() && (part.last > track.last || !track.lastTime.known()))
        track.lastTime = part.lastTime;
    track.first = std::min(track.first, part.first);
    track.last = std::max(track.last, part.last);
}

/// A rank's silence means something only where others complain of having lost or waited for a peer.
void markSilent(Tracks& tracks, const Episode& episode) {
    std::unordered_set<Rank> reporting;
    bool waited = false;
    for (const Event* event : episode.events) {
        if (!event->rank || event->rule->is(Trait::relay, Trait::teardown, Trait::external))
            continue;
        reporting.insert(*event->rank);
        waited = waited || event->rule->is(Trait::victim);
    }
    for (auto& [rank, track] : tracks)
        track.silent = waited && !reporting.contains(rank);
}

} // namespace

std::vector<RankTrack> tracksOf(const Findings& findings, std::span<const Event> events, const Timeline& timeline) {
    Tracks tracks;
    const RankFinder ranks(findings);
    for (const scan::Stream& stream : findings.streams) {
        const std::optional<Rank> rank = ranks.rankOf(findings.streams.idOf(stream));
        if (rank && stream.firstLine)
            widen(tracks, {*rank,
                           stream.host,
                           {stream.file, *stream.firstLine},
                           {stream.file, stream.lastLine},
                           stream.firstTime,
                           stream.lastTime});
    }
    for (const Event& event : events) {
        const grouping::Printing& printing = *event.printing;
        if (!event.rank || ranks.rankOf(printing.stream) == event.rank)
            continue;
        // What a launcher says of a rank is no line of that rank's, and places only one that has none.
        if (!event.rule->is(Trait::relay, Trait::teardown, Trait::death) || !tracks.contains(*event.rank))
            widen(tracks, {*event.rank, std::string(findings.groups.wordings[printing.wording].host),
                           printing.location(), printing.location(), printing.time, printing.time});
    }
    if (timeline.main)
        markSilent(tracks, timeline.episodes[*timeline.main]);
    std::vector<RankTrack> sorted;
    sorted.reserve(tracks.size());
    for (auto& [rank, track] : tracks)
        sorted.push_back(std::move(track));
    std::ranges::sort(sorted, {}, &RankTrack::rank);
    return sorted;
}

} // namespace culprit::diagnosis
