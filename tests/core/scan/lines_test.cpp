#include "core/input/open.h"
#include "core/lines/line_splitter.h"
#include "core/lines/paste.h"
#include "core/lines/prose.h"
#include "core/lines/streams.h"

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

using namespace culprit;
using namespace culprit::lines;
using Strings = std::vector<std::string>;

namespace {

struct Splitter {
    Streams streams;
    Demultiplexer demultiplexer;

    explicit Splitter(std::string_view path = "job.log", std::string_view sample = {})
        : demultiplexer(streams, FileId{}, path, sample) {}

    Line operator()(std::string_view text) {
        Line line;
        demultiplexer.split(text, line);
        return line;
    }
    const Stream& streamOf(std::string_view text) { return streams[(*this)(text).stream]; }
};

Strings piecesOf(std::string_view line) {
    Strings pieces;
    LineSplitter splitter;
    for (const LineSplitter::Piece& piece : splitter.split(line))
        pieces.push_back(piece.progressBar ? "BAR" : std::string(piece.text));
    return pieces;
}

Strings rowsOf(std::string_view text, bool pasted = true) {
    Strings rows;
    for (const MendedText::Row& row : mend(text, pasted).rows)
        rows.push_back((row.part == Part::speaker ? "@" : row.part == Part::title ? "TITLE " : "") + row.text);
    return rows;
}

} // namespace

TEST_CASE("a logger's stamp is taken off, and its level is read") {
    const auto [text, severity] = GENERATE(table<std::string, Severity>({
        {"2024-02-09 20:06:13,550 - train.loop - ERROR - rest", Severity::error},
        {"2024-02-09 20:06:13.550 | WARNING  | rest", Severity::warning},
        {"[2024-02-09 20:06:13,550] [INFO] [launch.py:316] rest", Severity::info},
        {"F0314 16:48:10.220417  9921 pooling_layer.cu:212] rest", Severity::fatal},
        {"2023-07-18 09:30:05.871344: E external/xla/cuda_dnn.cc:407] rest", Severity::error},
        {"E0000 00:00:1742409791.660040 3527618 cuda_dnn.cc:8310] rest", Severity::error},
        {"[rank1]:[W203 19:44:09.118220417 ProcessGroupNCCL.cpp:1250] rest", Severity::warning},
        {"[rank1]:[E ProcessGroupNCCL.cpp:537] rest", Severity::error},
        {"(Engine pid=7) ERROR 02-03 19:44:08 [core.py:387] rest", Severity::error},
        {"ERROR:torch.distributed.api:rest", Severity::error},
        {"[15:49:11] logging.h:304: [15:49:11] src/engine.h:329: rest", Severity::unknown},
        {"[02/06/2024-11:37:22] [TRT] [E] rest", Severity::error},
        {"2024-07-30 17:01:52 | ERROR | stderr | rest", Severity::unknown},
        {"[ 5288.832440] rest", Severity::unknown},
        {"Mar  3 10:00:01 node7 kernel: rest", Severity::unknown},
        {"2024-02-09T20:06:13.5500000Z [rank3]: rest", Severity::unknown},
    }));
    CAPTURE(text);
    Splitter split;
    CHECK(split(text).text == "rest");
    CHECK(split(text).severity == severity);
}

TEST_CASE("a duration in a message is no part of the stamp") {
    const std::string message = "[epoch: 2, iter: 300] [eta: 4:06:17, time: 1.6] l_pix: 0.02";
    const std::string text = "2025-02-04 22:37:09,911 INFO: " + message;
    Splitter split;
    CHECK(split(text).text == message);
    CHECK(split(text).time.millisecond == ((22 * 60 + 37) * 60 + 9) * 1000 + 911);
}

TEST_CASE("what only looks like a prefix stays") {
    const std::string text = GENERATE("[bt] (0) libmxnet.so(+0x3c)", "Error: no such layer", "[Rank 3] Watchdog caught",
                                      "  File \"train.py\", line 3", "   3: tvm::Run", "CUDA ERROR: out of memory");
    CHECK(Splitter()(text).text == text);
}

TEST_CASE("tags say which process printed a line") {
    Splitter split;
    CHECK(split.streamOf("[default0]:[rank8]: x").rank == Rank{8});
    CHECK(split.streamOf("[default0]:[rank8]: x").parent == split("[default0]:y").stream);
    CHECK(split.streamOf("[1,3]<stderr>:x").rank == Rank{3});
    CHECK(split("[1,3]<stderr>:x").stream == split("[1,3]<stdout>:x").stream);
    CHECK(split.streamOf("[node01:15875] x").host == "node01");
    CHECK(split.streamOf("(Worker rank=2 pid=41, ip=10.0.0.7) x").pid == 41);
    CHECK(split("[rank1]:   File").text == "  File");
    CHECK(Splitter("logs/attempt_0/6/stderr.log").streamOf("x").rank == Rank{6});
    CHECK(Splitter("frank2.log").streamOf("x").rank == std::nullopt);
}

TEST_CASE("a rank within a process group is not a global rank") {
    Splitter split;
    CHECK(split("2024-02-09 20:06:13 ERROR [rank 3] loop stopped").rank == Rank{3});
    CHECK(!split("[E ProcessGroupNCCL.cpp:828] [Rank 3] Watchdog caught collective operation timeout").rank);
}

TEST_CASE("a number and a colon is a label only in a log that has labels") {
    CHECK(Splitter("job.log", " 0: a\n 1: b\n12: c\n").streamOf("12: x").task == 12);
    Splitter split;
    CHECK(split("3: x").text == "3: x");
    CHECK(split("3: Traceback (most recent call last):").text == "Traceback (most recent call last):");
    CHECK(split("4: x").text == "x");
    CHECK(Splitter().streamOf("3: slurmstepd: error: execve(): a.out: No such file or directory").task == 3);
    for (const char* line : {"3: [1, 2, 3]", "3: core::panicking::panic_fmt", "21: 2025-03-03 10:00:21 loss nan"})
        CHECK(Splitter()(line).text == line);
}

TEST_CASE("a physical line is taken apart into what was printed") {
    CHECK(piecesOf("\r 1%| | 1/90 [00:01<01:00, 2it/s]\r 2%| | 2/90 [00:02<01:00, 2it/s, loss=3]Killed\r") ==
          Strings{"BAR", "BAR", "Killed"});
    CHECK(piecesOf("\x1b[31mred\x1b[0m\u00A0text") == Strings{"red text"});
    CHECK(piecesOf("[rank0]: one[rank1]: two") == Strings{"[rank0]: one", "[rank1]: two"});
    CHECK(piecesOf(R"({"level":"ERROR","message":"lost","exc_info":"a\n  b"})") == Strings{"[ERROR] lost", "a", "  b"});
    CHECK(
        piecesOf(
            R"(Traceback (most recent call last): File "a.py", line 1, in f g() File "b.py", line 2, in g raise e KeyError: 'x')") ==
        Strings{"Traceback (most recent call last):", R"(File "a.py", line 1, in f g())",
                R"(File "b.py", line 2, in g raise e)", "KeyError: 'x'"});
}

TEST_CASE("the damage of a paste is undone, and its comments are found") {
    CHECK(rowsOf("It fails on my GPU\n\n[reporter]\n\n> File &quot;a.py&quot;\n```text\n`x \\* y`\nmaintainer "
                 "commented on May 3\n") ==
          Strings{"TITLE It fails on my GPU", "", "@reporter", "", "File \"a.py\"", "", "x * y", "@maintainer"});
    std::vector<Message> warnings;
    CHECK(!mendIfCopied(*openText("job.log", "seed = 1\n\n[model]\n\nlayers = 2\n"), warnings));
}

TEST_CASE("lines that a terminal wrapped are joined, and lines of equal length are not") {
    const std::string start = "[bt] (0) /opt/mxnet/lib/libmxnet.so(_ZN5mxnet7storage23GPUPooledS";
    const MendedText mended = mend(start + "\nto+0x1) [0x7f]\n" + start + "\nra+0x2) [0x7f]\n", false);
    REQUIRE(mended.rows.size() == 2);
    CHECK(mended.rows[1].text == start + "ra+0x2) [0x7f]");
    CHECK(mended.rows[1].number == LineNumber{3});
    const std::string step = "step 100 | loss 2.3011 | learning rate 0.0003 | tokens per second 41200\n";
    CHECK(rowsOf(step + step + step, false).size() == 3);
}

TEST_CASE("people, programs and source code are told apart") {
    CHECK(voiceOf("I think it is a CUDA out of memory error") == Voice::person);
    CHECK(voiceOf("The job stops with an illegal memory access after an hour") == Voice::sentence);
    CHECK(voiceOf("RuntimeError: is this the tensor that I meant?") == Voice::machine);
    CHECK(looksLikeSource("if \"CUDA out of memory\" in str(e):"));
    CHECK(!looksLikeSource("CUDA error: out of memory"));
}

TEST_CASE("the rows of a box have one width, and are not taken for wrapped lines") {
    const std::string row = "│   7 │   raise RuntimeError(\"could not build the model from its │\n";
    CHECK(rowsOf(row + row + row + "KeyError: 3\n", false).size() == 4);
}
