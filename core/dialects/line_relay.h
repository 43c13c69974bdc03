#pragma once

#include "core/base/relay.h"
#include "core/dialects/parser.h"

namespace culprit::dialects {

/// Carries the lines of a long job to a parser that works on another thread. On the way it picks out the loggers'
/// notes that hold no cue, which are most of a log and need next to no parsing.
class LineRelay final : public scan::LineSink {
public:
    /// `finder` looks for the job's `cueCount` cues, and after them for activityWords().
    LineRelay(Parser& parser, const scan::CueFinder& finder, std::size_t cueCount, bool threaded);

    void onLine(const Line& line) override;
    void onGap(FileId file, StreamId untagged, std::int64_t lines) override;
    bool wantsMore(FileId file) override;
    bool isSettled(StreamId stream) const override;
    void onPassed(FileId file, StreamId stream) override;

    /// Returns once the parser has seen every line.
    void drain() { m_relay.drain(); }

private:
    struct Entry {
        enum class Kind : std::uint8_t { line, note, gap };
        Line line;
        Kind kind = Kind::line;
        Activity activity;      ///< of a note
        std::int64_t gap = 0;   ///< in lines
        std::size_t passed = 0; ///< how many of the batch's lines were passed over before it
    };
    struct alignas(cacheLine) Batch {
        std::vector<Entry> entries;
        std::vector<char> text; ///< what the entries view
        std::size_t used = 0;
        std::vector<std::pair<FileId, StreamId>> passed;
    };

    std::optional<Activity> activityOfNote(const Line& line);
    Batch& batchWithRoomFor(std::size_t bytes);
    void noteWork(const Line& line, const std::optional<Activity>& note);
    void parse(Batch& batch);

    Parser& m_parser;
    alignas(cacheLine) const scan::CueFinder& m_finder;
    std::size_t m_cueCount;
    std::vector<scan::CueFinder::Hit> m_hits;
    std::vector<std::uint32_t> m_work; ///< that each stream has shown since its last line that was no note
    Relay<Batch> m_relay;
};

} // namespace culprit::dialects
