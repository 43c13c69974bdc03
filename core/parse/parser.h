#pragma once

#include "core/lines/reader.h"
#include "core/parse/line_cache.h"
#include "core/scan/cue_finder.h"

namespace culprit::parse {

using dialects::Block;
using dialects::Ending;

class BlockSink {
public:
    virtual ~BlockSink() = default;

    /// Blocks arrive as they end, which is not the order in which they start. The sink may change the block.
    virtual void onBlock(Block& block) = 0;
    /// For a line that holds a cue or is part of a block.
    virtual void onNotable(const Line& line) = 0;
};

/// Turns the lines of one chunk of a file into blocks, with one builder for each stream.
///
/// The result is the same whether it is given every line or only those that it wants: a block starts only on a line
/// that has a cue or an error's stamp, and a line without either matters only to an attentive builder, or as context.
class Parser final : public lines::LineSink {
public:
    /// `cues` looks for those of the dialects, the rules and whatever else the sink needs to see.
    Parser(FileId file, dialects::FramePool& frames, const Catalogue& catalogue, const scan::CueFinder& cues,
           BlockSink& sink);
    Parser(const Parser&) = delete;
    Parser& operator=(const Parser&) = delete;

    /// What the scan must look for on behalf of the dialects.
    static std::vector<std::string> cues();

    void onLine(const Line& line) override;
    bool wantsMore(LineNumber next) const override { return m_attentive > 0 && next - m_lastNotable <= patience; }
    bool wants(StreamId stream) override { return m_lastTagged || stateOf(stream).attentive; }
    void closeAll();
    /// Gives `show` the blocks that are still open, as if the input ended here, and leaves them open.
    void showOpenBlocks(std::function<void(Block&)> show) const;

    /// Null if the stream has had no line.
    const Builder* builderOf(StreamId stream) const;
    /// The stream whose block the next line may continue, if that has one tag fewer.
    std::optional<StreamId> lastTagged() const {
        return m_lastTagged.transform([](auto pair) { return pair.first; });
    }
    /// The lines that hold nothing but parts of blocks, found since the list was last emptied.
    std::vector<LineSpan>& takenLines() { return m_taken; }
    /// By comment; the first is empty.
    const std::vector<std::string>& authors() const { return m_authors; }

private:
    /// All blocks end after this many lines that have no cue and that no block took.
    static constexpr std::int64_t patience = 1000;

    struct StreamState {
        std::unique_ptr<Builder> builder;
        bool attentive = false;
        bool busy = false; ///< it is in m_busy
    };

    StreamState& stateOf(StreamId stream) {
        if (std::to_underlying(stream) >= m_streams.size())
            addStreams(stream);
        return m_streams[std::to_underlying(stream)];
    }
    void addStreams(StreamId last);
    bool holdsCue(const Line& line);
    void noteTaken(const Line& line);
    void noteAttention(StreamId id);
    bool continuesTaggedBlock(const Line& line, const Builder& own);
    bool offerToDialects(const Line& line, Builder& builder);
    bool offerToFallback(const Line& line, Builder& builder);
    std::optional<Ending> recognise(const Line& line);
    /// Returns whether a dialect or a rule took the line.
    bool read(const Line& line, Builder& builder);

    BlockSink& m_sink;
    const Catalogue& m_catalogue;
    const scan::CueFinder& m_cues;
    dialects::SharedParseState m_shared;
    LineCache m_cache;
    std::vector<StreamState> m_streams;
    std::vector<StreamId> m_busy; ///< those that may be attentive
    /// The tagged stream that took the last line, and the stream with one tag fewer.
    std::optional<std::pair<StreamId, StreamId>> m_lastTagged;
    std::size_t m_attentive = 0;
    LineNumber m_lastNotable{0};
    LineNumber m_lastBar{0};
    std::vector<LineSpan> m_taken;
    std::vector<std::string> m_authors{""};
};

} // namespace culprit::parse
