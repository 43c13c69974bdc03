#include "app/gui/log/annotation.h"
#include "app/gui/log/line_renderer.h"
#include "app/gui/log/log_file.h"
#include "core/base/text.h"
#include "tests/support/analysis.h"

#include "tests/support/properties.h"
#include <catch2/catch_test_macros.hpp>
#include <format>
#include <set>

using namespace culprit;
using namespace culprit::gui;

namespace {

/// Stretches of progress, blank lines, repeated traces and lines of their own.
std::vector<std::string> someLog() {
    std::vector<std::string> lines;
    const auto stretch = rc::gen::pair(rc::gen::inRange(0, 6), rc::gen::inRange(1, 14));
    for (const auto& [kind, count] : *rc::gen::container<std::vector<std::pair<int, int>>>(stretch)) {
        for (int turn = 0; turn < count; ++turn) {
            const std::size_t number = lines.size();
            switch (kind) {
            case 0:
                lines.push_back(std::format("{}step {} loss {}.5", count > 9 ? "step 1 loss 0\r" : "", number, turn));
                break;
            case 1: lines.push_back(std::format("[rank{}]: {} {}", turn, turn % 2 ? "sent" : "got", number)); break;
            case 2: lines.emplace_back(); break;
            case 3: lines.push_back("note " + std::string(number % 97 + 1, 'x')); break;
            case 4: lines.push_back(std::format("\x1b[32m{}%\r{}% größe\x1b[0m", turn, turn + 1)); break;
            default:
                lines.insert(lines.end(), {"Traceback (most recent call last):", R"(  File "a.py", line 3, in f)",
                                           count % 2 ? "ValueError: bad" : "KeyError: 7"});
            }
        }
    }
    return lines;
}

std::shared_ptr<const Analysis> analysisOf(const std::vector<std::string>& lines) {
    return test::analyzeText(lines.empty() ? "" : join(lines, "\n") + "\n");
}

} // namespace

TEST_CASE("unfolding gives back every line") {
    std::set<Fold::Kind> kindsSeen;
    test::holds(200, [&] {
        const std::vector<std::string> lines = someLog();
        const auto analysis = analysisOf(lines);
        FoldMap folds = annotate(*analysis, FileId{}, similarLinesIn(*analysis, FileId{}, {})).folds;
        for (const int line : *rc::gen::container<std::vector<int>>(rc::gen::inRange(1, 1000)))
            folds.setOpen(LineNumber{line}, line % 3 != 0);

        // A reader goes down the rows and opens each fold that is closed.
        std::vector<std::string> read;
        for (ViewRow number = 0; number < folds.rowCount(); ++number) {
            const FoldMap::Row row = folds.at(number);
            if (row.header) {
                kindsSeen.insert(row.fold->kind);
                RC_ASSERT(row.fold->open || folds.rowOf(row.fold->last) == number);
                folds.setOpen(row.line, true);
                continue;
            }
            RC_ASSERT(row.line == LineNumber{std::ssize(read) + 1});
            RC_ASSERT(folds.rowOf(row.line) == number);
            read.push_back(analysis->files[FileId{}].lines(row.line, 1).at(0));
        }
        RC_ASSERT(read == lines);
    });
    CHECK(kindsSeen.size() == 3);
}

TEST_CASE("a fold's count is that of the lines with its template") {
    test::holds(200, [] {
        const std::vector<std::string> lines = someLog();
        const auto shapeAt = [&](LineNumber line) { return shapeOf(lines[static_cast<std::size_t>(line) - 1]); };
        for (const Fold& fold : similarLinesIn(*analysisOf(lines), FileId{}, {})) {
            std::int64_t count = 0;
            for (LineNumber line = fold.first; line <= fold.last; line = line + 1)
                count += shapeAt(line) == shapeAt(fold.commonest) ? 1 : 0;
            RC_ASSERT(count == fold.commonestCount);
            RC_ASSERT((count == fold.lineCount()) == (fold.kind == Fold::Kind::similar));
        }
    });
}

TEST_CASE("a search of many lines at once finds what a search of each shown line does") {
    test::holds(200, [] {
        const std::vector<std::string> lines = someLog();
        const QString expression = *rc::gen::element<const char*>(
            R"(^\d+% GRÖ)", "e$", R"(5\s+step)", "[^a-z ]$", "x{9}", "^step 1|valueerror|keyerror: 7$", "line 3, IN");
        const Matcher matcher({.text = expression, .regex = true});
        std::vector<LineNumber> expected;
        for (std::size_t index = 0; index < lines.size(); ++index) {
            if (!matcher.rangesIn(QString::fromStdString(LineRenderer().textOf(lines[index]))).empty())
                expected.push_back(static_cast<LineNumber>(index + 1));
        }
        std::vector<LineNumber> found;
        matcher.search(analysisOf(lines)->files[FileId{}], LineNumber{1}, {},
                       [&](const auto& more, LineNumber) { found.insert(found.end(), more.begin(), more.end()); });
        RC_ASSERT(found == expected);
    });
}

TEST_CASE("a set of lines counts and finds them as a sorted list does") {
    test::holds(200, [] {
        const auto all = *rc::gen::container<std::set<int>>(rc::gen::resize(100, rc::gen::inRange(1, 2000)));
        const int end = *rc::gen::resize(100, rc::gen::inRange(1, 2200));
        LineSet set;
        for (const int line : all)
            set.append(LineNumber{line});
        set.removeFrom(LineNumber{end});
        set.append(LineNumber{end});
        std::vector<int> expected(all.begin(), all.lower_bound(end));
        expected.push_back(end);
        RC_ASSERT(set.size() == std::ssize(expected));
        for (std::int64_t index = 0; const int line : expected) {
            RC_ASSERT(set.at(index) == LineNumber{line});
            RC_ASSERT(set.countBefore(LineNumber{line}) == index);
            ++index;
        }
    });
}
