#pragma once

#include "core/base/id_map.h"
#include "core/dialects/frame.h"

#include <array>
#include <deque>

namespace culprit::dialects {

/// A frame as views into its line.
struct PrintedFrame {
    std::string_view symbol;
    std::string_view module;
    std::string_view offset;
    std::string_view file;
    std::optional<int> line;
    Language language = Language::native;

    /// Reads "file", "file:line" or "file:line:column".
    void setSource(std::string_view place);
};

/// Stores each distinct frame once. Addresses, and the folders that differ between users, do not make a frame distinct.
class FramePool {
public:
    FrameId intern(const PrintedFrame& frame);
    Frame frame(FrameId id) const;

private:
    /// Few frames are ever shown, so they are kept as bytes.
    struct Record {
        const char* text = nullptr; ///< symbol, module, offset and file, one after the other
        std::array<std::uint16_t, 4> sizes{};
        int line = 0;
        bool hasLine = false;
        Language language = Language::native;
    };

    std::deque<Record> m_records;
    std::deque<std::string> m_pages; ///< none grows beyond its first capacity
    IdMap<FrameId> m_known;
};

} // namespace culprit::dialects
