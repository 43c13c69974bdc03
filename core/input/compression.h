#pragma once

#include "core/input/stream.h"

#include <zlib.h>

namespace culprit::input {

/// Expands one gzip stream, or several in a row. libarchive would not verify the checksum, and drops the last 64 KiB
/// of a cut stream, which is where a job that was killed while writing it has its error.
class GzipReader {
public:
    explicit GzipReader(Stream& packed);
    ~GzipReader();
    GzipReader(const GzipReader&) = delete;
    GzipReader& operator=(const GzipReader&) = delete;

    /// The next bytes, or none at the end or after damage.
    std::string_view read();

    /// What ended the reading early, if anything did.
    const std::string& damage() const { return m_damage; }

private:
    Stream& m_packed;
    z_stream m_state{};
    std::string m_buffer = std::string(128 * 1024, '\0');
    std::string m_damage;
    bool m_betweenStreams = false;
};

} // namespace culprit::input
