#pragma once

#include "core/base/relay.h"
#include "core/dialects/builder.h"
#include "core/scan/reader.h"

namespace culprit::dialects {

class BlockSink {
public:
    virtual ~BlockSink() = default;

    /// Blocks arrive as they end, which is not the order in which they start. The sink may take the block's content.
    virtual void onBlock(Block& block) = 0;
    /// For a line that no dialect took: its fate, if it is a known message. May be called from any thread.
    virtual std::optional<Fate> recognise(const Line& line) const = 0;
};

/// Turns the lines of a job into blocks, with one builder for each stream.
class Parser final : public scan::LineSink {
public:
    explicit Parser(BlockSink& sink);

    /// What the scan must look for on behalf of the dialects.
    static std::vector<std::string> cues();

    void onLine(const Line& line) override { take(line, nullptr); }
    /// For a logger's note that holds no cue, and so starts no block.
    void onNote(const Line& line, const Activity& activity) { take(line, &activity); }
    void onGap(FileId file, StreamId untagged, std::int64_t lines) override;
    void onPassed(FileId file, StreamId stream) override;
    bool wantsMore(FileId file) override { return stateOf(file).patience > 0; }

    /// Gives `sink` the blocks that are still open, as if the input ended here, and leaves them open.
    void showOpenBlocks(BlockSink& sink) const;

    const FramePool& frames() const { return m_frames; }
    Activity activityIn(StreamId stream) const;
    Activity activityIn(FileId file) const;
    /// By comment; the first is empty.
    const std::vector<std::string>& authors() const { return m_authors; }

private:
    struct alignas(cacheLine) StreamState {
        Builder builder;
        bool busy = false;
        std::uint32_t passed = 0; ///< lines
    };
    struct alignas(cacheLine) FileState {
        Workshop workshop;
        std::vector<StreamState*> busy; ///< those that may have an open block
        /// The tagged stream that took the last line, and the stream with one tag fewer.
        std::optional<std::pair<StreamId, StreamId>> lastTagged;
        int patience = 0;
    };

    FileState& stateOf(FileId file) {
        if (m_files.size() <= std::to_underlying(file))
            addFiles(file);
        return *m_files[std::to_underlying(file)];
    }
    StreamState& stateOf(StreamId stream, FileState& file) {
        const std::size_t index = std::to_underlying(stream);
        return index < m_streams.size() && m_streams[index] ? *m_streams[index] : addStream(index, file);
    }
    void addFiles(FileId last);
    StreamState& addStream(std::size_t index, FileState& file);
    void take(const Line& line, const Activity* note);
    void closeAll(FileState& file);
    bool continuesTaggedBlock(const Line& line, FileState& file, const Builder& own);
    void read(const Line& line, const Activity* note, Builder& builder);

    BlockSink& m_sink;
    FramePool m_frames;
    std::vector<std::unique_ptr<FileState>> m_files;
    std::vector<std::unique_ptr<StreamState>> m_streams;
    std::vector<std::string> m_authors{""};
};

} // namespace culprit::dialects
