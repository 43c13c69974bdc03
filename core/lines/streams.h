#pragma once

#include "core/base/id_map.h"
#include "core/lines/line.h"

#include <set>
#include <string>

namespace culprit::lines {

/// The lines of one file that carry the same tags, such as "[default0]:[rank8]:". Each source that a collector
/// names, such as a pod, is like a file of its own: its untagged lines are a stream with no parent.
struct Stream {
    FileId file{};
    std::optional<StreamId>
        parent;             ///< the stream with one tag fewer; none for the untagged lines of a file or a source
    std::uint64_t tags = 0; ///< a hash of them, which names the stream within its file
    std::optional<Rank> rank;
    bool rankIsLogged = false; ///< it is from a logger's line that happened to be read, and not from a tag
    /// A launcher's number for the process. It is the rank only if the job has one launcher and one process a task.
    std::optional<int> task;
    bool taskIsLocalRank = false;
    std::optional<int> pid;
    std::string host;
    // Of the lines that were read:
    std::optional<LineNumber> firstLine;
    LineNumber lastLine{1};
    Moment firstTime;
    Moment lastTime;
};

using Streams = Table<StreamId, Stream>;

/// Beyond this many, new tags share their parent's stream, which bounds memory for any input.
inline constexpr std::size_t mostStreams = 200'000;
/// Among the streams of one Demultiplexer, that of the lines without a tag.
inline constexpr StreamId untagged{0};

/// The names, without their digits, that label the lines of a file, as in "3: " and "node7: ".
using Labels = std::set<std::string>;

/// Takes the prefixes off the lines of one file, and says which stream each belongs to.
class Demultiplexer {
public:
    /// What a text starts with, up to its first logger's stamp.
    struct Tags {
        StreamId stream = untagged;
        std::uint16_t count = 0; ///< without the envelope
        std::uint16_t length = 0;
        Moment time; ///< of an envelope
    };

    /// `streams` must be empty. `path` may name the rank, as in "rank3.log". `sample` is the start of the text.
    Demultiplexer(Streams& streams, FileId file, std::string_view path, std::string_view sample);

    /// This is much cheaper than split().
    Tags firstTags(std::string_view text);

    /// Fills in all of `line` that follows from the prefixes of `text`.
    void split(std::string_view text, const Tags& tags, Line& line);
    void split(std::string_view text, Line& line) { split(text, firstTags(text), line); }
    /// The rest of split(), for a line whose stream and stamp are known. `text` is what follows them.
    void complete(std::string_view text, Line& line);

    /// It learns more from the lines. Those that other lines of the file have shown may be added.
    Labels& labels() { return m_labels; }

private:
    Tags readTags(std::string_view text);
    void takeEnvelope(std::string_view& text, Tags& tags);
    bool takeKnownTag(std::string_view& text, StreamId& stream) const;
    bool takeTag(std::string_view& text, StreamId& stream, bool first);
    bool isLabel(std::string_view name, std::string_view rest);

    Streams& m_streams;
    IdMap<StreamId> m_children;      ///< by their tags
    IdMap<StreamId, 10> m_shortcuts; ///< the same for the commonest tags, by a cheaper key
    Labels m_labels;
    bool m_hasColumns = false; ///< as the output of `gh run view --log` has
};

/// One line by itself, without its tags and stamp.
std::string bodyOf(std::string_view text);

} // namespace culprit::lines
