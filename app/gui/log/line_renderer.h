#pragma once

#include "app/gui/log/ansi.h"

#include <unordered_map>

namespace culprit::gui {

/// Turns raw lines into what the view shows, the search searches and the clipboard gets. Of a progress bar that was
/// redrawn with '\r' only the last state is left; other text that a terminal would have overwritten stays, since it
/// may be the message that matters.
class LineRenderer {
public:
    explicit LineRenderer(bool demangling = false) : m_demangling(demangling) {}

    bool isDemangling() const { return m_demangling; }
    /// False if the text, which may be many lines, is shown as it is but for unprintable characters.
    bool mayChange(std::string_view text) const { return text.contains('\r') || mayMakeWords(text); }
    /// False if every word that is shown stands in the raw text too.
    bool mayMakeWords(std::string_view text) const;
    std::vector<Piece> piecesOf(std::string_view raw);
    std::string textOf(std::string_view raw);

private:
    void appendDemangled(const Piece& piece, std::vector<Piece>& pieces);
    /// Empty if the word is no symbol.
    const std::string& nameOf(std::string_view word);

    bool m_demangling;
    std::unordered_map<std::string, std::string> m_names;
};

} // namespace culprit::gui
