#include "app/gui/log/line_layout.h"

#include <QPainter>

namespace culprit::gui {
namespace {

constexpr qsizetype columnsSetAtOnce = 1024;
/// Setting a text takes time that grows faster than its number of styles.
constexpr int mostStyles = 256;

} // namespace

Typesetting::Typesetting(const QPalette& palette) : colours(palette), text(palette.color(QPalette::Text)) {
    const QFontMetrics metrics(font);
    lineHeight = metrics.height() + 1;
    digitWidth = std::max(metrics.horizontalAdvance('0'), 1);
    highlighter.setBackground(colours.base);
}

LineLayout::LineLayout(LogFile& file, LineNumber line, Typesetting& typesetting) : m_typesetting(typesetting) {
    int styles = 0;
    for (const Piece& piece : file.text.piecesAt(line)) {
        const auto start = static_cast<int>(m_text.size());
        m_text.append(QUtf8StringView(piece.text));
        if ((piece.demangled || piece.style != AnsiStyle()) && styles++ < mostStyles)
            addStyle(piece, {start, static_cast<int>(m_text.size())});
    }
    // Later formats win, and the log's own colours should.
    m_formats = typesetting.highlighter.formatsOf(m_text) + m_formats;
    if (file.matches) {
        const Colours& colours = typesetting.colours;
        const QColor marker = colours.tint(QColor(0xffc800), colours.dark ? 0.22F : 0.45F);
        for (const TextRange range : file.matches->matcher->rangesIn(m_text))
            m_fills.push_back({range, marker, colours.caution});
    }
    setAtLeast(typesetting.wrapWidth > 0 ? m_text.size() : 0);
}

int LineLayout::width() const {
    const auto unset = static_cast<int>(m_text.size() - m_layout.text().size());
    return qCeil(m_layout.lineAt(0).naturalTextWidth()) + (unset + 1) * m_typesetting.digitWidth;
}

int LineLayout::textLineOf(int column) const {
    const QTextLine line = m_layout.lineForTextPosition(column);
    return line.isValid() ? line.lineNumber() : textLineCount() - 1;
}

int LineLayout::xOf(int column) {
    setAtLeast(column);
    return qRound(m_layout.lineAt(textLineOf(column)).cursorToX(std::min(column, static_cast<int>(m_text.size()))));
}

int LineLayout::columnAt(int textLine, int x) {
    setAtLeast(x / m_typesetting.digitWidth);
    return m_layout.lineAt(std::clamp(textLine, 0, textLineCount() - 1)).xToCursor(x);
}

int LineLayout::columnBeside(int column, bool forwards, QTextLayout::CursorMode mode) {
    setAtLeast(column);
    return forwards ? m_layout.nextCursorPosition(column, mode) : m_layout.previousCursorPosition(column, mode);
}

void LineLayout::paint(QPainter& painter, QPoint origin, const QRect& clip, TextRange selection) {
    setAtLeast((clip.right() - origin.x()) / m_typesetting.digitWidth);
    for (const Fill& fill : m_fills)
        paintFill(painter, origin, clip, fill);
    QColor selected = m_typesetting.colours.accent;
    selected.setAlphaF(0.28F);
    paintFill(painter, origin, clip, {selection, selected});
    painter.setPen(m_typesetting.text);
    m_layout.draw(&painter, origin, {}, clip);
}

void LineLayout::addStyle(const Piece& piece, TextRange range) {
    const Colours& colours = m_typesetting.colours;
    if (piece.demangled)
        m_fills.push_back({range, colours.tint(colours.accent, 0.09F)});
    const AnsiStyle& style = piece.style;
    if (style == AnsiStyle())
        return;
    std::optional<QRgb> foreground = style.foreground;
    std::optional<QRgb> background = style.background;
    if (style.reversed)
        background = std::exchange(foreground, background).value_or(m_typesetting.text.rgb());
    // A log's colours were chosen for an unknown terminal, so backgrounds are only hinted at.
    const QColor behind = background ? colours.tint(*background, 0.25F) : colours.base;
    if (background)
        m_fills.push_back({range, behind});
    QTextCharFormat format;
    if (foreground || background || style.faint) {
        const QColor plain = style.faint ? colours.dim : m_typesetting.text;
        format.setForeground(legibleOn(behind, foreground ? QColor(*foreground) : plain));
    }
    if (style.bold)
        format.setFontWeight(QFont::Bold);
    format.setFontItalic(style.italic);
    format.setFontUnderline(style.underlined);
    m_formats.append({range.start, range.end - range.start, format});
}

void LineLayout::setAtLeast(qsizetype columns) {
    // Half a step is to spare, for characters that take no room.
    const qsizetype wanted =
        std::min(((columns + columnsSetAtOnce / 2) / columnsSetAtOnce + 1) * columnsSetAtOnce, m_text.size());
    if (m_layout.lineCount() > 0 && wanted <= m_layout.text().size())
        return;
    const bool wrapped = m_typesetting.wrapWidth > 0;
    QTextOption option;
    option.setWrapMode(wrapped ? QTextOption::WrapAnywhere : QTextOption::NoWrap);
    option.setTextDirection(Qt::LeftToRight);
    option.setTabStopDistance(8 * QFontMetricsF(m_typesetting.font).horizontalAdvance('0'));
    // A Unicode line separator would start a text line of its own.
    m_layout.setText(m_text.left(wanted).replace(QChar::LineSeparator, ' '));
    m_layout.setFont(m_typesetting.font);
    m_layout.setTextOption(option);
    m_layout.setFormats(m_formats);
    m_layout.setCacheEnabled(true);
    m_layout.beginLayout();
    for (QTextLine line; (line = m_layout.createLine()).isValid();) {
        if (wrapped)
            line.setLineWidth(m_typesetting.wrapWidth);
        line.setPosition(QPoint(0, line.lineNumber() * m_typesetting.lineHeight));
    }
    m_layout.endLayout();
}

void LineLayout::paintFill(QPainter& painter, QPoint origin, const QRect& clip, const Fill& fill) const {
    const auto [start, end] = fill.range;
    if (end <= start || start > m_layout.text().size())
        return;
    for (int number = textLineOf(start); number <= textLineOf(end - 1); ++number) {
        const int top = origin.y() + number * m_typesetting.lineHeight;
        if (top > clip.bottom() || top + m_typesetting.lineHeight <= clip.top())
            continue;
        const QTextLine line = m_layout.lineAt(number);
        const bool goesOn = end > line.textStart() + line.textLength();
        const int left = origin.x() + qRound(line.cursorToX(std::max(start, line.textStart())));
        const int right = goesOn ? clip.right() + 1 : origin.x() + qRound(line.cursorToX(end));
        const QRect area(left, top, right - left, m_typesetting.lineHeight);
        painter.fillRect(area, fill.colour);
        if (fill.outline.isValid())
            painter.fillRect(area.adjusted(0, area.height() - 2, 0, 0), fill.outline);
    }
}

} // namespace culprit::gui
