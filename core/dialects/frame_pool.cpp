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

std::string_view FrameStore::textOf(const Record& record) {
    const auto [symbol, module, offset, file] = record.sizes;
    return {record.text, std::size_t{symbol} + module + offset + file};
}

FrameId FrameStore::add(const PrintedFrame& frame, std::uint64_t identity) {
    const std::array parts{frame.symbol, frame.module, frame.offset, frame.file};
    Record record{.identity = identity,
                  .line = frame.line.value_or(0),
                  .hasLine = frame.line.has_value(),
                  .language = frame.language};
    std::ranges::transform(parts, record.sizes.begin(), [](std::string_view part) {
        return static_cast<std::uint16_t>(std::min<std::size_t>(part.size(), UINT16_MAX));
    });
    char* text = m_text.allocate(std::size_t{record.sizes[0]} + record.sizes[1] + record.sizes[2] + record.sizes[3]);
    record.text = text;
    for (const std::string_view part : parts)
        text += part.copy(text, UINT16_MAX);
    m_records.push_back(record);
    return static_cast<FrameId>(m_records.size() - 1);
}

FrameId FrameStore::copy(const FrameStore& other, FrameId id) {
    const Record& record = other.m_records[std::to_underlying(id)];
    m_records.emplace_back(record).text = m_text.keep(textOf(record)).begin();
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
    const auto add = [&](std::uint64_t hash) { key = (std::rotl(key, 23) ^ hash) * 0x9E3779B97F4A7C15U; };
    add(frame.symbol.empty() ? 0 : stableHash(frame.symbol));
    add(frame.module.empty() ? 0 : stableHash(baseName(frame.module)));
    add(frame.offset.empty() ? 0 : stableHash(frame.offset));
    add(frame.file.empty() ? 0 : stableHash(baseName(frame.file)));
    key ^= key >> 32U;
    const auto next = static_cast<FrameId>(m_store.size());
    const FrameId id = m_known.tryAdd(key, next);
    return id == next ? m_store.add(frame, key) : id;
}

} // namespace culprit::dialects
