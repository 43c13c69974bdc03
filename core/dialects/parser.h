#pragma once

#include "core/dialects/gap_guess.h"
#include "core/dialects/habits.h"
#include "core/dialects/notes.h"
#include "core/scan/reader.h"

namespace culprit::dialects {

class BlockSink {
public:
    virtual ~BlockSink() = default;

    /// Blocks arrive as they end, which is not the order in which they start. The sink may change the block.
    virtual void onBlock(Block& block) = 0;
    /// For a line that no dialect took.
    virtual Recognition recognise(const Line& line) const = 0;
};

/// Turns the lines of one stretch of a file into blocks, with one builder for each stream.
class Parser final : public scan::LineSink {
public:
    /// Without `notes`, every line is offered to the dialects and the rules.
    Parser(FileId file, FramePool& frames, const NoteFinder* notes, BlockSink& sink);
    Parser(const Parser&) = delete;
    Parser& operator=(const Parser&) = delete;

    /// What the scan must look for on behalf of the dialects.
    static std::vector<std::string> cues();

    void onLine(const Line& line) override;
    void onGap(std::int64_t lines) override;
    bool wantsMore() const override { return m_patience > 0; }
    /// Only a stream that has been seen at work since anything else happened in it is passed over.
    bool passOver(StreamId stream) override;

    /// For a stretch that starts in the middle of a file, where a block may have just ended.
    void expectMore();
    /// Further lines belong to the next stretch, and add no activity here.
    void stopCounting() { m_counting = false; }
    void closeAll();
    /// Gives `show` the blocks that are still open, as if the input ended here, and leaves them open.
    void showOpenBlocks(std::function<void(Block&)> show) const;

    /// Null if the stream has had no line.
    const Builder* builderOf(StreamId stream) const;
    /// The stream whose block the next line may continue, if that has one tag fewer.
    std::optional<StreamId> lastTagged() const {
        return m_lastTagged.transform([](auto pair) { return pair.first; });
    }
    Activity activityIn(StreamId stream) const;
    const Activity& activity() const { return m_workshop.inFile; }
    /// By comment; the first is empty.
    const std::vector<std::string>& authors() const { return m_authors; }

private:
    struct StreamState {
        std::unique_ptr<Builder> builder;
        std::uint32_t workToSettle = 0; ///< how much more it must show before its lines are passed over
        std::uint32_t passed = 0;       ///< lines
        std::uint32_t told = 0;         ///< how many of those the builder knows of
        bool busy = false;

        Activity untold() const { return activityOfGap(passed) - activityOfGap(told); }
    };

    StreamState& stateOf(StreamId stream) {
        if (std::to_underlying(stream) >= m_streams.size())
            addStreams(stream);
        return m_streams[std::to_underlying(stream)];
    }
    void addStreams(StreamId last);
    void take(const Line& line, const Activity* note, StreamState& stream);
    bool continuesTaggedBlock(const Line& line, const Builder& own);
    bool offerToDialects(const Line& line, Builder& builder);
    std::optional<Fate> recognise(const Line& line);
    void read(const Line& line, const Activity* note, Builder& builder);
    void passOrdinary(const Line& line, const Activity& activity, Builder& builder);

    BlockSink& m_sink;
    const NoteFinder* m_notes;
    Workshop m_workshop;
    Habits m_habits;
    GapGuess m_gaps;
    std::vector<StreamState> m_streams;
    std::vector<StreamId> m_busy; ///< those that may have an open block
    /// The tagged stream that took the last line, and the stream with one tag fewer.
    std::optional<std::pair<StreamId, StreamId>> m_lastTagged;
    int m_patience = 0;
    bool m_counting = true;
    std::vector<std::string> m_authors{""};
};

} // namespace culprit::dialects
