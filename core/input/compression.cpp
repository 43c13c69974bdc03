#include "core/input/gzip.h"

#include "core/base/say.h"

namespace culprit::input {

GzipReader::GzipReader(Stream& packed) : m_packed(packed) {
    constexpr int withGzipHeader = 16;
    if (const int status = inflateInit2(&m_state, MAX_WBITS + withGzipHeader); status != Z_OK)
        m_damage = zError(status);
}

GzipReader::~GzipReader() {
    inflateEnd(&m_state);
}

std::string_view GzipReader::read() {
    m_state.next_out = reinterpret_cast<Bytef*>(m_buffer.data());
    m_state.avail_out = static_cast<uInt>(m_buffer.size());
    while (m_state.avail_out > 0 && m_damage.empty()) {
        if (m_state.avail_in == 0) {
            const std::string_view bytes = m_packed.next();
            m_state.next_in = reinterpret_cast<const Bytef*>(bytes.data());
            m_state.avail_in = static_cast<uInt>(bytes.size());
        }
        if (m_betweenStreams && (m_state.avail_in == 0 || *m_state.next_in == 0)) // tar pads its output with NULs
            break;
        const int status = inflate(&m_state, Z_NO_FLUSH);
        m_betweenStreams = status == Z_STREAM_END;
        if (m_betweenStreams)
            inflateReset(&m_state);
        else if (status == Z_BUF_ERROR)
            m_damage = phrase("truncated gzip input");
        else if (status != Z_OK)
            m_damage = m_state.msg != nullptr ? m_state.msg : zError(status);
    }
    return {m_buffer.data(), m_buffer.size() - m_state.avail_out};
}

} // namespace culprit::input
