#include "core/diagnosis/lane.h"

#include "core/grouping/recognition.h"

namespace culprit::diagnosis {
namespace {

constexpr std::size_t mostDigests = 64 * 1024;
constexpr std::size_t mostText = 16 * 1024 * 1024;

} // namespace

Lane::Lane(const Setup& setup, FileId file, std::uint64_t start)
    : m_setup(setup), m_reader(setup.survey, file, start, m_streams), m_parser(file, m_frames, setup.notes, *this),
      m_digester(setup.catalogue, m_frames.store()) {
    if (start > 0)
        m_parser.expectMore();
}

void Lane::read(std::uint64_t end, scan::Reach reach, bool readsEnvironment,
                const std::function<bool(std::uint64_t)>& proceed, std::function<void()> onFull) {
    if (m_setup.notes == nullptr)
        return m_reader.readWhole(*this);
    m_onFull = std::move(onFull);
    m_reader.readAroundCues(end, reach, readsEnvironment ? static_cast<LineSink&>(*this) : m_parser, proceed);
    m_onFull = nullptr;
}

Lane::Seam Lane::overrun(std::span<const LineNumber> taken) {
    m_reader.readOn(m_overrun.emplace(m_parser, m_streams, m_reader.nextLine(), taken));
    close();
    return {m_overrun->border(), m_overrun->taken()};
}

grouping::Digests Lane::openBlocks() const {
    grouping::Digests digests;
    grouping::Digester digester(m_setup.catalogue, frames());
    m_parser.showOpenBlocks([&](dialects::Block& block) { digester.digest(block, digests); });
    return digests;
}

void Lane::onLine(const scan::Line& line) {
    m_environment.read(line.body, {line.file, line.number});
    m_parser.onLine(line);
}

void Lane::onBlock(dialects::Block& block) {
    if (m_overrun && !m_overrun->claim(block))
        return;
    m_digester.digest(block, m_digests);
    if (m_onFull && (m_digests.list.size() >= mostDigests || m_digests.text.size() >= mostText))
        m_onFull();
}

dialects::Recognition Lane::recognise(const scan::Line& line) const {
    return grouping::recogniseLine(line, m_setup.catalogue);
}

} // namespace culprit::diagnosis
