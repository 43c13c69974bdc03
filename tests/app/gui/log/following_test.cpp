#include "tests/app/gui/log/log_driver.h"
#include "tests/support/files.h"

#include <QAction>
#include <QScrollBar>

#include <fstream>
#include <sys/stat.h>

using namespace culprit;
using namespace culprit::test;

namespace {

const QKeySequence followKeys = Qt::CTRL | Qt::SHIFT | Qt::Key_F;

void append(const std::filesystem::path& path, const QString& text) {
    std::ofstream(path, std::ios::app) << text.toStdString();
}

bool comesToHave(const LogDriver& driver, std::int64_t lines) {
    return eventually([&] {
        const gui::LogFile* file = driver.log().file();
        return file && file->text.index().lineCount() == lines && !driver.pane().isBusy();
    });
}

bool comesToTell(const LogDriver& driver, const QString& words) {
    return eventually([&] { return driver.banners().contains(words); });
}

gui::Source followed(const std::filesystem::path& path) {
    gui::Source source = gui::Source::ofPaths({QString::fromStdString(path)});
    source.followed = true;
    return source;
}

} // namespace

TEST_CASE("a followed log keeps to its end, unless the user has scrolled away") {
    const ScratchFolder folder;
    const auto path = folder.write("job.log", steps(100).toStdString());
    LogDriver driver;
    driver.showPath(path);
    driver.press(followKeys);
    append(path, steps(200));
    REQUIRE(comesToHave(driver, 300));
    const gui::LogView& view = driver.log();
    CHECK(view.rowCount() == 203);
    CHECK(driver.currentLine() == 300);
    CHECK(view.viewport()->rect().contains(view.rowArea(202)));

    view.verticalScrollBar()->setValue(50);
    const LineNumber top = view.place().top;
    append(path, steps(10));
    REQUIRE(comesToHave(driver, 310));
    CHECK(view.place().top == top);

    driver.press(Qt::CTRL | Qt::Key_End);
    append(path, steps(10));
    REQUIRE(comesToHave(driver, 320));
    CHECK(view.isAtEnd());

    driver.press(Qt::CTRL | Qt::Key_Home);
    driver.press(followKeys);
    driver.settle();
    CHECK(view.rowCount() == 3);
}

TEST_CASE("a failure that appears in a followed log changes the verdict and raises a banner") {
    const ScratchFolder folder;
    const auto path = folder.write("job.log", "loading\n");
    LogDriver driver;
    driver.showPath(path);
    driver.press(followKeys);
    append(path, outOfMemoryLog);
    REQUIRE(comesToTell(driver, "The GPU ran out of memory (line 8)"));
    CHECK(driver.verdict().contains("Tried to allocate 2.00 GiB"));
    driver.settle();
    driver.clickButton("Show");
    CHECK(driver.currentLine() == 8);
}

TEST_CASE("a failure in a tab behind is told above all tabs") {
    const ScratchFolder folder;
    const auto path = folder.write("job.log", "loading\n");
    LogDriver driver;
    driver.showPath(path);
    driver.press(followKeys);
    driver.show("another job\n");
    append(path, outOfMemoryLog);
    CHECK(comesToTell(driver, "job.log · A failure appeared"));
}

TEST_CASE("a search goes on into what a followed job adds, new files too") {
    const ScratchFolder folder;
    const auto path = folder.write("b.log", "needle\nnee");
    LogDriver driver;
    driver.showPath(folder.path());
    driver.search("needle");
    driver.press(followKeys);
    append(path, "dle\nhay\n");
    REQUIRE(comesToHave(driver, 3));
    CHECK(driver.log().file()->matches->lines.size() == 2);
    folder.write("a.log", "needle\n");
    CHECK(eventually([&] { return driver.matchCount().contains("3 in 2 file"); }));
    CHECK(driver.fileName() == "b.log");
}

TEST_CASE("a followed log that is rotated or truncated is shown afresh") {
    const ScratchFolder folder;
    const auto path = folder.write("job.log", "old\n");
    LogDriver driver;
    driver.showPath(path);
    driver.press(followKeys);
    append(path, steps(50));
    REQUIRE(comesToHave(driver, 51));
    std::filesystem::rename(path, folder.path() / "job.log.1");
    folder.write("job.log", "new\n" + steps(80).toStdString());
    REQUIRE(comesToHave(driver, 81));
    CHECK(comesToTell(driver, "read again from its start"));
    driver.log().setFocus();
    driver.press(Qt::CTRL | Qt::Key_Home);
    CHECK(driver.copied() == "new");
    std::filesystem::resize_file(path, 4);
    CHECK(comesToHave(driver, 1));
}

TEST_CASE("a pipe is followed from its first line until it is closed") {
    const ScratchFolder folder;
    const auto path = folder.path() / "pipe";
    REQUIRE(::mkfifo(path.c_str(), 0600) == 0);
    std::fstream writer(path, std::ios::in | std::ios::out); // opening both ends does not wait for a reader
    LogDriver driver;
    driver.window.open(followed(path));
    writer << "one\ntwo\n" << std::flush;
    REQUIRE(comesToHave(driver, 2));
    CHECK(driver.action("Follow the Log").isChecked());
    writer << outOfMemoryLog;
    writer.close();
    CHECK(comesToTell(driver, "A failure appeared"));
    CHECK(eventually([&] { return !driver.action("Follow the Log").isEnabled(); }));
}

TEST_CASE("pasted text cannot be followed") {
    LogDriver driver;
    driver.show("text\n");
    CHECK_FALSE(driver.action("Follow the Log").isEnabled());
}
