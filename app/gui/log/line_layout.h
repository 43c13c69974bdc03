#pragma once

#include "app/gui/common/appearance.h"
#include "app/gui/log/highlighter.h"
#include "app/gui/log/log_file.h"

namespace culprit::gui {

/// How the lines of a view are set.
struct Typesetting {
    explicit Typesetting(const QPalette& palette);

    Colours colours;
    QColor text;
    QFont font = fixedFont();
    int lineHeight = 0;
    int digitWidth = 0;
    int wrapWidth = 0; ///< 0 if lines are not wrapped
    Highlighter highlighter;
};

/// One line of the log, coloured and set as one text line or, if it is wrapped, as several. Of a long line that is not
/// wrapped only as much is set as has been asked about.
class LineLayout {
public:
    /// `typesetting` must outlive it.
    LineLayout(LogFile& file, LineNumber line, Typesetting& typesetting);

    const QString& text() const { return m_text; }
    int width() const;
    int textLineCount() const { return m_layout.lineCount(); }
    int textLineOf(int column) const;
    int xOf(int column);
    /// The position between characters that is nearest to `x`.
    int columnAt(int textLine, int x);
    /// The position one character or one word further, or back.
    int columnBeside(int column, bool forwards, QTextLayout::CursorMode mode);

    /// Paints what lies within `clip`. A selection that ends beyond the text goes on to the edge.
    void paint(QPainter& painter, QPoint origin, const QRect& clip, TextRange selection);

private:
    struct Fill {
        TextRange range;
        QColor colour;
        QColor outline;
    };

    void addStyle(const Piece& piece, TextRange range);
    void setAtLeast(qsizetype columns);
    void paintFill(QPainter& painter, QPoint origin, const QRect& clip, const Fill& fill) const;

    const Typesetting& m_typesetting;
    QString m_text;
    QList<QTextLayout::FormatRange> m_formats;
    std::vector<Fill> m_fills;
    QTextLayout m_layout;
};

} // namespace culprit::gui
