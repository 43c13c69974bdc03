#pragma once

#include "core/scan/line_index.h"

#include <stop_token>
#include <string_view>

namespace culprit::scan {

/// Reads a document from some line to its end, many whole lines at a time.
class LineChunks {
public:
    static constexpr std::size_t defaultSize = 256 * 1024;

    /// A line of more than `longestLine` bytes may lose its start, but never any of that many at its end.
    LineChunks(const LineIndex& index, LineNumber first, std::size_t longestLine, std::size_t chunkSize = defaultSize);

    /// Lines that each end with '\n', valid until the next call. Empty at the end, or once it is stopped. Throws
    /// InputError if reading fails.
    std::string_view next(const std::stop_token& stop);

private:
    const Document& m_document;
    std::size_t m_longestLine;
    std::size_t m_chunkSize;
    std::uint64_t m_offset;
    std::string m_buffer;
    std::size_t m_given = 0; ///< how much of the buffer the last call returned
    std::size_t m_held = 0;
};

/// Removes the first line from a chunk and returns it without its '\n'.
inline std::string_view takeLine(std::string_view& chunk) {
    const std::string_view line = chunk.substr(0, chunk.find('\n'));
    chunk.remove_prefix(line.size() + 1);
    return line;
}

/// Calls `visit` with the number and text of every line, as LineChunks reads them.
template <typename Visit>
void forEachLine(const LineIndex& index, std::size_t longestLine, std::size_t chunkSize, const std::stop_token& stop,
                 Visit visit) {
    LineNumber line{1};
    LineChunks chunks(index, line, longestLine, chunkSize);
    for (std::string_view chunk; !(chunk = chunks.next(stop)).empty();) {
        for (; !chunk.empty(); line = line + 1)
            visit(line, takeLine(chunk));
    }
}

} // namespace culprit::scan
