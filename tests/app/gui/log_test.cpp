#include "app/gui/log/highlighter.h"
#include "tests/app/gui/driver.h"

using namespace culprit;
using namespace culprit::gui;

namespace {

/// Each row's line, with '+' for the header of a closed fold and '-' for that of an open one.
std::string rowsOf(const FoldMap& folds) {
    std::string text;
    for (ViewRow row = 0; row < folds.rowCount(); ++row) {
        const FoldMap::Row shown = folds.at(row);
        text += !shown.header ? std::to_string(std::to_underlying(shown.line)) : shown.fold->open ? "-" : "+";
        if (!shown.header || !shown.fold->open)
            CHECK(folds.rowOf(shown.lastLine()) == row);
    }
    return text;
}

Fold fold(int first, int last) {
    return {LineNumber{first}, LineNumber{last}};
}

QString colouredParts(const QString& line) {
    QStringList parts;
    for (const auto& range : Highlighter().formatsOf(line))
        parts.append(line.mid(range.start, range.length));
    return parts.join('|');
}

} // namespace

TEST_CASE("folds translate between lines and rows") {
    FoldMap folds(9);
    CHECK(rowsOf(folds) == "123456789");
    folds.add({fold(8, 9), fold(1, 2), fold(4, 6), fold(5, 7)});
    CHECK(rowsOf(folds) == "+3+7+");
    folds.setOpen(LineNumber{5}, true);
    CHECK(rowsOf(folds) == "+3-4567+");
    folds.setOpen(LineNumber{3}, true);
    CHECK(rowsOf(folds) == "+3-4567+");
    folds.setAllOpen(true);
    CHECK(rowsOf(folds) == "-123-4567-89");
}

TEST_CASE("the marks of interleaved failures are found by line") {
    const auto lines = [](int first, int last) { return LineSpan{FileId{}, LineNumber{first}, LineNumber{last}}; };
    Analysis analysis;
    const FailureId outer = analysis.failures.add({.role = Role::consequence, .printings = {{lines(2, 20)}}});
    const FailureId inner = analysis.failures.add({.role = Role::consequence, .printings = {{lines(4, 5)}}});
    const FailureId root = analysis.failures.add({.role = Role::root, .printings = {{lines(5, 6)}}});
    const FailureMarks marks(analysis, FileId{});
    CHECK(marks.failuresAt(LineNumber{5}) == std::vector{root, inner, outer});
    CHECK(marks.failuresAt(LineNumber{10}) == std::vector{outer});
    CHECK(marks.roleIn(LineNumber{6}, LineNumber{30}) == Role::root);
    CHECK(marks.roleIn(LineNumber{7}, LineNumber{30}) == Role::consequence);
    CHECK_FALSE(marks.roleIn(LineNumber{21}, LineNumber{30}).has_value());
    CHECK(FailureMarks(analysis, FileId{1}).failuresAt(LineNumber{5}).empty());
}

TEST_CASE("a redrawn line shows its last state, and any message that a terminal would have overwritten") {
    CHECK(shownText("\x1b[31mred\x1b[0m\r") == "red");
    CHECK(shownText(" 10%|#  |\r 90%|###|") == " 90%|###|");
    CHECK(shownText("Killed\r 90%|###|") == "Killed ↵  90%|###|");
}

TEST_CASE("our own syntax definition colours a line without the lines before it") {
    CHECK(colouredParts("[rank3]: ValueError: 2.00 GiB at 0x7f") == "[rank3]:|ValueError|2.00 GiB|0x7f");
    CHECK(colouredParts(R"(  File "/srv/a.py", line 12, in step)") == R"("/srv/a.py"|12|step)");
    CHECK(colouredParts("an ordinary line").isEmpty());
}
