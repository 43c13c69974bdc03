#include "app/gui/environment/environment_view.h"
#include "app/gui/frame/frame_view.h"
#include "app/gui/frame/source_settings.h"
#include "app/gui/ranks/lane_model.h"
#include "app/gui/stacks/stacks_view.h"
#include "app/gui/tree/occurrence_strip.h"
#include "app/gui/tree/outline_model.h"
#include "tests/app/gui/driver.h"
#include "tests/core/explore/jobs.h"
#include "tests/support/files.h"

#include <QAbstractItemModelTester>
#include <QComboBox>
#include <QDialog>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QTabWidget>
#include <QTableWidget>
#include <QTest>
#include <QTextBlock>

using namespace culprit;
using namespace culprit::test;
using gui::OutlineModel;
using gui::SourceSettings;

namespace {

QString jobLog(int ranks, int culprit, bool silent = false) {
    return QString::fromStdString(distributedLog(ranks, culprit, silent));
}

/// A window on the frame `step`, line 12 of /srv/model.py, and a copy of that file elsewhere.
class FrameDriver : public Driver {
public:
    FrameDriver() {
        SourceSettings().save();
        paste(outOfMemoryLog);
        press(Qt::CTRL | Qt::Key_7);
    }

    QPlainTextEdit& source() {
        waitForAnalysis();
        return *find<gui::FrameView>().findChild<QPlainTextEdit*>();
    }

    ScratchFolder folder;
    QString model =
        QString::fromStdString(folder.write("my $(code)/model.py", std::string(11, '\n') + "    return net(batch)\n"));
};

} // namespace

TEST_CASE("a cause holds its frames, with libraries folded, and then its consequences") {
    Driver driver;
    driver.paste(jobLog(8, 5));
    CHECK(outline(*driver.tree().model()) ==
          "The GPU ran out of memory[forward, 2 library frames[dispatch, wrapper], main, "
          "A collective operation timed out[barrier, 2 library frames[dispatch, wrapper], main]]");
    CHECK(driver.row("A collective operation timed out").siblingAtColumn(OutlineModel::ranksColumn).data() ==
          "0-4,6-7");
    CHECK_FALSE(driver.tree().isExpanded(driver.row("2 library frames")));
}

TEST_CASE("F7 steps through the occurrences and shows what differs") {
    Driver driver;
    driver.paste(jobLog(4, 1));
    driver.clickRow(driver.row("A collective operation timed out"));
    const auto strip = [&] {
        driver.waitForAnalysis();
        return textIn(driver.find<gui::OccurrenceStrip>());
    };
    CHECK(strip().contains("Occurrence 1 of 3 · rank 0"));
    CHECK(driver.currentLine() == 17);
    driver.press(Qt::Key_F7);
    CHECK(strip().contains("Occurrence 2 of 3 · rank 2"));
    CHECK(strip().contains("Differs: for 600002 milliseconds"));
    CHECK(driver.currentLine() == 24);
    driver.press(Qt::SHIFT | Qt::Key_F7);
    driver.press(Qt::SHIFT | Qt::Key_F7);
    CHECK(strip().contains("Occurrence 3 of 3 · rank 3"));
}

TEST_CASE("the merged stacks flag the odd rank, turn round, and move the other views") {
    Driver driver;
    driver.paste(jobLog(8, 5));
    driver.press(Qt::CTRL | Qt::Key_2);
    CHECK(outline(*driver.tree().model()) == "main, wrapper, dispatch[↳ forward, ↳ barrier]");
    CHECK(driver.selectedRow() == "forward");
    CHECK(driver.row("forward").data(OutlineModel::tagRole) == "Root cause · Odd rank out");
    CHECK(driver.row("main").data(Qt::FontRole).value<QFont>().bold());
    CHECK_FALSE(driver.row("wrapper").data(Qt::FontRole).isValid());
    CHECK(driver.row("barrier").siblingAtColumn(OutlineModel::countColumn).data() == "7");

    driver.clickRow(driver.row("barrier"));
    CHECK(driver.currentLine() == 20);
    QTest::keyClick(driver.find<gui::StacksView>().findChild<QComboBox*>(), Qt::Key_Down);
    driver.waitForAnalysis();
    CHECK(outline(*driver.tree().model()) == "forward[2 library frames[dispatch, wrapper], main], "
                                             "barrier[2 library frames[dispatch, wrapper], main]");
    CHECK(driver.selectedRow() == "barrier");
    driver.press(Qt::CTRL | Qt::Key_1);
    CHECK(driver.selectedRow() == "barrier");
}

TEST_CASE("the job picture marks a silent rank, and a click goes to the line") {
    Driver driver;
    driver.paste(jobLog(4, 2, true));
    driver.press(Qt::CTRL | Qt::Key_3);
    CHECK(outline(*driver.tree().model()) == "0, 1, 2, 3");
    CHECK(driver.row("2").siblingAtColumn(gui::LaneModel::fateColumn).data() == "Fell silent");
    driver.clickRow(driver.row("2").siblingAtColumn(gui::LaneModel::axisColumn));
    CHECK(driver.currentLine() == 3);
    driver.press(Qt::Key_Down);
    CHECK(driver.currentLine() == 25);
    driver.clickLine(11);
    CHECK(driver.selectedRow() == "0");
}

TEST_CASE("1,024 ranks fit the job picture without scrolling, and any one can be found") {
    Driver driver;
    driver.paste(jobLog(1024, 700));
    driver.press(Qt::CTRL | Qt::Key_3);
    const QAbstractItemModel& model = *driver.tree().model();
    REQUIRE(model.rowCount() == 2);
    CHECK(driver.selectedRow() == "700");
    CHECK(model.index(1, 0).data() == "0-699,701-1023");
    CHECK(model.rowCount(model.index(1, 0)) == 1023);
    driver.press(Qt::CTRL | Qt::Key_K);
    driver.type("999");
    CHECK(outline(model) == "999");
}

TEST_CASE("the environment flags the facts that conflict, and links to their lines") {
    Driver driver;
    driver.paste("Python version: 3.11.4\nCUDA used to build PyTorch: 12.1\nNvidia driver version: 470.82.01\n" +
                 QString(outOfMemoryLog));
    driver.press(Qt::CTRL | Qt::Key_4);
    const QString text = driver.find<gui::EnvironmentView>().toPlainText().simplified();
    CHECK(text.contains("CUDA 12.1 needs driver 525 or later"));
    CHECK(text.contains("470.82.01 ⚠ in conflict"));
    CHECK(text.contains("3.11.4 line 1"));
    driver.clickLink("line 2");
    CHECK(driver.currentLine() == 2);
}

TEST_CASE("Enter on a native frame shows its names, module and offset") {
    Driver driver;
    driver.paste(
        "mxnet.base.MXNetError: Check failed: e == cudaSuccess CUDA: out of memory\nStack trace returned 1 entries:\n"
        "[bt] (0) /lib/libmxnet.so(_ZN5mxnet4PoolIfE5AllocEm+0x3c) [0x7f0000001000]\n");
    driver.press(Qt::Key_Return);
    REQUIRE(driver.find<gui::FrameView>().isVisible());
    const QString text = textIn(driver.find<gui::FrameView>()).simplified();
    CHECK(text.contains("Name mxnet::Pool::Alloc"));
    CHECK(text.contains("Module /lib/libmxnet.so Offset 0x3c"));
    CHECK(text.contains("Full name mxnet::Pool<float>::Alloc(unsigned long)"));
    CHECK(text.contains("Mangled _ZN5mxnet4PoolIfE5AllocEm"));
}

TEST_CASE("markup in a log stays text in a frame's details, in the values that differ and in a tab") {
    const QString trace =
        "Traceback (most recent call last):\n  File \"/<b>a</b>.py\", line 1, in f\nValueError: <i>%1</i> is bad\n";
    const ScratchFolder folder;
    Driver driver;
    driver.open(folder.write("<u>&x", (trace.arg(1) + trace.arg(2)).toStdString()));
    driver.press(Qt::CTRL | Qt::Key_7);
    CHECK(textIn(driver.find<gui::FrameView>()).contains("/<b>a</b>.py:1"));
    CHECK(textIn(driver.find<gui::OccurrenceStrip>()).contains("Differs: i>1"));
    const auto* tabs = driver.window.findChild<QTabWidget*>();
    CHECK(tabs->tabText(0) == "<u>&&x");
    CHECK(tabs->tabToolTip(0).contains("&lt;u&gt;&amp;x"));
}

TEST_CASE("source is read only when asked for, through a mapping, and is coloured at its line") {
    FrameDriver driver;
    SourceSettings{.mappings = {{"/srv", driver.model.section('/', 0, -2)}}}.save();
    driver.clickRow(driver.row("step"));
    CHECK(driver.source().toPlainText().isEmpty());
    driver.clickButton("Show source");
    const QTextBlock line = driver.source().textCursor().block();
    CHECK(line.text() == ">12      return net(batch)");
    const auto formats = line.layout()->formats();
    CHECK(std::ranges::contains(formats, line.text().indexOf("return"), &QTextLayout::FormatRange::start));

    driver.clickRow(driver.row("main"));
    CHECK(driver.source().placeholderText().contains("not on this machine"));
    driver.folder.write("my $(code)/train.py", "pass\n");
    driver.clickRow(driver.row("main"));
    CHECK(driver.source().placeholderText().contains("has no line 40"));
}

TEST_CASE("a located file opens in the user's editor, with no shell between") {
    FrameDriver driver;
    driver.clickButton("Open in Editor");
    driver.waitForAnalysis();
    CHECK(driver.banners().contains("/srv/model.py is not on this machine"));
    driver.find<gui::FrameView>().locate(driver.model);
    CHECK(driver.source().toPlainText().contains("net(batch)"));

    const auto editor =
        driver.folder.write("editor", "#!/bin/sh\nprintf '%s|' \"$@\" >\"$0.new\"; mv \"$0.new\" \"$0.arguments\"\n");
    std::filesystem::permissions(editor, std::filesystem::perms::owner_all);
    driver.clickButton("Sources and Editor…");
    auto* dialog = driver.find<gui::FrameView>().findChild<QDialog*>();
    QAbstractItemModel* mappings = dialog->findChild<QTableWidget*>()->model();
    {
        const QAbstractItemModelTester tester(mappings, QAbstractItemModelTester::FailureReportingMode::Fatal);
        CHECK(outline(*mappings) == "/srv");
    }
    dialog->findChild<QLineEdit*>()->setText('"' + QString::fromStdString(editor) + "\" +{line}");
    dialog->accept();
    driver.clickButton("Open in Editor");
    const auto arguments = driver.folder.path() / "editor.arguments";
    REQUIRE(eventually([&] { return std::filesystem::exists(arguments); }));
    CHECK(readFile(arguments) == "+12|" + driver.model.toStdString() + '|');
}

TEST_CASE("mappings match whole folders, and cover relative and Windows paths") {
    SourceSettings settings;
    settings.learn("/job/src/net/model.py", "/home/ana/work/src/net/model.py");
    CHECK(settings.candidatesFor("/job/train.py") == QStringList{"/home/ana/work/train.py", "/job/train.py"});
    CHECK(settings.candidatesFor("/jobs/train.py") == QStringList{"/jobs/train.py"});
    CHECK(settings.candidatesFor("train.py").empty());
    settings.learn("net/model.py", "/home/ana/work/net/model.py");
    CHECK(settings.candidatesFor("./train.py") == QStringList{"/home/ana/work/train.py"});
    settings.learn(R"(C:\code\a.py)", "/home/ana/work/a.py");
    CHECK(settings.candidatesFor(R"(C:\code\b\c.py)") == QStringList{"/home/ana/work/b/c.py"});
}
