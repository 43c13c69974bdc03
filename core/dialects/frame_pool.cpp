#include "core/dialects/frame_pool.h"

#include "core/base/text.h"

#include <bit>

namespace culprit::dialects {

void PrintedFrame::setSource(std::string_view place) {
    file = trim(place);
    for (int part = 0; part < 2; ++part) {
        std::string_view rest = file;
        const auto number = parseInt(cutTail(rest, ":").value_or(""));
        if (!number)
            break;
        file = rest;
        line = number;
    }
}

FrameId FramePool::intern(const PrintedFrame& frame) {
    auto key = static_cast<std::uint64_t>(frame.line.value_or(0));
    for (const std::string_view part : {frame.symbol, baseName(frame.module), frame.offset, baseName(frame.file)})
        key = (std::rotl(key, 23) ^ (part.empty() ? 0 : stableHash(part))) * 0x9E3779B97F4A7C15U;
    key ^= key >> 32U;
    const auto next = static_cast<FrameId>(m_records.size());
    if (const FrameId id = m_known.tryAdd(key, next); id != next)
        return id;

    constexpr std::size_t longestPart = UINT16_MAX;
    constexpr std::size_t pageSize = 1024 * 1024;
    if (m_pages.empty() || m_pages.back().size() + 4 * longestPart > pageSize)
        m_pages.emplace_back().reserve(pageSize);
    std::string& page = m_pages.back();
    Record& record = m_records.emplace_back(std::to_address(page.end()), std::array<std::uint16_t, 4>{},
                                            frame.line.value_or(0), frame.line.has_value(), frame.language);
    auto* size = record.sizes.begin();
    for (const std::string_view part : {frame.symbol, frame.module, frame.offset, frame.file}) {
        *size = static_cast<std::uint16_t>(std::min(part.size(), longestPart));
        page.append(part.substr(0, *size++));
    }
    return next;
}

Frame FramePool::frame(FrameId id) const {
    const Record& record = m_records[std::to_underlying(id)];
    Frame frame{.line = record.hasLine ? std::optional(record.line) : std::nullopt, .language = record.language};
    const char* text = record.text;
    const auto* size = record.sizes.begin();
    for (std::string* part : {&frame.symbol, &frame.module, &frame.offset, &frame.file}) {
        *part = printable({text, *size});
        text += *size++;
    }
    return frame;
}

} // namespace culprit::dialects
