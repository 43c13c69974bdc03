#include "core/base/text.h"
#include "core/report/report.h"
#include "tests/properties/job_writer.h"
#include "tests/properties/plain_reader.h"
#include "tests/support/analysis.h"
#include "tests/support/files.h"
#include "tests/support/properties.h"

#include <format>

using namespace culprit;
using namespace culprit::test;
namespace fs = std::filesystem;

namespace {

/// The cases that are one plain log, by name.
std::vector<std::pair<std::string, std::string>> allLogs() {
    std::vector<std::pair<std::string, std::string>> logs;
    for (const fs::directory_entry& folder : fs::directory_iterator(sourcePath("tests/cases"))) {
        for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
            if (entry.path().extension() == ".log" && !readFile(entry).starts_with('{'))
                logs.emplace_back(entry.path().filename(), readFile(entry) + '\n');
        }
    }
    std::ranges::sort(logs);
    return logs;
}

/// Each is longer than the start and the end of a log, which are always read.
std::string steps() {
    std::string text;
    for (int step = 0; step < 1800; ++step)
        text += std::format("2025-03-03 09:00:00,000 INFO step {} | loss 2.5\n", step);
    return text;
}

std::string listing() {
    std::string text;
    for (int file = 0; file < 1100; ++file)
        text += std::format("out/a-rather-long-name-of-a-folder/and-of-another/sample_{:05}.png\n", file);
    return text;
}

/// Every failure as it was read, without the first `skipped` lines.
std::string blocksOf(const Analysis& analysis, std::int64_t skipped) {
    std::set<std::string> blocks;
    for (const Failure& failure : analysis.failures) {
        for (const Occurrence& occurrence : failure.occurrences) {
            if (const std::int64_t line = std::to_underlying(occurrence.line) - skipped; line > 0)
                blocks.insert(std::format("{} {} {}\n", line, failure.rule, failure.role == Role::harmless));
        }
    }
    return join(std::vector(blocks.begin(), blocks.end()), "");
}

} // namespace

TEST_CASE("the fast path gives the plain reader's report, with padding before, within and after a log") {
    const std::string before = steps();
    const std::string after = listing();
    for (const auto& [name, log] : allLogs()) {
        CAPTURE(name);
        const std::size_t middle = log.find('\n', log.size() / 2) + 1;
        const std::string spread = std::format("{0}{1}{0}{2}{0}", before, log.substr(0, middle), log.substr(middle));
        for (const std::string& text : {log, std::format("{}{}{}", before, log, after), spread})
            CHECK(jsonReport(*analyzeText(text)) == jsonReport(*analyzePlainly(text)));
    }
}

TEST_CASE("the fast path gives the plain reader's report of a generated job") {
    holds(12, [] {
        const int ranks = *rc::gen::resize(100, rc::gen::element(1, 3, 64));
        JobWriter job(ranks, *rc::gen::arbitrary<unsigned>());
        job.progress(4000 / ranks, *rc::gen::element(0, 23, 2003));
        job.crash(*rc::gen::resize(100, rc::gen::inRange(0, JobWriter::kindsOfCrash)), 0);
        job.progress(*rc::gen::element(0, 2000 / ranks));
        job.timeouts(0);
        RC_ASSERT(jsonReport(*analyzeText(job.text())) == jsonReport(*analyzePlainly(job.text())));
    });
}

TEST_CASE("the fast path gives the plain reader's report where many redraws stand before a failure") {
    const std::string trace = "Stack trace:\n  [bt] (0) /lib/libmxnet.so(+0x4ac9eb) [0x7f0000004ac9]\n";
    for (const char* redraw :
         {"\r 1%|# | {}/999 [00:01<09:00, 2it/s]", "\rbatch {}", "\r\x1b[{}A", "\r[rank1]: step {}",
          "\r 1%|# | {}/9 [00:01<09:00, 2it/s][n1:4182] at it", "\r2025-03-03 09:00:01,{:03} INFO"}) {
        for (const int count : {5, 40, 900}) {
            CAPTURE(redraw, count);
            std::string redraws;
            for (int step = 0; step < count; ++step)
                redraws += std::vformat(redraw, std::make_format_args(step));
            for (const char* end : {"\n", "\r", "\rKilled\n"}) {
                const std::string text = std::format("{0}{1}\r2025-03-03 09:00:01,000 WARNING lost{1}{2}{3}{4}",
                                                     steps(), redraws, end, trace, listing());
                CHECK(jsonReport(*analyzeText(text)) == jsonReport(*analyzePlainly(text)));
            }
        }
    }
}

TEST_CASE("a bar's redraws do not part a trace from the message of its rank") {
    std::string text = steps() + "[rank1]: 2025-03-03 09:00:01,000 WARNING slow to answer\n";
    for (int step = 0; step < 900; ++step)
        text += std::format("\r 1%|# | {}/999 [00:01<09:00, 2it/s]", step);
    text += "\n[rank1]: Stack trace:\n[rank1]:   [bt] (0) /lib/libmxnet.so(+0x4ac9eb) [0x7f0000004ac9]\n" + listing();
    CHECK(analyzeText(text)->failures[FailureId{}].message == "slow to answer");
}

TEST_CASE("a label that one line has shown holds in later chunks, and for the lines after an error") {
    const auto repeated = [](std::string_view line, int count) {
        std::string text;
        for (int index = 0; index < count; ++index)
            text += line;
        return text;
    };
    const std::string start = repeated("module loaded\n", 400) + "0: [rank0]: ready\n";
    const std::string noise = repeated("0: WARNING upload failed, retrying\n", 120'000);
    std::string steps;
    for (int step = 0; step < 40'000; ++step)
        steps += std::format("0: step {} | loss 2.5\n", step);
    const std::string text = start + noise + "1: CUDA error: out of memory\n" + steps;
    const std::string expected = jsonReport(*analyzePlainly(text));
    for (const unsigned threads : {1U, 3U}) {
        const auto analysis = analyzeText(text, {.threads = threads});
        CHECK(analysis->rootCause.value().rank == Rank{1});
        CHECK(jsonReport(*analysis) == expected);
    }
}

TEST_CASE("what follows an error is found at any distance, on any number of cores") {
    const auto idle = [](int count) {
        std::string text;
        for (int line = 0; line < count; ++line)
            text += "[rank1]: out/a.png\n";
        return text;
    };
    const std::string error = "[rank0]: RuntimeError: CUDA out of memory. Tried to allocate 2.00 GiB\n";
    const std::string work = "[rank0]: 2025-03-03 09:00:00,000 INFO step 7 | loss 2.5\n";
    // The lines after an error are read in spans of 32,768, counted from the end.
    for (const int after : {0, 32'767, 32'768, 98'303, 150'000}) {
        for (const unsigned threads : {1U, 3U}) {
            CAPTURE(after, threads);
            const std::string text = std::format("{}{}{}{}", error, idle(70'000), work, idle(after));
            CHECK_FALSE(analyzeText(text, {.threads = threads})->rootCause);
            CHECK(lineOf(rootOf(*analyzeText(work + error + idle(70'000 + after), {.threads = threads}))) == 2);
        }
    }
}

TEST_CASE("a long start and a listing at the end change no verdict, whatever its confidence") {
    const std::string before = steps();
    const std::string after = listing();
    for (const auto& [name, log] : allLogs()) {
        CAPTURE(name);
        const auto bare = analyzeText(log);
        const auto padded = analyzeText(std::format("{}{}{}", before, log, after));
        CHECK(padded->outcome == bare->outcome);
        REQUIRE(padded->rootCause.has_value() == bare->rootCause.has_value());
        if (!bare->rootCause)
            continue;
        CHECK(rootOf(*padded).message == rootOf(*bare).message);
        CHECK(lineOf(rootOf(*padded)) == lineOf(rootOf(*bare)) + std::ranges::count(before, '\n'));
        CHECK(padded->rootCause->rank == bare->rootCause->rank);
    }
}

TEST_CASE("a finished block before a log does not change how the log's own blocks are read") {
    const std::string trace = "Traceback (most recent call last):\n  File \"io.py\", line 3, in close\nOSError: gone\n";
    const std::string blocks[] = {
        "Exception ignored in: <function Loader.__del__ at 0x7f0000001000>\n" + trace,
        "--- Logging error ---\n" + trace,
        "2025-03-03 08:00:00,000 WARNING [rank 5] upload failed, retrying\n" + trace,
        "2025-03-03 08:00:00,000 WARNING cache: retrying\n" + trace +
            "\nDuring handling of the above exception, another exception occurred:\n\n" + trace,
        "2025-03-03 08:00:00,000 WARNING TF-TRT Warning: Could not find TensorRT\n",
    };
    for (const auto& [name, log] : allLogs()) {
        // A file's first lines tell which prefixes it has.
        const std::string start = "starting\n" + std::string(5000, '.') + '\n';
        const std::string expected = blocksOf(*analyzeText(start + log), 2);
        for (const std::string& block : blocks) {
            CAPTURE(name, block);
            const std::string before = start + block + '\n';
            CHECK(blocksOf(*analyzeText(before + log), std::ranges::count(before, '\n')) == expected);
        }
    }
}
