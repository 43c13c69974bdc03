#include "core/job/census.h"

#include "core/base/ordered_tasks.h"
#include "core/job/backward_lines.h"
#include "core/job/identify.h"

namespace culprit::job {
namespace {

/// Reads the tags of the lines in several parts at once, and gives the streams of each.
std::vector<lines::Streams> takeCensus(const Findings& findings, FileId file, const Effort& effort) {
    constexpr std::int64_t size = 128 * 1024;
    const std::int64_t count = findings.files[file].index->lineCount();
    std::vector<lines::Streams> parts((count + size - 1) / size);
    const auto read = [&](std::size_t index) {
        const LineNumber floor{static_cast<std::int64_t>(index) * size};
        BackwardLines reader(findings, file);
        reader.skipTo(effort.stop.stop_requested() ? floor : floor + size);
        std::vector<StreamId> ofLines(std::min(size, count));
        reader.readStreams(floor, std::min(floor + size, LineNumber{count}), ofLines);
        parts[index] = reader.streams();
    };
    OrderedTasks(parts.size()).run(effort.threads, read, [](std::size_t) {});
    return parts;
}

} // namespace

std::optional<Rank> highestRank(const Findings& findings, const Effort& effort) {
    const RankFinder ranks(findings);
    std::optional<Rank> highest;
    std::vector<bool> named(findings.files.size());
    for (const lines::Stream& stream : findings.streams) {
        highest = std::max(highest, ranks.rankOf(stream));
        if (!stream.parent && stream.host.empty() && stream.rank)
            named[std::to_underlying(stream.file)] = true;
    }
    for (const Findings::File& file : findings.files) {
        const FileId id = findings.files.idOf(file);
        if (named[std::to_underlying(id)])
            continue;
        for (const lines::Streams& part : takeCensus(findings, id, effort)) {
            for (const lines::Stream& stream : part)
                highest = std::max(highest, ranks.rankOf(stream));
        }
    }
    return highest;
}

} // namespace culprit::job
