#include "core/session/chunk_merger.h"

namespace culprit::session {
namespace {

void extend(lines::Stream& stream, const lines::Stream& later) {
    stream.rank = stream.rank ? stream.rank : later.rank;
    stream.firstLine = stream.firstLine ? stream.firstLine : later.firstLine;
    stream.firstTime = stream.firstTime.known() ? stream.firstTime : later.firstTime;
    stream.lastTime = later.lastTime.known() && later.lastLine >= stream.lastLine ? later.lastTime : stream.lastTime;
    stream.lastLine = std::max(stream.lastLine, later.lastLine);
}

} // namespace

void ChunkMerger::enterStreams(const ChunkParser& parser, IdMapping& mapping) {
    const std::size_t file = std::to_underlying(parser.file());
    m_borders.resize(std::max(m_borders.size(), file + 1));
    while (m_findings.files.size() <= file)
        m_findings.files.add({});
    for (const lines::Stream& stream : parser.streams()) {
        const StreamId own = parser.streams().idOf(stream);
        const auto parent = stream.parent.transform([&](StreamId id) { return mapping[id]; });
        std::optional<StreamId> id = m_byTags.find(stream.tags);
        if (!id && (!parent || m_findings.streams.size() < lines::mostStreams)) {
            id = m_byTags.tryAdd(stream.tags, m_findings.streams.add(stream));
            m_findings.streams[*id].parent = parent;
            m_findings.streams[*id].lastTime = {};
            m_taken.add({});
        }
        const StreamId shared = id ? *id : parent.value_or(StreamId{});
        if (std::to_underlying(own) == mapping.size())
            mapping.add(shared);
        if (id)
            extend(m_findings.streams[*id], stream);
    }
}

void ChunkMerger::enterDigests(grouping::ClassifiedBlocks& classified, const ChunkParser& parser,
                               const IdMapping& mapping) {
    const LineNumber border = m_borders[std::to_underlying(parser.file())];
    const auto commentsBefore = static_cast<std::uint32_t>(m_findings.authors.size() - 1);
    grouping::Collector::Source source{classified, parser.frames()};
    for (grouping::ClassifiedBlock& block : classified.list) {
        grouping::Occurrence& occurrence = block.occurrence;
        occurrence.stream = mapping[occurrence.stream];
        if (occurrence.span.last < border || occurrence.span.last <= m_taken[occurrence.stream])
            continue;
        occurrence.comment += occurrence.comment > 0 ? commentsBefore : 0;
        m_collector.add(block, source);
    }
    classified.clear();
}

void ChunkMerger::enter(ChunkParser& parser, IdMapping& mapping) {
    enterStreams(parser, mapping);
    enterDigests(parser.classified(), parser, mapping);
    std::vector<bool>& taken = m_findings.files[parser.file()].taken;
    for (const LineSpan& lines : std::exchange(parser.takenLines(), {})) {
        const std::int64_t end = std::to_underlying(lines.last) + 1;
        taken.resize(std::max<std::size_t>(taken.size(), end));
        std::fill(taken.begin() + std::to_underlying(lines.first), taken.begin() + end, true);
    }
    m_findings.files[parser.file()].labels = parser.labels();
    // Only a mended text has comments, and its parser is entered once.
    m_findings.authors.insert(m_findings.authors.end(), parser.authors().begin() + 1, parser.authors().end());
    m_environment.absorb(std::exchange(parser.environment(), {}));
}

void ChunkMerger::enterBeforeSeam(ChunkParser& parser, IdMapping& mapping) {
    enterStreams(parser, mapping);
    std::vector<LineNumber> taken;
    for (const StreamId stream : mapping)
        taken.push_back(m_taken[stream]);
    const ChunkParser::Seam seam = parser.readSeam(taken);
    enter(parser, mapping);
    m_borders[std::to_underlying(parser.file())] = seam.border;
    for (std::size_t own = 0; own < seam.taken.size(); ++own) {
        LineNumber& line = m_taken[mapping[static_cast<StreamId>(own)]];
        line = std::max(line, seam.taken[own]);
    }
}

void ChunkMerger::enterOpenBlocks(const ChunkParser& parser, const IdMapping& mapping) {
    grouping::ClassifiedBlocks classified = parser.openBlocks();
    enterDigests(classified, parser, mapping);
}

job::Findings ChunkMerger::finish(std::optional<bool> oldNumbers) {
    m_findings.groups = m_collector.finish(oldNumbers);
    return std::move(m_findings);
}

} // namespace culprit::session
