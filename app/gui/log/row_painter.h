#pragma once

#include "app/gui/log/line_layout.h"

#include <QCoreApplication>

namespace culprit::gui {

/// Measures and paints the rows of one file: the gutter, the coloured text and the headers of folds.
class RowPainter {
    Q_DECLARE_TR_FUNCTIONS(culprit::gui::RowPainter)

public:
    struct State {
        int scrolledBy = 0; ///< pixels to the left
        bool current = false;
        std::optional<int> caret;
        TextRange selection; ///< ends beyond the text if it goes on in the next row
    };

    RowPainter(std::shared_ptr<LogFile> file, const QPalette& palette);

    /// Wraps lines so that rows are no wider than `width`; 0 leaves them whole.
    void setWrapWidth(int width);
    int lineHeight() const { return m_typesetting.lineHeight; }
    int gutterWidth() const { return m_gutterWidth; }
    /// Where the text starts when it is not scrolled.
    int textLeft() const { return m_gutterWidth + m_typesetting.digitWidth; }
    /// Valid until another line is asked for.
    LineLayout& layoutOf(LineNumber line) { return preparedLine(line).layout; }
    /// What the header of a fold says.
    QString labelOf(const Fold& fold) const;

    void paintGutter(QPainter& painter, int height) const;
    void paint(QPainter& painter, const QRect& area, const FoldMap::Row& row, const State& state);

private:
    struct PreparedLine {
        PreparedLine(LogFile& file, LineNumber line, Typesetting& typesetting);

        LineLayout layout;
        std::optional<Role> role;
    };

    PreparedLine& preparedLine(LineNumber line);
    QColor backgroundOf(const FoldMap::Row& row, const State& state) const;
    void paintHeader(QPainter& painter, const QRect& area, const Fold& fold) const;
    void paintMargin(QPainter& painter, const QRect& area, const FoldMap::Row& row, bool current);

    std::shared_ptr<LogFile> m_file;
    Typesetting m_typesetting;
    int m_gutterWidth = 0;
    std::map<LineNumber, PreparedLine> m_lines;
};

/// Fills as much of `area` as the role is grave, from the right, so that colour is not the only sign of it.
void paintRoleMark(QPainter& painter, const QRect& area, Role role, const Colours& colours);

} // namespace culprit::gui
