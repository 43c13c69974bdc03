#include "core/base/text.h"
#include "core/report/report.h"
#include "core/series/lead_up.h"
#include "tests/support/analysis.h"
#include "tests/support/files.h"

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <format>
#include <nlohmann/json.hpp>

using namespace culprit;
using namespace culprit::test;

namespace {

using Words = std::function<std::string(int)>;

/// Steps `first` to `last` of 20,000, one each ten seconds from the 3rd of March.
std::string steps(int first, int last, const Words& words, int delay = 0) {
    std::string log;
    for (int step = first; step <= last; ++step) {
        const int time = step * 10 + delay;
        log += std::format("2025-03-{:02} {:02}:{:02}:{:02},000 INFO step {}/20000 | {}\n", 3 + time / 86'400,
                           time / 3600 % 24, time / 60 % 60, time % 60, step, words(step));
    }
    return log;
}

std::string steps(int first, int last, const std::string& words = "loss 2.5", int delay = 0) {
    return steps(first, last, [&](int) { return words; }, delay);
}

std::string raised(std::string_view message) {
    return std::format("Traceback (most recent call last):\n  File \"train.py\", line 8, in <module>\n    main()\n{}\n",
                       message);
}

const std::string outOfMemory = raised("torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB. GPU 0 "
                                       "has a total capacity of 79.11 GiB of which 87.56 MiB is free.");

std::string timeLimit(std::string_view time) {
    return std::format("slurmstepd: error: *** JOB 7 ON n1 CANCELLED AT 2025-03-{} DUE TO TIME LIMIT ***\n", time);
}

/// The category, and the kind and line of any lead-up.
std::string verdictOf(std::string log) {
    const auto analysis = analyzeText(std::move(log));
    if (!analysis->rootCause)
        return "none";
    const std::shared_ptr<const series::LeadUp>& leadUp = analysis->rootCause->leadUp;
    return std::string(nameOf(rootOf(*analysis).category)) +
           (leadUp ? std::format(", {} at {}", nameOf(leadUp->kind), std::to_underlying(leadUp->began.line)) : "");
}

std::string wordsOf(std::string log) {
    const RootCause cause = analyzeText(std::move(log))->rootCause.value();
    return cause.explanation.english() + " " + joined(cause.advice, " ").english();
}

} // namespace

TEST_CASE("the sample's divergence is told with what came before it") {
    const auto analysis = analyzePath(sourcePath("resources/samples/diverged-training.log"));
    CHECK(rootOf(*analysis).category == Category::divergence);
    CHECK(rootOf(*analysis).message.contains("step 2260/3000 | loss nan"));
    CHECK(analysis->outcome == JobOutcome::completed);
    const RootCause& cause = analysis->rootCause.value();
    CHECK(cause.explanation.english().contains("the gradient norm grew from 0."));
    CHECK(cause.explanation.english().contains("The loss scale fell from 65536 to 64."));
    CHECK(joined(cause.advice, " ").english().contains("`runs/gpt-medium/step-2000.pt`"));
    CHECK(htmlReport(*analysis).contains("<svg "));
    CHECK_FALSE(markdownReport(*analysis).contains("<svg"));

    const auto json = nlohmann::json::parse(jsonReport(*analysis));
    CHECK(json["root_cause"]["lead_up"]["line"] == json["root_cause"]["line"]);
    CHECK(json["series"][0]["name"] == "loss");
    CHECK(json["series"][0]["count"] == 150);
    CHECK(json["series"][0]["points"].back()["value"] == "NaN");
}

TEST_CASE("a divergence has the same line however long the log is on either side") {
    const auto [before, after] = GENERATE(std::pair(10, 10), std::pair(9000, 5), std::pair(5000, 90'000));
    CHECK(verdictOf(steps(1, before) + steps(before + 1, before + after, "loss nan")) ==
          std::format("divergence, divergence at {}", before + 1));
}

TEST_CASE("what training survives, or does not depend on, is no divergence") {
    CHECK(verdictOf(steps(1, 9) + steps(10, 15, "loss nan") + steps(16, 30)) == "none");
    CHECK(verdictOf(steps(1, 9) + steps(10, 10, "loss inf")) == "none");
    CHECK(verdictOf(steps(1, 50, "aux_loss nan | loss 2.5 | val_loss nan | best_loss inf")) == "none");
    CHECK(verdictOf(steps(1, 12, "loss 2.5 | grad_norm nan")) == "none");
    CHECK(verdictOf(steps(1, 9) + steps(10, 10, "loss nan") + steps(10, 10, "loss nan") + steps(10, 10, "loss nan")) ==
          "none");
    CHECK(verdictOf(steps(1, 20, "loss nan") + "Segmentation fault (core dumped)\n" +
                    "Worker group FAILED. 3/3 attempts left; will restart worker group\n" + steps(1, 20)) == "none");
}

TEST_CASE("a gradient norm that stays NaN is a divergence, whatever the loss is printed as") {
    CHECK(verdictOf(steps(1, 5, "loss 2.5 | grad_norm 1.0") + steps(6, 9, "loss 0.0 | grad_norm nan")) ==
          "divergence, divergence at 6");
    CHECK(wordsOf(steps(1, 30, "loss 2.5 | grad_norm nan")).starts_with("The gradient norm was NaN from the start."));
}

TEST_CASE("a later phase that inherits the NaN is not where it began") {
    CHECK(verdictOf(steps(1, 5, "decoder_loss 1.5") + steps(6, 300) + steps(301, 900, "loss nan") +
                    steps(901, 2000, "decoder_loss nan")) == "divergence, divergence at 301");
}

TEST_CASE("the rank that diverged first is the suspect") {
    std::string log;
    for (int step = 1; step <= 20; ++step) {
        for (const int rank : {0, 1, 2})
            log +=
                std::format("[rank{}]: step {} loss {}\n", rank, step, step >= (rank == 1 ? 10 : 11) ? "nan" : "2.5");
    }
    const auto analysis = analyzeText(log);
    CHECK(lineOf(rootOf(*analysis)) == 29);
    CHECK(analysis->rootCause->suspects == std::vector{Rank{1}});
}

TEST_CASE("a divergence is the lead-up to an error, and outranks a stop") {
    const std::string diverged = steps(1, 9) + steps(10, 20, "loss nan");
    const std::string log = diverged + raised("RuntimeError: CUDA error: device-side assert triggered");
    CHECK(verdictOf(log) == "gpu-device-assert, divergence at 10");
    CHECK(wordsOf(log).starts_with("The loss became NaN at step 10"));

    const auto stopped = analyzeText(diverged + timeLimit("03T00:03:25"));
    CHECK(stopped->outcome == JobOutcome::stopped);
    CHECK(lineOf(rootOf(*stopped)) == 10);
    REQUIRE(stopped->candidates.size() == 2);
    CHECK(stopped->failures[stopped->candidates[1].failure].category == Category::killed);
}

TEST_CASE("memory that grew is told from one large step, and from a card that was full") {
    const int count = GENERATE(40, 16'000);
    const auto logWith = [count](const std::function<double(double)>& amount) {
        return steps(1, count, [&](int step) { return std::format("mem {:.2f}GiB", amount(1.0 * step / count)); }) +
               outOfMemory;
    };
    const std::string leak = logWith([](double share) { return 38 + 40 * share; });
    CHECK(verdictOf(leak) == "gpu-out-of-memory, memory-grew at 1");
    CHECK(wordsOf(leak).contains(count == 40 ? "by about 1 GiB a step" : "by about 2.56 MiB a step"));
    CHECK(
        wordsOf(logWith([](double share) { return share < 0.05 ? 9 : 40; })).starts_with("Memory was level at 40 GiB"));
    CHECK(wordsOf(logWith([](double) { return 77; })).starts_with("The card was nearly full"));
    CHECK(verdictOf(logWith([](double share) { return share < 1 ? 40 : 70; })) ==
          std::format("gpu-out-of-memory, memory-jumped at {}", count));
    CHECK(verdictOf(logWith([](double share) { return share < 0.5 ? 40 : 70; })) == "gpu-out-of-memory");
}

TEST_CASE("a silence is measured against the job's own pace") {
    const std::string end = timeLimit("04T12:20:00");
    const auto analysis = analyzeText(steps(1, 100) + end);
    CHECK(analysis->outcome == JobOutcome::hung);
    CHECK(rootOf(*analysis).category == Category::hang);
    CHECK(lineOf(rootOf(*analysis)) == 100);
    CHECK(analysis->rootCause->explanation.english().contains(
        "every 10 s. After step 100 it printed nothing for 36 hours"));

    const auto hangs = [](std::string log) { return verdictOf(std::move(log)).starts_with("hang"); };
    const std::string late = timeLimit("04T05:30:00");
    CHECK(hangs(steps(1, 10'000) + late));
    CHECK(hangs(steps(1, 100) + end + "ckpt.pt: 100%|####| 1.2G/1.2G [00:12<00:00, 101MB/s]\n"));
    // It paused as long before, far from the end.
    CHECK_FALSE(hangs(steps(1, 1000) + steps(1001, 9700, "loss 2.5", 3000) + late));
    CHECK_FALSE(hangs(steps(1, 100) + " 50%|##  | 5/10 [00:10<00:10,  2.00s/it]\n" + end));
    CHECK_FALSE(hangs(steps(1, 100) + "2025-03-04 12:10:00,000 INFO still evaluating\n" + end));
    CHECK_FALSE(hangs(steps(1, 100) + "2025-03-04 08:00:00,000 INFO exporting the model\n" + end));
    CHECK_FALSE(hangs(steps(1, 100) + replaced(std::string(50, '#'), "#", "a generated sentence\n") + end));
}

TEST_CASE("a silence of whole hours is a hang if the clocks agree, and else is told as a doubt") {
    const std::string log = steps(1, 100) + timeLimit("03T02:16:45");
    CHECK(verdictOf(log) == "killed, out-of-time at 100");
    CHECK(wordsOf(log).contains("are in different time zones, or the job hung there"));
    CHECK(wordsOf(log).ends_with("more time will not help."));
    CHECK(verdictOf(log + "2025-03-03 02:16:46,000 WARNING got SIGTERM\n") == "hang, silence at 100");
    CHECK(verdictOf(log + "2025-03-03 00:16:46,000 WARNING got SIGTERM\n").starts_with("killed"));
}

TEST_CASE("a NaN is found in any of many logs, and the first rank is the one with the earliest step") {
    const auto analyzeRanks = [](const std::function<int(int)>& onsetOf) {
        const ScratchFolder folder;
        for (int rank = 0; rank < 20; ++rank)
            folder.write(std::format("rank{}.log", rank),
                         steps(1, 60, [&](int step) { return step >= onsetOf(rank) ? "loss nan" : "loss 2.5"; }));
        return analyzePath(folder.path());
    };
    const auto alone = analyzeRanks([](int rank) { return rank == 17 ? 30 : 100; });
    CHECK(alone->files[rootOf(*alone).location.file].document().name() == "rank17.log");
    const auto first = analyzeRanks([](int rank) { return rank == 13 ? 30 : 31; });
    CHECK(lineOf(rootOf(*first)) == 30);
    CHECK(first->rootCause->rank == Rank{13});
    CHECK_FALSE(analyzeRanks([](int rank) { return rank == 13 || rank == 2 ? 30 : 31; })->rootCause->rank);
}

TEST_CASE("a NaN is found behind any amount of output that has no loss") {
    const std::string evaluation = steps(101, 110'000, "scoring across the held-out sets");
    CHECK(verdictOf(steps(1, 50) + steps(51, 100, "loss nan") + evaluation) == "divergence, divergence at 51");
    CHECK(verdictOf(steps(1, 50, "loss nan") + steps(51, 100) + evaluation) == "none");
}

TEST_CASE("a job that ran out of time is told how much it needs") {
    const std::string words = wordsOf(steps(1, 360) + timeLimit("03T01:00:05"));
    CHECK(words.starts_with("It got to step 360 of 20000."));
    CHECK(words.contains("takes about 56 hours, of which 55 hours were left"));

    std::string epochs;
    for (int step = 0; step < 30; ++step)
        epochs += std::format("2025-03-03 00:{:02}:00,000 INFO Epoch {}/12 [{}/10] loss 2.5\n", step, step / 10 + 1,
                              step % 10);
    CHECK(wordsOf(epochs + timeLimit("03T00:29:30")).contains("takes about 2 hours"));
    CHECK(verdictOf(replaced(steps(1, 9), "20000", "10") + timeLimit("03T00:01:35")) == "killed");
    // Without the number of epochs, the steps' total is not the job's.
    CHECK(verdictOf(replaced(epochs, "/12", "") + timeLimit("03T00:29:30")) == "killed");
}

TEST_CASE("memory that is printed without steps has leaked if it grew for long") {
    const auto logOf = [](int count) {
        std::string log;
        for (int line = 1; line <= count; ++line)
            log += std::format("Max. RSS: {:.3f} MiB\n", 2000 + 28'000.0 * line / count);
        return log + "slurmstepd: error: Detected 1 oom_kill event in StepId=7.0. Some of the step tasks have been OOM "
                     "Killed.\n";
    };
    CHECK(verdictOf(logOf(1000)).starts_with("host-out-of-memory, memory-grew"));
    CHECK(verdictOf(logOf(30)) == "host-out-of-memory");
}

TEST_CASE("a loss that is NaN from the second step is not blamed on a batch") {
    const auto analysis = analyzeText(steps(0, 0) + steps(1, 300, "loss nan"));
    CHECK(analysis->rootCause.value().advice.at(0).english().starts_with("It happened in the first steps"));
}
