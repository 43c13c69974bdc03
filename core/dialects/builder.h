#pragma once

#include "core/dialects/block.h"
#include "core/dialects/frame_pool.h"
#include "core/lines/reader.h"

#include <functional>
#include <memory>

namespace culprit::dialects {

using lines::Line;

class Builder;

enum class Outcome : std::uint8_t { notHandled, inProgress, done };

/// Reads the rest of a block that has a grammar of its own. It sees the stream's lines before any dialect does,
/// until it is `done` or the block ends.
using Continuation = std::move_only_function<Outcome(const Line&, Builder&)>;

enum class Order : std::uint8_t { innermostFirst, outermostFirst };

/// What a line comes to that is a frame and nothing else.
struct SoleFrame {
    FrameId frame{};
    bool first = false;
};

/// What the builders of the streams of one file share.
struct SharedParseState {
    FramePool* frames = nullptr;
    std::function<void(Block&)> deliver;
    std::vector<Trace> spareTraces; ///< emptied, with their memory
    FileId file{};
    std::uint32_t comment = 0;
    bool handling = false;              ///< some block has just taken a line
    std::optional<SoleFrame> soleFrame; ///< that was added last
};

/// The block that one stream is in the middle of. Dialects add to it, so one can take over from another.
class Builder {
public:
    /// The stream's last line, if it was no part of a block. It is kept while the next block takes its first line.
    struct Previous {
        Statement statement;
        lines::Severity severity = lines::Severity::unknown;
        std::optional<Rank> rank;
        Moment time;
        bool stamped = false;
        bool cued = false;
    };

    explicit Builder(SharedParseState& shared) : m_shared(&shared) {}

    /// Ends the open block and starts one with a message. A warning's stamp and a title soften `ending`.
    Block& open(const Line& line, std::string_view message, Ending ending);
    /// Starts a block whose message comes after its frames. An unclear error just before it only announced it.
    Block& openTrace(const Line& line, Order order);
    /// For the header of a native trace: it goes to the open block, else to the line before, else stands alone.
    void attachTrace(const Line& line, Order order = Order::innermostFirst);
    /// Starts a trace inside the open block, whose message will replace the present one.
    void nestTrace(const Line& line, Order order);
    void startTrace(Order order, bool failingThread = false);
    /// `first` says that a new trace starts with this frame.
    void addFrame(const Line& line, const PrintedFrame& frame, bool first = false);
    /// The same for a dialect that does nothing else with the line, whatever came before it. If the line is printed
    /// again with other addresses, the dialect is not asked.
    void addSoleFrame(const Line& line, const PrintedFrame& frame, bool first = false);
    /// The frame's source, where it is printed on a line of its own after it.
    void addSource(const Line& line, std::string_view place);
    void setMessage(const Line& line, std::string_view message);
    void addDetail(const Line& line);
    /// Makes the line a part of the open block, if there is one, and no more.
    void keep(const Line& line);
    void continueWith(Continuation continuation) {
        m_continuation = std::make_unique<Continuation>(std::move(continuation));
    }
    void linkNext(Link link);
    void close();

    bool isOpen() const { return m_open; }
    bool awaitsMessage() const { return m_open && m_awaiting; }
    bool hasFrames() const { return m_open && !m_block.traces.empty(); }
    Block& block() { return m_block; }
    const Block& block() const { return m_block; }
    lines::Severity severity() const { return m_severity; }
    const Previous& previous() const { return m_previous; }

    // For the parser:
    void addSoleFrame(const Line& line, SoleFrame sole);
    Outcome resume(const Line& line) { return m_continuation ? runContinuation(line) : Outcome::notHandled; }
    bool acceptsDetail(const Line& line) const;
    /// A builder of another shared that has the same block open, and can only close it.
    Builder copyOfBlock(SharedParseState& shared) const;
    void passBlank() { m_afterBlank = true; }
    void passOrdinary(const Line& line, bool cued);
    /// Before each line: forgets a previous line that the reader need not have given, as it has no cue and is far away.
    void approach(const Line& line) {
        if (m_previous.statement.line != LineNumber{0} && !m_previous.cued &&
            line.number - m_previous.statement.line > lines::LineSink::linesOfContext)
            forgetPrevious();
    }
    /// Ends the open block, and lets nothing that came before bear on the next.
    void reset();
    /// Whether the stream's next line matters even if it has no cue.
    bool isAttentive() const { return m_open || awaitsLink() || m_previous.cued; }
    /// Whether the next block would follow from the last.
    bool awaitsLink() const { return m_nextLink != Link::none; }

private:
    Block& begin(const Line& line, Ending ending);
    bool makeRoomForFrame(const Line& line, bool first);
    Outcome runContinuation(const Line& line);
    void finishTrace();
    void clearBlock();
    void forgetPrevious();

    SharedParseState* m_shared;
    Block m_block;
    std::unique_ptr<Continuation> m_continuation;
    Previous m_previous;
    std::uint32_t m_serial = 0;
    int m_strayLines = 0;
    lines::Severity m_severity = lines::Severity::unknown; ///< of the message's line
    Link m_nextLink = Link::none;
    Order m_order = Order::innermostFirst;
    bool m_open = false;
    bool m_awaiting = false;
    bool m_inTrace = false;
    bool m_failingThread = false;
    bool m_afterBlank = false;
};

} // namespace culprit::dialects
