#include "core/base/text.h"
#include "core/lines/line_decoder.h"
#include "core/lines/line_forms.h"
#include "core/lines/streams.h"
#include "core/lines/work.h"
#include "tests/support/files.h"
#include "tests/support/seed.h"

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <format>
#include <random>

using namespace culprit;
using namespace culprit::lines;
using namespace culprit::scan;

namespace {

struct Learner {
    Streams streams;
    Demultiplexer demultiplexer{streams, FileId{}, "job.log", {}};
    LineForms forms;

    Line split(std::string_view text) {
        Line line;
        demultiplexer.split(text, line);
        return line;
    }
    Line read(std::string_view text) {
        Line line;
        if (!forms.recall(text, LineForms::Shelf::whole, line))
            forms.learn(text, line = split(text));
        return line;
    }
    Line readOften(std::string_view text) {
        for (int turn = 0; turn < 300; ++turn)
            read(text);
        return read(text);
    }
};

} // namespace

TEST_CASE("a line that is recalled has the stamp that reading it gives") {
    const std::string_view layout = GENERATE(
        "2025-03-0# 0#:1#:2#,### ERROR train: step ## failed", "E030# 09:1#:4#.###### 99## pool.cu:21#] failed",
        "[09:10:3#] src/van.cc:391: Check failed", "[E030# 09:00:0#.######### Group.cpp:6#] timed out",
        "I0303 09:00:0# 00# a.cc:1] with a thread after the clock", "node#:41##:41## [#] NCCL WARN it failed",
        "a line that has no stamp, and only far from its start 12:00:0#");
    Learner learner;
    std::mt19937 random(culprit::test::seed(GENERATE(1U, 2U)));
    int recalled = 0;
    for (int turn = 0; turn < 3000; ++turn) {
        std::string text(layout);
        for (char& c : text)
            c = c == '#' ? "0019"[random() % 4] : c;
        const Line line = learner.read(text);
        const Line expected = learner.split(text);
        recalled += line.form != 0 ? 1 : 0;
        REQUIRE(line.stamp == expected.stamp);
        REQUIRE(line.severity == expected.severity);
        REQUIRE(line.time.millisecond == expected.time.millisecond);
        REQUIRE(line.time.day == expected.time.day);
    }
    CHECK(recalled > 20);
}

TEST_CASE("a clock that is out of range does not hide the stamps of lines like it") {
    Learner learner;
    CHECK(learner.readOften("[25:10:07] step 1 of the run").stamp.empty());
    CHECK(learner.readOften("[23:10:07] step 1 of the run").time.known());
}

TEST_CASE("a form covers other digits and addresses, and only addresses leave the digits' hash alone") {
    Learner learner;
    const Line first = learner.readOften("frame #1: run() + 0x9c (0x7f1c72a35617 in /lib/libc10.so)");
    REQUIRE(first.form != 0);
    const Line moved = learner.read("frame #1: run() + 0x9c (0x55b2ffe3a000 in /lib/libc10.so)");
    CHECK((moved.form == first.form && moved.digits == first.digits));
    for (const char* text : {"frame #2: run() + 0x9c (0x7f1c72a35617 in /lib/libc10.so)",
                             "frame #1: run() + 0x9d (0x7f1c72a35617 in /lib/libc10.so)"}) {
        const Line other = learner.read(text);
        CHECK((other.form == first.form && other.digits != first.digits));
    }
    CHECK(learner.read("frame #1: ran() + 0x9c (0x7f1c72a35617 in /lib/libc10.so)").form != first.form);
}

TEST_CASE("with its forms a decoder gives what splitting each line afresh gives") {
    std::mt19937 random(culprit::test::seed(3U));
    std::size_t recalled = 0;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(culprit::test::sourcePath("tests/cases"))) {
        if (entry.path().extension() != ".log")
            continue;
        const std::string log = culprit::test::readFile(entry.path());
        Streams ownStreams;
        LineDecoder decoder(ownStreams, FileId{}, "job.log", log.substr(0, 4096));
        Signs signs;
        Streams streams;
        Demultiplexer demultiplexer(streams, FileId{}, "job.log", log.substr(0, 4096));
        LineSplitter splitter;
        const auto summaryOf = [](const Line& line, Sign sign, const Streams& all) {
            return std::format("{}|{}|{} {} {} {} {} {}", line.stamp, line.text, std::to_underlying(line.severity),
                               line.time.day, line.time.millisecond, line.progressBar, all[line.stream].tags,
                               std::to_underlying(sign));
        };
        const std::vector<std::string_view> rows = split(log, '\n');
        for (std::size_t turn = 0; turn < 600; ++turn) {
            std::string text(rows[turn % 12 * rows.size() / 12]);
            if (char* byte = text.empty() ? nullptr : &text[random() % text.size()]; byte != nullptr && isDigit(*byte))
                *byte = static_cast<char>('0' + random() % 10);
            std::vector<std::string> decoded;
            decoder.decode(text, decoder.firstTags(text), {}, [&](const Line& line) {
                recalled += line.form != 0 ? 1 : 0;
                decoded.push_back(summaryOf(line, signs.of(line), ownStreams));
            });
            std::vector<std::string> expected;
            for (const LineSplitter::Piece& piece : splitter.split(text)) {
                Line line{.progressBar = piece.progressBar};
                demultiplexer.split(piece.text, line);
                expected.push_back(summaryOf(line, signOf(line), streams));
            }
            if (decoded != expected)
                FAIL(entry.path() << ": " << text << "\n" << join(decoded, "\n") << "\n" << join(expected, "\n"));
        }
    }
    CHECK(recalled > 10'000);
}
