#include "core/dialects/overrun.h"

namespace culprit::dialects {
namespace {

constexpr std::int64_t overlap = 16; // lines

/// How many lines may pass before the next one of a block. Where many ranks interleave, that is more.
std::size_t patienceAmong(std::size_t streams) {
    return 1000 + 16 * streams;
}

} // namespace

Overrun::Overrun(Parser& parser, const scan::Streams& streams, LineNumber first, std::vector<LineNumber> taken)
    : m_parser(parser), m_streams(streams), m_border(first + overlap), m_taken(std::move(taken)) {
    parser.stopCounting();
}

bool Overrun::isUnfinished(StreamId stream) const {
    return std::to_underlying(stream) < m_unfinished.size() && m_unfinished[std::to_underlying(stream)];
}

bool Overrun::owns(const Block& block) const {
    return block.span.first < m_border || (block.link != Link::none && isUnfinished(block.stream));
}

void Overrun::findUnfinished() {
    m_pastOverlap = true;
    m_patience = patienceAmong(m_streams.size());
    m_taken.resize(m_streams.size());
    m_unfinished.resize(m_streams.size());
    m_outer.resize(m_streams.size());
    for (std::size_t index = 0; index < m_streams.size(); ++index) {
        const Builder* builder = m_parser.builderOf(static_cast<StreamId>(index));
        // A stream that an earlier stretch followed beyond this one holds only a fragment here.
        if (builder == nullptr || !(builder->isOpen() || builder->awaitsLink()) || m_taken[index] >= m_border)
            continue;
        m_unfinished[index] = true;
        ++m_unfinishedCount;
        for (auto outer = m_streams[static_cast<StreamId>(index)].parent; outer; outer = m_streams[*outer].parent)
            m_outer[std::to_underlying(*outer)] = true;
    }
}

bool Overrun::passOver(StreamId stream) {
    const std::size_t index = std::to_underlying(stream);
    if (!m_pastOverlap || isUnfinished(stream) || (index < m_outer.size() && m_outer[index]))
        return false;
    --m_patience;
    return true;
}

void Overrun::onLine(const Line& line) {
    if (!m_pastOverlap && line.number >= m_border)
        findUnfinished();
    const std::optional<StreamId> tagged = m_parser.lastTagged();
    m_parser.onLine(line);
    if (!m_pastOverlap)
        return;
    m_patience -= std::min<std::size_t>(m_patience, 1);
    review(line.stream, line.stream, line.number);
    if (tagged && m_streams[*tagged].parent == line.stream)
        review(*tagged, line.stream, line.number);
}

/// `printer` has the tags of the line, which `stream` may have taken.
void Overrun::review(StreamId stream, StreamId printer, LineNumber line) {
    if (!isUnfinished(stream))
        return;
    const Builder& builder = *m_parser.builderOf(stream);
    if (builder.isOpen() && owns(builder.block())) {
        if (builder.block().span.last == line) {
            m_taken[std::to_underlying(stream)] = m_taken[std::to_underlying(printer)] = line;
            m_patience = patienceAmong(m_streams.size());
        }
    } else if (!builder.awaitsLink()) {
        m_unfinished[std::to_underlying(stream)] = false;
        --m_unfinishedCount;
    }
}

} // namespace culprit::dialects
