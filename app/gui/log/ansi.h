#pragma once

#include <QColor>

#include <optional>
#include <string>
#include <vector>

namespace culprit::gui {

struct AnsiStyle {
    std::optional<QRgb> foreground;
    std::optional<QRgb> background;
    bool bold = false;
    bool faint = false;
    bool italic = false;
    bool underlined = false;
    bool reversed = false;

    bool operator==(const AnsiStyle&) const = default;
};

/// A part of a line that is shown in one way.
struct Piece {
    std::string text; ///< printable
    AnsiStyle style;
    bool demangled = false;
};

/// Appends the text of `raw` in the styles that its SGR sequences set, starting with none. Other sequences are dropped.
void appendStyled(std::string_view raw, std::vector<Piece>& pieces);

/// As WCAG defines it, from 1 to 21.
double contrastOf(const QColor& one, const QColor& other);
/// `colour`, darkened or lightened just enough to be read on `background`.
QColor legibleOn(const QColor& background, const QColor& colour);

} // namespace culprit::gui
