#include "core/scan/line_chunks.h"

#include <algorithm>
#include <cstring>

namespace culprit::scan {

LineChunks::LineChunks(const LineIndex& index, LineNumber first, std::size_t longestLine, std::size_t chunkSize)
    : m_document(index.document()), m_longestLine(longestLine), m_chunkSize(chunkSize),
      m_offset(index.offsetOf(first)) {}

std::string_view LineChunks::next(const std::stop_token& stop) {
    const auto drop = [this](std::size_t count) {
        m_held -= count;
        std::memmove(m_buffer.data(), m_buffer.data() + count, m_held);
    };
    drop(std::exchange(m_given, 0));
    while (m_given == 0) {
        if (stop.stop_requested())
            return {};
        if (m_held > 2 * m_longestLine)
            drop(m_held - m_longestLine);
        const std::size_t wanted = std::min<std::uint64_t>(m_chunkSize, m_document.size() - m_offset);
        m_buffer.resize(std::max(m_buffer.size(), m_held + wanted + 1));
        const std::span<char> room = std::span(m_buffer).subspan(m_held, wanted);
        const std::string_view fresh(room.data(), m_document.read(m_offset, room));
        m_offset += fresh.size();
        if (fresh.empty()) {
            if (m_held > 0)
                m_buffer[m_held++] = '\n';
            m_given = m_held;
            break;
        }
        if (const std::size_t newline = fresh.rfind('\n'); newline != std::string_view::npos)
            m_given = m_held + newline + 1;
        m_held += fresh.size();
    }
    return {m_buffer.data(), m_given};
}

} // namespace culprit::scan
