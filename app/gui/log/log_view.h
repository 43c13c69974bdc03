#pragma once

#include "app/gui/log/log_file.h"

#include <QAbstractScrollArea>
#include <QBasicTimer>
#include <QClipboard>
#include <QElapsedTimer>

namespace culprit::gui {

class LineLayout;
class MarkStrip;
class RowPainter;

/// Shows one file, reading and colouring only the rows in sight. Its actions() end its context menu. The other
/// log_view_*.cpp files have its scrolling, its keys and mouse, and its selection.
class LogView : public QAbstractScrollArea {
    Q_OBJECT

public:
    /// What the user was looking at, in terms that outlast changes to the folds.
    struct Place {
        LineNumber top{1};
        LineNumber current{1};
    };

    explicit LogView(QWidget* parent = nullptr, Rows::Content content = Rows::Content::everything);
    ~LogView() override;

    void setFile(std::shared_ptr<LogFile> file);
    const LogFile* file() const { return m_rows.file.get(); }
    ViewRow rowCount() const { return m_rows.count(); }
    Place place() const;
    void setPlace(Place place);

    /// Makes the line current and scrolls to it, opening the fold that hides it.
    void reveal(LineNumber line);
    /// Reveals the line and scrolls to the first match in it.
    void revealMatch(LineNumber line);
    LineNumber currentLine() const;
    /// The line that stays in place when folds change: the current one if it is in sight, or else the top one.
    LineNumber pinnedLine() const;

    /// Runs a change to the file's folds, and keeps what the user is looking at in place.
    void changeFolds(const std::function<void(FoldMap&)>& change);
    /// The same for a change that alters how lines look too.
    void changeFile(const std::function<void()>& change);
    /// To be called when the file has more matches.
    void showNewMatches();

    void setWrapping(bool wrapping);
    /// Scrolls to the end, and keeps to it as the file grows whenever the view is there.
    void setFollowing(bool following);
    bool isAtEnd() const { return m_top == m_lastTop; }

    /// In the viewport's coordinates. It lies outside the viewport for a row that is not in sight.
    QRect rowArea(ViewRow row) const;
    /// Where a position between the characters of a row that is in sight lies in the viewport.
    QPoint pointOf(ViewRow row, int column) const;
    /// Empty unless the selection lies within one line.
    QString selectedWords() const;
    /// Copies the selection with any lines folded within it, or else the current row.
    void copy();

signals:
    void currentLineChanged();
    /// Unlike currentLineChanged(), only for the user's own moves.
    void lineChosen();
    void noticed(const QString& message);

protected:
    void changeEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    bool viewportEvent(QEvent* event) override;

    void resizeEvent(QResizeEvent* event) override;
    void scrollContentsBy(int dx, int dy) override;
    void wheelEvent(QWheelEvent* event) override;

    void contextMenuEvent(QContextMenuEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void timerEvent(QTimerEvent* event) override;

private:
    struct Position {
        ViewRow row = 0;
        int column = 0;

        auto operator<=>(const Position&) const = default;
    };
    /// One line on the screen. Only a wrapped row has more than one.
    struct Spot {
        ViewRow row = 0;
        int textLine = 0;

        auto operator<=>(const Spot&) const = default;
    };
    enum class Selection : bool { restart, extend };
    enum class Numbering : bool { none, lines };
    static constexpr int endOfRow = std::numeric_limits<int>::max();

    void renewPainter();
    /// Null for the header of a fold. Valid until another is asked for.
    LineLayout* layoutOf(ViewRow row) const;
    QString tooltipAt(QPoint point) const;
    void describeCurrentRow();

    int linesInSight() const;
    int textLinesOf(ViewRow row) const;
    Spot spotOf(Position position) const;
    /// No further than the first line, or than just after the last.
    Spot moved(Spot spot, std::int64_t lines) const;
    bool inSight(Spot spot) const;
    /// More than 1 only for more rows than a scrollbar can count.
    ViewRow rowsPerScrollStep() const;
    void scrollTo(Spot top);
    void centreOn(Spot spot);
    /// Scrolls to the end, and takes along a caret that would be left out of sight.
    void keepToEnd();
    void scrollSidewaysTo(Position position);
    void updateRange();
    void updateSidewaysRange();

    Position positionIn(Spot spot, int x) const;
    Position positionAt(QPoint point) const;
    void moveCursor(Position position, Selection selection);
    void moveByLines(std::int64_t lines, Selection selection);
    void moveSideways(bool forwards, Qt::KeyboardModifiers modifiers);
    void toggleFold(ViewRow row);

    void selectEverything();
    void selectRowsTo(ViewRow row);
    void selectWordAt(Position position);
    void dragSelection();
    void copySelection(QClipboard::Mode mode, Numbering numbering);

    Rows m_rows;
    std::unique_ptr<RowPainter> m_painter;
    MarkStrip* m_strip;
    bool m_wrapping = false;
    bool m_following = false;

    Spot m_top;
    Spot m_lastTop;          ///< with the last row at the bottom
    int m_linesMeasured = 1; ///< that were in sight when `m_lastTop` was found
    int m_widestRow = 0;
    int m_wheelTurn = 0; ///< what has not yet amounted to a line
    bool m_movingScrollBar = false;

    Position m_cursor;
    Position m_anchor; ///< the other end of the selection
    enum class Drag : std::uint8_t { none, characters, rows } m_drag = Drag::none;
    QPoint m_pointer;
    QBasicTimer m_dragTimer; ///< scrolls while the pointer is held outside
    QElapsedTimer m_sinceDoubleClick;
    LatestJob m_copying;
};

} // namespace culprit::gui
