#include "core/diagnosis/ledger.h"

namespace culprit::diagnosis {
namespace {

void extend(scan::Stream& stream, const scan::Stream& later) {
    stream.rank = stream.rank ? stream.rank : later.rank;
    stream.firstLine = stream.firstLine ? stream.firstLine : later.firstLine;
    stream.firstTime = stream.firstTime.known() ? stream.firstTime : later.firstTime;
    stream.lastTime = later.lastTime.known() && later.lastLine >= stream.lastLine ? later.lastTime : stream.lastTime;
    stream.lastLine = std::max(stream.lastLine, later.lastLine);
}

} // namespace

void Ledger::enterStreams(const Lane& lane, Account& account) {
    const std::size_t file = std::to_underlying(lane.file());
    m_borders.resize(std::max(m_borders.size(), file + 1));
    m_findings.inFiles.resize(m_borders.size());
    if (account.streams.empty())
        account.before = m_findings.inFiles[file];
    (m_findings.inFiles[file] = account.before) += lane.parser().activity();

    for (const scan::Stream& stream : lane.streams()) {
        const StreamId own = lane.streams().idOf(stream);
        const auto parent = stream.parent.transform([&](StreamId id) { return account.streams[id].id; });
        std::optional<StreamId> id = m_byTags.find(stream.tags);
        if (!id && (!parent || m_findings.streams.size() < scan::mostStreams)) {
            id = m_byTags.tryAdd(stream.tags, m_findings.streams.add(stream));
            m_findings.streams[*id].parent = parent;
            m_findings.streams[*id].lastTime = {};
            m_findings.inStreams.add({});
            m_taken.add({});
        }
        const StreamId shared = id ? *id : parent.value_or(StreamId{});
        if (std::to_underlying(own) == account.streams.size())
            account.streams.add({shared, m_findings.inStreams[shared], m_findings.streams[shared].lastTime});
        if (!id)
            continue;
        extend(m_findings.streams[*id], stream);
        (m_findings.inStreams[*id] = account.streams[own].before) += lane.parser().activityIn(own);
    }
}

void Ledger::enterDigests(grouping::Digests& digests, const Lane& lane, const Account& account) {
    const LineNumber border = m_borders[std::to_underlying(lane.file())];
    const auto commentsBefore = static_cast<std::uint32_t>(m_findings.authors.size() - 1);
    grouping::Collector::Source source{digests, lane.frames()};
    for (grouping::Digest& digest : digests.list) {
        grouping::Printing& printing = digest.printing;
        const Account::Stream& stream = account.streams[printing.stream];
        if (printing.span.last < border || printing.span.last <= m_taken[stream.id])
            continue;
        printing.stream = stream.id;
        printing.inStream += stream.before;
        printing.inFile += account.before;
        printing.time = printing.time.known() ? printing.time : stream.timeBefore;
        printing.comment += printing.comment > 0 ? commentsBefore : 0;
        m_collector.add(digest, source);
    }
    digests.clear();
}

void Ledger::enter(Lane& lane, Account& account) {
    enterStreams(lane, account);
    enterDigests(lane.digests(), lane, account);
    // Only a short job has comments, and each of its lanes is entered once.
    const std::vector<std::string>& authors = lane.parser().authors();
    m_findings.authors.insert(m_findings.authors.end(), authors.begin() + 1, authors.end());
    m_environment.absorb(std::exchange(lane.environment(), {}));
}

void Ledger::enterBeforeSeam(Lane& lane, Account& account) {
    enterStreams(lane, account);
    std::vector<LineNumber> taken;
    for (const Account::Stream& stream : account.streams)
        taken.push_back(m_taken[stream.id]);
    const Lane::Seam seam = lane.overrun(taken);
    enter(lane, account);
    m_borders[std::to_underlying(lane.file())] = seam.border;
    for (std::size_t own = 0; own < seam.taken.size(); ++own) {
        LineNumber& line = m_taken[account.streams[static_cast<StreamId>(own)].id];
        line = std::max(line, seam.taken[own]);
    }
}

void Ledger::enterOpenBlocks(const Lane& lane, const Account& account) {
    grouping::Digests digests = lane.openBlocks();
    enterDigests(digests, lane, account);
}

Findings Ledger::finish(std::optional<bool> oldNumbers) {
    m_findings.groups = m_collector.finish(oldNumbers);
    return std::move(m_findings);
}

} // namespace culprit::diagnosis
