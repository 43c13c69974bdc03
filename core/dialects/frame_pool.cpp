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

std::string_view FrameStore::textOf(const Record& record) const {
    const auto [symbol, module, offset, file] = record.sizes;
    return std::string_view(m_pages[record.page]).substr(record.start, symbol + module + offset + file);
}

/// Pages grow, since most logs have few frames. A full one is left as it is, so nothing is copied.
std::string& FrameStore::pageFor(Record& record, std::size_t size) {
    if (m_pages.empty() || m_pages.back().size() + size > m_pages.back().capacity()) {
        const std::size_t capacity = std::size_t{4096} << std::min<std::size_t>(m_pages.size(), 4);
        m_pages.emplace_back().reserve(std::max(size, capacity));
    }
    record.page = static_cast<std::uint32_t>(m_pages.size() - 1);
    record.start = static_cast<std::uint32_t>(m_pages.back().size());
    return m_pages.back();
}

FrameId FrameStore::add(const PrintedFrame& frame, std::uint64_t identity) {
    Record& record = m_records.emplace_back(Record{.identity = identity,
                                                   .line = frame.line.value_or(0),
                                                   .hasLine = frame.line.has_value(),
                                                   .language = frame.language});
    std::string& page = pageFor(record, frame.symbol.size() + frame.module.size() + frame.offset.size() + frame.file.size());
    auto* size = record.sizes.begin();
    for (const std::string_view part : {frame.symbol, frame.module, frame.offset, frame.file}) {
        *size = static_cast<std::uint16_t>(std::min<std::size_t>(part.size(), UINT16_MAX));
        if (!part.empty())
            page.append(part.substr(0, *size));
        ++size;
    }
    return static_cast<FrameId>(m_records.size() - 1);
}

FrameId FrameStore::copy(const FrameStore& other, FrameId id) {
    Record& record = m_records.emplace_back(other.m_records[std::to_underlying(id)]);
    const std::string_view text = other.textOf(record);
    pageFor(record, text.size()).append(text);
    return static_cast<FrameId>(m_records.size() - 1);
}

PrintedFrame FrameStore::printed(FrameId id) const {
    const Record& record = m_records[std::to_underlying(id)];
    PrintedFrame frame{.line = record.hasLine ? std::optional(record.line) : std::nullopt, .language = record.language};
    std::string_view text = textOf(record);
    const auto* size = record.sizes.begin();
    for (std::string_view* part : {&frame.symbol, &frame.module, &frame.offset, &frame.file}) {
        *part = text.substr(0, *size);
        text.remove_prefix(*size++);
    }
    return frame;
}

Frame FrameStore::frame(FrameId id) const {
    const PrintedFrame frame = printed(id);
    return {.symbol = printable(frame.symbol),
            .module = printable(frame.module),
            .offset = printable(frame.offset),
            .file = printable(frame.file),
            .line = frame.line,
            .language = frame.language};
}

FrameId FramePool::intern(const PrintedFrame& frame) {
    auto key = static_cast<std::uint64_t>(frame.line.value_or(0));
    for (const std::string_view part : {frame.symbol, baseName(frame.module), frame.offset, baseName(frame.file)})
        key = (std::rotl(key, 23) ^ (part.empty() ? 0 : stableHash(part))) * 0x9E3779B97F4A7C15U;
    key ^= key >> 32U;
    const auto next = static_cast<FrameId>(m_store.size());
    const FrameId id = m_known.tryAdd(key, next);
    return id == next ? m_store.add(frame, key) : id;
}

} // namespace culprit::dialects
