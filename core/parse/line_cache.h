#pragma once

#include "core/dialects/builder.h"
#include "core/parse/recognition.h"

#include <bit>

namespace culprit::parse {

using dialects::Builder;
using dialects::SoleFrame;
using lines::Line;

/// What a parser has made of the lines of each form, so that it need not ask the dialects and the rules again.
class LineCache {
public:
    /// The number of the first dialect that may take the line. It starts at 0, and is to be raised.
    std::uint8_t& firstDialect(const Line& line, const Builder& builder) {
        const std::size_t state =
            (builder.isOpen() ? 1 : 0) + (builder.awaitsMessage() ? 1 : 0) + (builder.hasFrames() ? 2 : 0);
        return entryOf(line).firstDialect[state];
    }
    std::optional<Recognition>& recognitionOf(const Line& line) { return entryOf(line).recognition; }
    /// It holds a cue, whatever its digits are.
    bool& isCued(const Line& line) { return entryOf(line).cued; }
    /// The fallback has not taken it.
    bool& isNoComplaint(const Line& line) { return entryOf(line).noComplaint; }

    /// `awaited` says that the open block awaits its message.
    std::optional<SoleFrame> frameOf(const Line& line, bool awaited) const {
        return m_frameOfLine.find(keyOf(line, awaited)).transform([this](Slot slot) { return m_frames[slot]; });
    }
    void keepFrame(const Line& line, bool awaited, SoleFrame frame) {
        m_frameOfLine.tryAdd(keyOf(line, awaited), m_frames.add(frame));
    }

private:
    enum class Slot : std::uint32_t {};

    struct Entry {
        std::uint32_t form = 0;
        std::array<std::uint8_t, 5> firstDialect{}; ///< for each state of the builder
        std::optional<Recognition> recognition;
        bool cued = false;
        bool noComplaint = false;
    };

    Entry& entryOf(const Line& line) {
        Entry& entry = m_entries[line.form % m_entries.size()];
        if (entry.form != line.form)
            entry = {line.form};
        return entry;
    }
    static std::uint64_t keyOf(const Line& line, bool awaited) {
        return line.digits ^ std::rotl((std::uint64_t{line.form} * 2 + (awaited ? 1 : 0)) * 0x9E3779B97F4A7C15U, 32);
    }

    std::array<Entry, 2048> m_entries;
    IdMap<Slot> m_frameOfLine;
    Table<Slot, SoleFrame> m_frames;
};

} // namespace culprit::parse
