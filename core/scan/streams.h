#pragma once

#include "core/base/id_map.h"
#include "core/scan/line.h"

#include <string>
#include <unordered_set>

namespace culprit::scan {

/// The lines of one file that carry the same tags, such as "[default0]:[rank8]:".
struct Stream {
    FileId file{};
    std::optional<StreamId> parent; ///< the stream with one tag fewer; none for the untagged lines
    std::optional<Rank> rank;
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

/// Takes the prefixes off the lines of one file, and says which stream each belongs to.
class Demultiplexer {
public:
    /// `path` may name the rank, as in "rank3.log". `sample` is the start of the text.
    Demultiplexer(Streams& streams, FileId file, std::string_view path, std::string_view sample);

    /// Fills in all of `line` that follows from the prefixes of `text`.
    void split(std::string_view text, Line& line);

    /// The stream of the tags that `text` starts with. This is much cheaper than split().
    StreamId streamOfFirstTags(std::string_view text);

    StreamId untagged() const { return m_untagged; }

private:
    bool takeKnownTag(std::string_view& text, StreamId& stream) const;
    bool takeTag(std::string_view& text, StreamId& stream, bool first);
    bool isLabel(std::string_view name, std::string_view rest);

    Streams& m_streams;
    StreamId m_untagged{};
    IdMap<StreamId> m_children;                    ///< by the hash of parent and tag
    IdMap<StreamId> m_shortcuts;                   ///< the same for the commonest tags, by a cheaper key
    std::unordered_set<std::string> m_labelShapes; ///< names, without their digits, that label lines here
};

} // namespace culprit::scan
