#include "app/gui/log/mark_strip.h"
#include "tests/app/gui/log/log_driver.h"
#include "tests/support/files.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QTest>

using namespace culprit;
using namespace culprit::test;

namespace {

constexpr const char* fruit = "apple\nBanana split\ncherry\nba\x1b[1mnana\x1b[0m bread\r\nb.nana\n";

} // namespace

TEST_CASE("a search steps through the matching lines, and goes round") {
    LogDriver driver;
    driver.show(fruit);
    driver.search("banana");
    CHECK(driver.currentLine() == 2);
    CHECK(driver.matchCount() == "1 of 2");
    driver.press(Qt::Key_Return);
    CHECK(driver.currentLine() == 4);
    driver.press(Qt::Key_F3);
    CHECK(driver.currentLine() == 2);
    driver.press(Qt::SHIFT | Qt::Key_F3);
    CHECK(driver.matchCount() == "2 of 2");
    driver.press(Qt::Key_Escape);
    CHECK(driver.log().hasFocus());
    CHECK(driver.log().file()->matches == nullptr);
}

TEST_CASE("typing alone goes to the first match") {
    LogDriver driver;
    driver.show(fruit);
    driver.press(Qt::CTRL | Qt::Key_F);
    driver.type("cher");
    CHECK(eventually([&] { return driver.currentLine() == 3; }));
}

TEST_CASE("a search may heed case or be a regular expression, and says what is wrong with one") {
    LogDriver driver;
    driver.show(fruit);
    driver.search("b.nana");
    CHECK(driver.matchCount() == "1 of 1");
    driver.clickButton("Regex");
    driver.settle();
    CHECK(driver.matchCount() == "3 of 3");
    driver.clickButton("Case");
    driver.settle();
    CHECK(driver.matchCount() == "2 of 2");
    driver.search("bread$");
    CHECK(driver.currentLine() == 4);
    driver.search("(open");
    CHECK(driver.matchCount() == "Not valid: missing ): (open");
}

TEST_CASE("the filter lists the matching lines with their numbers, and each leads into the log") {
    LogDriver driver;
    driver.show(steps(3000));
    driver.search("00 done");
    driver.clickButton("Filter");
    gui::LogView& matches = driver.matchView();
    REQUIRE(matches.isVisible());
    CHECK(matches.rowCount() == 30);
    QApplication::processEvents();
    QTest::mouseClick(matches.viewport(), Qt::LeftButton, {}, matches.pointOf(2, 1));
    CHECK(driver.currentLine() == 300);
    driver.press(Qt::SHIFT | Qt::Key_Down);
    CHECK(driver.copied() == "step 300 done\nstep 400 done");
    driver.press(Qt::Key_Escape);
    CHECK_FALSE(matches.isVisible());
}

TEST_CASE("a search covers all files, and Enter leads into the next that has a match") {
    const ScratchFolder folder;
    folder.write("a.log", "needle\nhay\n");
    folder.write("b.log", "hay\n");
    folder.write("c.log", "hay\nneedle\nneedle");
    LogDriver driver;
    driver.showPath(folder.path());
    driver.search("needle");
    CHECK(driver.matchCount().startsWith("1 of 1 · 3 in 2 file"));
    driver.press(Qt::Key_Return);
    CHECK(driver.fileName() == "c.log");
    CHECK(driver.currentLine() == 2);
    driver.press(Qt::SHIFT | Qt::Key_Return);
    CHECK(driver.fileName() == "a.log");
    driver.press(Qt::SHIFT | Qt::Key_Return);
    CHECK(driver.currentLine() == 3);
}

TEST_CASE("a search that is ended or replaced leaves nothing behind") {
    LogDriver driver;
    driver.show(steps(100'000));
    for (const char* text : {"step", "done"}) {
        driver.press(Qt::CTRL | Qt::Key_F);
        driver.type(text);
        driver.press(Qt::Key_Return);
    }
    driver.press(Qt::Key_Escape);
    CHECK_FALSE(driver.pane().isBusy());
    driver.search("step 77777 ");
    CHECK(driver.matchCount() == "1 of 1");
    CHECK(driver.currentLine() == 77'777);
}

TEST_CASE("a click on the strip goes to the match or the failure there") {
    LogDriver driver;
    driver.show(steps(1000) + "needle\n" + steps(1000) + outOfMemoryLog);
    driver.clickButton("Fold");
    driver.search("needle");
    auto& strip = *driver.log().findChild<gui::MarkStrip*>();
    QTest::mouseClick(&strip, Qt::LeftButton, {}, QPoint(12, strip.height() - 1));
    CHECK(driver.currentLine() > 2002);
    QTest::mouseClick(&strip, Qt::LeftButton, {}, QPoint(4, strip.height() / 2));
    CHECK(driver.currentLine() == 1001);
}

TEST_CASE("the templates are listed with their counts, and each leads to its lines") {
    LogDriver driver;
    driver.show("start\n" + steps(30) + "saved 1\n" + steps(20) + "saved 2\n" +
                QString(outOfMemoryLog).section('\n', 1, 6));
    QAbstractItemModel* list = driver.named<QTreeView>("Templates").model();
    const QAbstractItemModelTester tester(list, QAbstractItemModelTester::FailureReportingMode::Fatal);
    driver.press(Qt::CTRL | Qt::SHIFT | Qt::Key_T);
    REQUIRE(eventually([&] { return list->rowCount() > 0; }));
    REQUIRE(list->rowCount() == 2);
    CHECK(list->index(0, 0).data().toString() == "step * done");
    CHECK(list->index(0, 1).data().toString() == "50");
    driver.type("saved");
    driver.press(Qt::Key_Return);
    driver.settle();
    CHECK(driver.currentLine() == 32);
    CHECK(driver.matchView().isVisible());
    CHECK(driver.matchView().rowCount() == 2);
}

TEST_CASE("the lines like the current one can be listed") {
    LogDriver driver;
    driver.show(steps(3) + "other 4\n" + steps(2));
    driver.action("Find Lines Like This").trigger();
    driver.settle();
    CHECK(driver.matchView().rowCount() == 5);
}
