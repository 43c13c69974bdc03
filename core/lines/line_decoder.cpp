#include "core/lines/line_decoder.h"

#include <functional>

namespace culprit::lines {

using Shelf = LineForms::Shelf;

[[gnu::always_inline]] inline bool LineDecoder::recall(std::string_view text, const Tags& tags, Shelf shelf,
                                                       Line& line) {
    const std::string_view rest(text.begin() + tags.length, text.end());
    line.stream = tags.stream;
    line.time = tags.time;
    if (!m_forms.recall(rest, shelf, line))
        return false;
    m_demultiplexer.complete({rest.begin() + line.stamp.size(), rest.end()}, line);
    return true;
}

void LineDecoder::learn(std::string_view text, const Tags& tags, Line& line) {
    m_demultiplexer.split(text, tags, line);
    if (line.stream == tags.stream)
        m_forms.learn(text.substr(tags.length), line);
}

bool LineDecoder::decodeWhole(std::string_view text, const Tags& tags, Line& line) {
    if (recall(text, tags, Shelf::whole, line))
        return true;
    if (!m_forms.knowsAllButMinute() && (text.starts_with('{') || !LineSplitter::isPlain(text.substr(tags.length))))
        return false;
    learn(text, tags, line);
    return true;
}

void LineDecoder::decodePiece(const LineSplitter::Piece& piece, std::string_view whole, Line& line) {
    line.progressBar = piece.progressBar;
    // The scan has not seen a piece that was rewritten, as by taking out colour codes.
    line.cueless = line.cueless && std::less_equal()(whole.begin(), piece.text.begin()) &&
                   std::less_equal()(piece.text.end(), whole.end());
    const Tags tags = firstTags(piece.text);
    if (!recall(piece.text, tags, piece.progressBar ? Shelf::bar : Shelf::piece, line))
        learn(piece.text, tags, line);
}

} // namespace culprit::lines
