#pragma once

#include "core/lines/line_forms.h"
#include "core/lines/line_splitter.h"
#include "core/lines/streams.h"

namespace culprit::lines {

/// Turns the physical lines of one file into the lines that were printed, each with its stream and its stamp.
class LineDecoder {
public:
    using Tags = Demultiplexer::Tags;

    /// The arguments are those of a Demultiplexer.
    LineDecoder(Streams& streams, FileId file, std::string_view path, std::string_view sample)
        : m_demultiplexer(streams, file, path, sample) {}

    Labels& labels() { return m_demultiplexer.labels(); }

    /// This is much cheaper than decode().
    Tags firstTags(std::string_view text) { return m_demultiplexer.firstTags(text); }

    /// Calls `take` for each printed line of `text`, which starts with `tags`. Each is a copy of `physical`, filled in,
    /// and its views last until the next call.
    void decode(std::string_view text, const Tags& tags, const Line& physical, const auto& take) {
        text.remove_suffix(text.size() > tags.length && text.back() == '\r' ? 1 : 0);
        if (Line line = physical; decodeWhole(text, tags, line))
            return take(line);
        for (const LineSplitter::Piece& piece : m_splitter.split(text)) {
            Line line = physical;
            decodePiece(piece, text, line);
            take(line);
        }
    }

private:
    /// Fails if the text may have to be split.
    bool decodeWhole(std::string_view text, const Tags& tags, Line& line);
    void decodePiece(const LineSplitter::Piece& piece, std::string_view whole, Line& line);
    bool recall(std::string_view text, const Tags& tags, LineForms::Shelf shelf, Line& line);
    void learn(std::string_view text, const Tags& tags, Line& line);

    Demultiplexer m_demultiplexer;
    LineSplitter m_splitter;
    LineForms m_forms;
};

} // namespace culprit::lines
