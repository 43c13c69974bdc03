#include "core/base/text.h"
#include "core/explore/call_tree.h"
#include "core/explore/job_picture.h"
#include "core/hangs/hang.h"
#include "core/hangs/silence.h"
#include "tests/core/hangs/dumps.h"

#include <catch2/catch_test_macros.hpp>

using namespace culprit;
using namespace culprit::test;
using namespace std::chrono_literals;

namespace {

std::shared_ptr<const Analysis> analyzeDumps(const std::vector<std::vector<Call>>& ranks,
                                             const std::map<std::string, std::string>& groups = {}) {
    const ScratchFolder folder;
    for (std::size_t rank = 0; rank < ranks.size(); ++rank)
        folder.write(std::format("dump_{}", rank), flightDump(ranks[rank], groups));
    return analyzePath(folder.path());
}

std::string timeoutOf(int rank, int sequence, std::string_view operation, int position = -1) {
    return std::format(
        "[rank{}]:[E922 03:32:06.116004605 ProcessGroupNCCL.cpp:607] [Rank {}] Watchdog caught collective "
        "operation timeout: WorkNCCL(SeqNum={}, OpType={}, NumelIn=1, NumelOut=1, Timeout(ms)=600000) ran "
        "for 600047 milliseconds before timing out.\n",
        rank, position < 0 ? rank : position, sequence, operation);
}

std::string sampleOf(int rank, std::string_view frames, std::string_view variables) {
    return std::format("Sample of rank {} on n1, parent 1, variables {}\nProcess {}: python train.py\n"
                       "Thread {} (idle): \"MainThread\"\n{}    <module> (train.py:9)\n",
                       rank, variables, 100 + rank, 100 + rank, frames);
}

constexpr auto inBarrier = "    barrier (torch/distributed/distributed_c10d.py:5356)\n";

std::string rasReport(std::string_view findings) {
    return "Job summary\n===========\n\n  Nodes  Processes         GPUs  Processes     GPUs\n"
           "(total)   per node  per process    (total)  (total)\n      1          8            1          8        "
           "8\n\n"
           "Group     Comms     Nodes     Ranks     Ranks     Ranks    Status  Errors\n"
           "    0         1         1         8         8         8   RUNNING  MISMATCH\n\n" +
           std::string(findings);
}

} // namespace

TEST_CASE("planted hangs get their labelled ranks and function") {
    const std::string labels = readFile(sourcePath("tests/hangs/cases/labels.jsonl"));
    for (const std::string_view row : split(trim(labels), '\n')) {
        const auto label = nlohmann::json::parse(row);
        INFO(row);
        const auto analysis = analyzePath(sourcePath("tests/hangs/cases/" + label["file"].get<std::string>()));
        REQUIRE(analysis->rootCause.has_value() == !label["category"].empty());
        if (!analysis->rootCause)
            continue;
        CHECK(suspectsOf(*analysis) == label["suspects"].get<std::vector<int>>());
        CHECK(analysis->rootCause->ownFrame.value().function == label["function"].get<std::string>());
        CHECK(analysis->rootCause->advice.size() <= 3);
    }
}

TEST_CASE("the verdict follows the waits across groups, and the stuck rank's stack comes first") {
    const auto analysis = analyzePath(sourcePath("tests/hangs/cases/h06"));
    CHECK(analysis->outcome == JobOutcome::hung);
    CHECK(analysis->rootCause->explanation.english().ends_with(
        "Ranks 1 and 2 wait for rank 3 in all-reduce 17. Rank 0 waits for rank 2 in all-reduce 17."));
    const explore::CallTree tree = explore::mergeAllStacks(*analysis, explore::Direction::bottomUp);
    CHECK(tree.oddRanks == std::vector{Rank{3}});
    CHECK(analysis->frames[tree.nodes[tree.roots[0]].frame].brief == "lookup_cache");
}

TEST_CASE("every tool's stacks show the same function without a log") {
    for (const auto& folder : std::filesystem::directory_iterator(sourcePath("tests/hangs/stacks"))) {
        INFO(folder.path());
        const auto analysis = analyzePath(folder.path());
        REQUIRE(analysis->rootCause);
        CHECK(analysis->rootCause->ownFrame.value().function == "save_checkpoint");
        CHECK(analysis->rootCause->confidence == Confidence::low);
        CHECK(analysis->hang->rows.size() == 2);
    }
}

TEST_CASE("stacks are read in a log too, unless work follows them") {
    std::string log = "[rank0]: step 1 loss 0.9\n";
    for (int rank = 0; rank < 3; ++rank)
        log += std::format(
            "[rank{0}]: Timeout (0:05:00)!\n[rank{0}]: Thread 0x00007f3c (most recent call first):\n"
            "[rank{0}]:   File \"{1}\", line 8 in {2}\n[rank{0}]:   File \"train.py\", line 9 in <module>\n",
            rank, rank == 1 ? "data.py" : "/env/torch/distributed/distributed_c10d.py", rank == 1 ? "read" : "barrier");
    CHECK(suspectsOf(*analyzeText(log)) == std::vector{1});
    for (int step = 2; step < 30; ++step)
        log += std::format("[rank0]: step {} loss 0.5\n", step);
    CHECK(!analyzeText(log)->rootCause);
}

TEST_CASE("two samples tell stuck from slow and from working") {
    const auto judge = [](std::string_view later, std::string_view variables) {
        const ScratchFolder folder;
        folder.write("rank0.txt", sampleOf(0, "    save (io.py:3)\n", "1") + sampleOf(0, later, variables));
        for (const int rank : {1, 2})
            folder.write(std::format("rank{}.txt", rank),
                         sampleOf(rank, inBarrier, "1") + sampleOf(rank, inBarrier, variables));
        return analyzePath(folder.path());
    };
    CHECK(rootOf(*judge("    save (io.py:3)\n", "1")).title.english() == "Rank 0 is stuck");
    CHECK(rootOf(*judge("    upload (io.py:30)\n", "1")).title.english() == "Rank 0 keeps the others waiting");
    CHECK(!judge("    save (io.py:3)\n", "2")->rootCause);
}

TEST_CASE("a verdict that rests on an assumption says so, and is not confident") {
    const auto judge = [](std::string_view others, const std::string& log) {
        const ScratchFolder folder;
        folder.write("job.log", log);
        for (const int rank : {0, 1, 2}) {
            const std::string sample = sampleOf(rank, rank == 0 ? "    save (io.py:3)\n" : others, "1");
            folder.write(std::format("rank{}.txt", rank), sample + sample);
        }
        return analyzePath(folder.path())->rootCause.value();
    };
    const std::string quick = "2025-03-03 10:00:00 INFO step 1\n2025-03-03 10:00:01 INFO step 2\n";
    const std::string slow = "2025-03-03 10:00:00 INFO step 1\n2025-03-03 10:00:40 INFO step 2\n";
    CHECK(judge(inBarrier, quick).confidence == Confidence::high);
    CHECK(judge(inBarrier, slow).confidence == Confidence::medium);
    CHECK(judge(inBarrier, slow).explanation.english().contains("the job may only be slow"));
    const RootCause guess = judge("    step (train.py:5)\n", quick);
    CHECK(guess.confidence == Confidence::medium);
    CHECK(guess.explanation.english().contains("they are the ones that are stuck"));
}

TEST_CASE("one rank that waits is not the stuck one") {
    const ScratchFolder folder;
    CHECK(
        !analyzePath(folder.write("rank0.txt", sampleOf(0, inBarrier, "1") + sampleOf(0, inBarrier, "1")))->rootCause);
}

TEST_CASE("the watchdog's lines show a mismatch, a rank that is behind, and a silent one") {
    CHECK(suspectsOf(*analyzeText(timeoutOf(1, 3, "BROADCAST") + timeoutOf(0, 3, "ALLREDUCE") +
                                  timeoutOf(2, 3, "BROADCAST"))) == std::vector{0});
    const std::string waiting = timeoutOf(1, 7, "ALLREDUCE") + timeoutOf(2, 7, "ALLREDUCE");
    const auto behind = analyzeText(
        waiting +
        "[rank0]:[E922 03:32:07.1 ProcessGroupNCCL.cpp:1987] [PG ID 0 PG GUID 0(default_pg) Rank 0] Received a "
        "dump signal due to a collective timeout from  rank 1 and we will try our best to dump the debug info. "
        "Last enqueued NCCL work: 6, last completed NCCL work: 6.\n");
    CHECK(suspectsOf(*behind) == std::vector{0});
    CHECK(rootOf(*behind).category == Category::hang);

    const explore::JobPicture picture = explore::pictureOf(*analyzeText(waiting));
    REQUIRE(picture.lanes.size() == 3);
    CHECK(picture.lanes[0].silent);
    CHECK(picture.to - picture.from >= 600'000);
}

TEST_CASE("timeouts in different groups are not set against each other") {
    const auto analysis = analyzeText(timeoutOf(0, 3, "BROADCAST") + timeoutOf(1, 3, "BROADCAST") +
                                      timeoutOf(2, 3, "ALLREDUCE", 0) + timeoutOf(3, 9, "ALLREDUCE", 1));
    CHECK(suspectsOf(*analysis).empty());
}

TEST_CASE("NCCL's dumps lead through a receive to the rank that waits for nobody") {
    const auto analysis =
        analyzeDumps({{{5, "scheduled", "recv 0<-1", 8, "pipe"}}, {}, {{9, "scheduled", "all_reduce", 8, "tp"}}},
                     {{"pipe", "[0, 2]"}, {"tp", "[1, 2]"}});
    CHECK(suspectsOf(*analysis) == std::vector{1});
    CHECK(analysis->rootCause->explanation.english().contains("Rank 0 waits for rank 2 in recv"));
}

TEST_CASE("a rank that has not finished what its peers have is the suspect") {
    const std::vector<Call> ahead{{12, "scheduled"}};
    const auto analysis =
        analyzeDumps({ahead, {{10, "scheduled"}, {11, "scheduled"}, {12, "scheduled"}}, ahead}, {{"0", "[0, 1, 2]"}});
    CHECK(suspectsOf(*analysis) == std::vector{1});
    CHECK(rootOf(*analysis).rule == "hang-stalled");
}

TEST_CASE("dumps of a working job are no hang") {
    CHECK(!analyzeDumps({{{1}, {2, "started"}}, {{1}, {2}, {3}, {4, "started"}}, {{1}, {2}, {3}}})->rootCause);
    CHECK(!analyzeDumps({{{1}, {2, "started"}}, {{1}, {2, "started"}}})->rootCause);
    CHECK(!analyzeDumps({{{1, "completed", "all_to_all", 7}}, {{1, "completed", "all_to_all", 9}}})->rootCause);
}

TEST_CASE("an error outranks the dumps, and a dump of an earlier run is left out") {
    const ScratchFolder folder;
    folder.write("dump_0", flightDump({{1}, {2, "started"}}, {}));
    folder.write("dump_1", flightDump({{1}, {2, "started"}}, {}));
    folder.write("dump_2", flightDump({{1, "completed", "broadcast"}}, {}, 1'700'000'000));
    const auto stale = analyzePath(folder.path());
    CHECK(rootOf(*stale).rule == "hang-absent");
    CHECK(stale->warnings.at(0).english().contains("earlier run"));
    folder.write("train.log", "[rank2]: torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB\n" +
                                  timeoutOf(0, 2, "ALLREDUCE"));
    CHECK(rootOf(*analyzePath(folder.path())).category == Category::gpuOutOfMemory);
}

TEST_CASE("equal ranks share a row") {
    std::vector<std::vector<Call>> ranks(300, {{1}, {2, "started"}});
    ranks[77] = {{1}};
    const auto analysis = analyzeDumps(ranks);
    const Hang& hang = *analysis->hang;
    REQUIRE(hang.rows.size() == 2);
    CHECK(hang.rows[0].cells.back().mark == Hang::Mark::missing);
    CHECK(hang.rows[1].name.english() == "Ranks 0-76 and 78-299");
    CHECK(hang.rows[1].waitsFor == std::vector{Rank{77}});
}

TEST_CASE("NCCL's status report shows a hang only if it lasts, or a rank is lost") {
    const std::string behind =
        rasReport("#0-0 (27a079b828ff1a75) MISMATCH\n"
                  "  Communicator ranks have different AllReduce operation counts\n"
                  "  7 ranks have launched up to operation 6650\n"
                  "  Rank 2 has launched up to operation 6649 -- GPU 2 managed by process 74 on node n1\n");
    const ScratchFolder folder;
    CHECK(!analyzePath(folder.write("once.txt", behind))->rootCause);
    CHECK(suspectsOf(*analyzePath(folder.write("twice.txt", behind + behind))) == std::vector{2});
    CHECK(suspectsOf(*analyzePath(folder.write("lost.txt", rasReport("#0-0 (cf264af53edbe986) INCOMPLETE\n"
                                                                     "  Missing communicator data from 1 rank\n"
                                                                     "  The missing rank: 5\n")))) == std::vector{5});
    const auto lost = analyzePath(folder.write("ras.json", R"({"nccl_version": "2.28.7", "communicators": [{"ranks": [
        {"rank": 0, "host": "n1", "pid": 7, "collective_counts": {"AllReduce": 5}}],
        "missing_ranks": [{"rank": 1, "host": "n2", "pid": 8, "status": {"unresponsive": true}}]}]})"));
    CHECK(suspectsOf(*lost) == std::vector{1});
    CHECK(lost->rootCause->host == "n2");
}

TEST_CASE("a silence is told once, and measured against the job's own pauses") {
    hangs::SilenceWatch watch;
    auto now = hangs::SilenceWatch::Clock::time_point();
    for (int step = 0; step < 5; ++step)
        CHECK(watch.look(now += 20s, true, 0ms).empty());
    CHECK(watch.look(now + 100s, false, 0ms).empty());
    CHECK(watch.look(now + 240s, false, 0ms).english().starts_with("The job has printed nothing for 4 min"));
    CHECK(watch.look(now + 900s, false, 0ms).empty());

    hangs::SilenceWatch late;
    CHECK(late.look(now, true, 2s).empty());
    CHECK(!late.look(now + 31s, false, 2s).empty());
}

TEST_CASE("in a mismatch each rank waits in its own call") {
    const auto analysis =
        analyzeText(timeoutOf(1, 3, "BROADCAST") + timeoutOf(2, 3, "BROADCAST") + timeoutOf(0, 3, "ALLREDUCE"));
    REQUIRE(analysis->hang->rows.size() == 2);
    CHECK(analysis->hang->rows[1].state.english() == "Waiting in broadcast 3");
}
