#include "core/input/changes.h"
#include "core/input/job_split.h"
#include "core/input/jobs.h"
#include "core/input/log_name.h"
#include "core/input/watch.h"
#include "tests/core/input/documents.h"
#include "tests/core/input/packing/packing.h"
#include "tests/support/files.h"

#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>
#include <format>

using namespace culprit;
using Catch::Matchers::ContainsSubstring;
using test::Names;
using test::namesIn;
using test::open;

namespace {

Job folderOf(const Names& names) {
    const test::ScratchFolder folder;
    for (const std::string& name : names)
        folder.write(name, "step 1\n");
    return open({folder.path()});
}

bool isReadBesideALog(const std::string& name, const std::string& content) {
    const test::ScratchFolder folder;
    folder.write("job.log", "step 1\n");
    folder.write(name, content);
    return open({folder.path()}).documents.size() == 2;
}

const std::string crash = "Traceback (most recent call last):\n  File \"a.py\", line 1, in f\nKeyError: 'x'\n";
const std::string record = "{\"time\": \"2025-03-03T10:00:00Z\", \"message\": \"step 1\"}\n";
const std::string report = "No failure found\n  Report by Culprit\n";

} // namespace

TEST_CASE("source, settings, documents, data and reports are no logs") {
    const auto [name, content] = GENERATE(table<std::string, std::string>({
        {"README.md", crash},
        {"config.yaml", "batch: 8  # 16 gives CUDA out of memory\n"},
        {"src/log.py", "raise\n"},
        {"submit", "#!/bin/bash\n"},
        {"requirements.txt", "torch\n"},
        {"Makefile", "all:\n"},
        {"config.json", "{\n  \"lr\": 1\n}\n"},
        {"data/train.jsonl", "{\"message\": \"CUDA out of memory\"}\n"},
        {"data/chats.jsonl", record},
        {"eval/results.jsonl", "{\"task\": 0, \"error\": \"AssertionError\"}\n"},
        {"metrics.csv", "time,loss\n2025-03-03 10:00:00,2.5\n2025-03-03 10:00:01,2.5\n"},
        {"data/part1.txt", "Once upon a time\n"},
        {"culprit.log", report},
    }));
    CAPTURE(name);
    CHECK_FALSE(isReadBesideALog(name, content));
}

TEST_CASE("a file that may be a log is read") {
    const auto [name, content] = GENERATE(table<std::string, std::string>({
        {"output.txt", "step 1\n"},
        {"run1", "step 1\n"},
        {"run1.md", "step 1\n\nThe output (if any) is above this job summary.\n"},
        {"job.sh.o1234", "#!/bin/bash\n"},
        {"train.py.log", "step 1\n"},
        {"train.json", "step 1\n"},
        {"train.json", record},
        {"metrics.jsonl", "{\"step\": 1}\n" + crash},
        {"events.jsonl", "{\"event\": \"crash\"}\n"},
        {"eval/run.jsonl", record},
        {"export.csv", "time,message\n1740996000,step 1\n"},
        {"data/prepare.txt", crash},
        {"data/output.txt", "step 1\n"},
        {"results/run1.txt", "step 1\n"},
        {"run.yaml", "2025-03-03 10:00:00,123 step 1\n"},
        {"attempt_0/1/error.json", R"({"message": {"extraInfo": {"py_callstack": "Traceback"}}})"},
    }));
    CAPTURE(name, content);
    CHECK(isReadBesideALog(name, content));
}

TEST_CASE("what is passed over is counted in one note, and is read if it is named") {
    const test::ScratchFolder folder;
    const auto readme = folder.write("README.md", crash);
    folder.write("config.yaml", "lr: 1\n");
    CHECK_THROWS_WITH(open({folder.path()}), ContainsSubstring("(README.md, config.yaml); name a file"));
    folder.write("metrics.jsonl", "{\"step\": 1}\n");
    CHECK(namesIn(open({folder.path()})) == Names{"metrics.jsonl"});
    folder.write("job.log", "step 1\n");
    CHECK(englishOf(open({folder.path()}).warnings) ==
          Names{"3 files are no logs and were not read: README.md, config.yaml, metrics.jsonl"});
    CHECK(open({readme}).documents.size() == 1);
    CHECK(open({folder.path(), readme}).documents.size() == 2);

    folder.write("only/data/export.jsonl", record);
    CHECK(open({folder.path() / "only"}).documents.at(0)->format() == Format::records);

    const Job packed = open({folder.write("run.zip", test::zipOf({{"a.py", "raise\n"}, {"job.log", "step 1\n"}}))});
    CHECK(englishOf(packed.warnings) == Names{"1 file is no log and was not read: a.py"});
    CHECK(namesIn(open({folder.write("one.zip", test::zipOf({{"issue.md", crash}}))})) == Names{"issue.md"});
}

TEST_CASE("the parts of a rotated log come together, oldest first") {
    const Names order =
        GENERATE(Names{"train.log.10.gz", "train.log.2.gz", "train.log.1", "train.log", "train.log-notes"},
                 Names{"train.log-20250228.gz", "train.log-20250301", "train.log"},
                 Names{"a/0.log.20250303-100000.gz", "a/0.log.20250303-110000", "a/0.log"},
                 Names{"train.2025-03-03_10-00-00_123456.log", "train.log"}, Names{"syslog.2", "syslog.1", "syslog"},
                 Names{"log", "log.0", "log.1", "log.2"}, Names{"train.log.1", "train.log.2"},
                 Names{"syslog.2.gz", "syslog.1.gz", "syslog.0", "syslog"}, Names{"workerlog.0", "workerlog.1"});
    CHECK(namesIn(folderOf(order)) == order);
}

TEST_CASE("names say which logs are one series, and which have one writer") {
    CHECK(logNameOf("a/train.log.2.gz").series == "a/train.log");
    CHECK(logNameOf("train.log.2025-03-03").series == "train.log");
    const std::vector<std::string_view> ranks{"train.log.0", "train.log.1"};
    CHECK(logNamesOf(ranks)[1].series == "train.log.1");
    CHECK(logNamesOf(ranks)[0].writer != logNamesOf(ranks)[1].writer);

    for (const auto& [one, other] : {std::pair("job.out", "job.err"),
                                     {"job.log", "job.err.1"},
                                     {"3/stdout.log", "3/stderr.log"},
                                     {"out/7.txt", "err/7.txt"},
                                     {"output_7.txt", "error_7.txt"},
                                     {"job.o123", "job.e123"},
                                     {"12.pbs.OU", "12.pbs.ER"}})
        CHECK(logNameOf(one).writer == logNameOf(other).writer);
    for (const auto& [one, other] :
         {std::pair("3/stdout.log", "4/stderr.log"), {"job.o123", "job.e124"}, {"layout.log", "lay.err"}})
        CHECK(logNameOf(one).writer != logNameOf(other).writer);
}

TEST_CASE("of several jobs only the latest is read") {
    auto [earlier, latest] = GENERATE(table<Names, Names>({
        {{"slurm-999.out"}, {"slurm-1000.err", "slurm-1000.out", "train.log"}},
        {{"slurm-4182_2.out", "slurm-4100_11.out"}, {"slurm-4182_10.out"}},
        {{"slurm-4100.out", "4100/rank0.log"}, {"4182/rank0.log", "10000/eval.log", "slurm-4182.out"}},
        {{"train-4100.out"}, {"eval-4182-node1.out", "eval-4182-node2.out"}},
        {{"a_20250304_4100.out"}, {"a_20250303_4182.out"}},
        {{"train_4182_0.out", "train_4182_0.err"}, {"train_4182_1.out"}},
        {{"timing24838175.out"}, {"timing24838190.err", "timing24838190.out"}},
        {{"LSFJOB_4100/STDOUT"}, {"LSFJOB_4182/STDOUT"}},
        {{"4182[1].pbs.OU"}, {"4182[12].pbs.OU"}},
        {{"nohup.out", "slurm-4100.out"}, {"slurm-4182.out"}},
        {{"4100_a1b2c3d4/attempt_0/0/stderr.log"},
         {"4182_e5f6a7b8/attempt_0/0/stderr.log", "4182_x_y1z2w3/attempt_0/0/stderr.log"}},
        {{"multirun/2025-03-03/10-00-00/.submitit/77_0/77_0_0_log.err", "multirun/2025-03-03/10-00-00/0/a.log"},
         {"multirun/2025-03-03/10-00-00/.submitit/77_1/77_1_0_log.err", "multirun/2025-03-03/10-00-00/1/a.log"}},
        {{"4100.out"}, {"4182.err", "4182.out"}},
        {{"job.o4100", "job.o4182-1"}, {"job.e4182-2", "job.o4182-2"}},
        {{"4100.pbs01.OU"}, {"4182.pbs01.ER"}},
        {{"4100_0_log.out", "4182_0_0_log.out"}, {"4182_1_0_log.err", "4182_1_1_log.err"}},
        {{"2025-03-02/23-00-00/a.log"}, {"2025-03-03/09-59-59/a.log"}},
        {{"flux-fZemgA8Bzf.out"}, {"flux-f278oEf7zGf.err", "flux-f278oEf7zGf.out"}},
        {{"flux-\u0192ZemgA8Bzf.out"}, {"flux-\u0192uZZybuNNy.out"}},
        {{"train-418200.out"}, {"train-418300.out"}},
        {{"multirun/2025-03-03/10-00-00/0/a.log"}, {"multirun/2025-03-03/10-00-00/1/a.log"}},
        {{"run-20250302_100000-zz/files/output.log"}, {"run-20250303_100000-aa/files/output.log"}},
    }));
    CAPTURE(earlier);
    Names all = earlier;
    all.insert(all.end(), latest.begin(), latest.end());
    const Job job = folderOf(all);
    CHECK(namesIn(job) == latest);
    REQUIRE(job.warnings.size() == 1);
    CHECK_THAT(job.warnings[0].english(), ContainsSubstring(earlier[0]) && ContainsSubstring("culprit-cli group"));
}

TEST_CASE("ranks, nodes, pids and attempts are one job") {
    const Names names = GENERATE(
        Names{"slurm-4182-node1.out", "slurm-4182-node2.out", "slurm-4182.0.out"}, Names{"job-0.out", "job-1.out"},
        Names{"rank_1023.out", "rank_1024.out"}, Names{"a-0.out", "a-1023.out", "a-1024.out"},
        Names{"node-1001.out", "node-1002.out"}, Names{"nccl.n1.41234.log", "nccl.n1.41235.log"},
        Names{"worker-ab12-01000000-41234.out", "worker-cd34-01000000-41235.out"},
        Names{"a_20250303_100000.out", "b_20250303_100001.out"}, Names{"size-1024.out", "size-2048.out"},
        Names{"gemm_4096.out", "gemm_8192.out", "gemm_10000.out"}, Names{"a_4182.out", "a_4182_0.out", "a_4182_1.out"},
        Names{"none_a1b2c3d4/attempt_0/0/stderr.log", "none_e5f6a7b8/attempt_0/0/stderr.log"},
        Names{"attempt_0/0/stderr.log", "attempt_1/0/stderr.log"}, Names{"eval_10000.out", "slurm-4182.out"},
        Names{"flux-finetune2.out", "flux-fp8train.out"}, Names{"eval_5000.out", "eval_5100.out"});
    CHECK(namesIn(folderOf(names)) == names);
}

TEST_CASE("runs that were launched together are told apart by their arguments") {
    const auto jobsOf = [](bool ofHydra, const std::string& first, const std::string& second,
                           const std::string& log = "step 1\n") {
        const test::ScratchFolder folder;
        for (const auto& [seconds, record] : {std::pair("00", first), std::pair("04", second)}) {
            const std::string run = ofHydra ? std::format("2025-03-03/10-00-{}/", seconds)
                                            : std::format("run-20250303_1000{}-ab/files/", seconds);
            folder.write(run + "output.log", record == first ? "step 1\n" : log);
            folder.write(run + (ofHydra ? ".hydra/overrides.yaml" : "wandb-metadata.json"), record);
        }
        return openJobs(std::array{folder.path()}, Split::automatic, {});
    };
    const auto wandb = [](const char* arguments) {
        return std::format(R"({{"args": [{}], "program": "/w/a.py"}})", arguments);
    };
    const Jobs sweep = jobsOf(true, "- lr=0.1\n", "- lr=0.2\n");
    CHECK(sweep.all.size() == 2);
    CHECK(sweep.warnings.empty());
    CHECK(jobsOf(false, wandb(R"("--lr", "1")"), wandb(R"("--lr", "2")")).all.size() == 2);
    CHECK(jobsOf(false, wandb(R"("--use_gpu", "--per_device_train_batch_size=8")"),
                 wandb(R"("--use_gpu", "--per_device_train_batch_size=4")"))
              .all.size() == 2);
    CHECK(jobsOf(true, "- lora_alpha=8\n- seed=0\n", "- lora_alpha=8\n- seed=1\n").all.size() == 2);

    CHECK(jobsOf(true, "- rank=0\n- seed=42\n", "- rank=1\n- seed=43\n").all.size() == 1);
    CHECK(jobsOf(true, "- lr=1\n- name=at_1000\n", "- lr=1\n- name=at_1004\n- hydra.job.name=ddp_1\n").all.size() == 1);
    CHECK(jobsOf(true, "- seed=0\n", "- seed=1\n", "RuntimeError: Connection closed by peer\n").all.size() == 1);
    CHECK(jobsOf(false, wandb(R"("--shard_id", "0", "--data", "a0")"), wandb(R"("--shard_id", "1", "--data", "a1")"))
              .all.size() == 1);
    CHECK(jobsOf(true, "- lr=0.1\n", "- lr=0.1\r\n").all.size() == 1);
    CHECK(jobsOf(true, "[]\n", "- +local_rank=1\n").all.size() == 1);
    CHECK(jobsOf(true, "- seed=0\n", "- seed=1\n", "[rank1]: step 1\n").all.size() == 1);
    CHECK(jobsOf(false, wandb(R"("--local-rank=0", "--gpu", "0")"), wandb(R"("--local-rank=1", "--gpu", "1")"))
              .all.size() == 1);
    CHECK(jobsOf(false, wandb(R"("--lr", "1")"), R"({"args": ["--lr", )").all.size() == 1);
}

TEST_CASE("what the logs say joins and parts jobs") {
    using Logs = std::vector<std::pair<std::string_view, std::string>>;
    const auto jobsIn = [](const Logs& logs) {
        std::vector<std::string_view> names;
        std::ranges::transform(logs, std::back_inserter(names), &Logs::value_type::first);
        std::string text;
        for (const input::FilesOfJob& job :
             input::splitIntoJobs(names, [&](std::size_t index) { return logs[index].second; }))
            text += job.id + ':' + std::to_string(job.files.size()) + ' ';
        return text;
    };
    CHECK(
        jobsIn({{"a.err", "slurmstepd: error: *** JOB 9 ON n1 CANCELLED"}, {"a.out", ""}, {"b.out", "Job ID: 7\n"}}) ==
        "7:1 9:2 ");
    CHECK(jobsIn({{"a_4182_0.out", "[rank0]: step"}, {"a_4182_1.out", "[rank1]: step"}}) == "4182:2 ");
    CHECK(jobsIn({{"slurm-4182_3.out", "SLURM_JOB_ID=4190"}, {"train.log", "SLURM_JOB_ID=4190"}}) == "4182_3:2 ");
    CHECK(jobsIn({{"slurm-1.out", "wandb: Run data is saved locally in /w/wandb/run-20250303_100000-ab\n"},
                  {"slurm-2.out", ""},
                  {"wandb/run-20250303_100000-ab/files/output.log", ""}}) == "1:2 2:1 ");
    CHECK(jobsIn({{"none_a1b2c3d4/attempt_0/0/stderr.log", "2025-03-04 10:00:00 start"},
                  {"none_e5f6a7b8/attempt_0/0/stderr.log", "2025-03-03 10:00:00 start"},
                  {"none_f5f6a7b8/attempt_0/0/stderr.log", "2025-03-03 10:00:40 start"}}) ==
          "none_e5f6a7b8:2 none_a1b2c3d4:1 ");

    const auto runsWith = [&](const std::string& first, const std::string& second) {
        return jobsIn({{"2025-03-03/09-59-59/a.log", first}, {"2025-03-03/10-00-01/a.log", second}});
    };
    CHECK(runsWith("[rank0]: step", "[rank1]: step") == "2025-03-03/09-59-59:2 ");
    CHECK(runsWith("step 1", crash) == "2025-03-03/09-59-59:2 ");
    CHECK(runsWith("[rank1]: lr 0.1", "[rank1]: lr 0.2") == "2025-03-03/09-59-59:1 2025-03-03/10-00-01:1 ");
}

TEST_CASE("the times of files show ids that wrapped, and whose a shared log is") {
    const auto jobsIn = [](const std::vector<std::string_view>& names, const std::vector<std::int64_t>& written) {
        std::string text;
        for (const input::FilesOfJob& job : input::splitIntoJobs(names, [](std::size_t) { return ""; }, written))
            text += job.id + ':' + std::to_string(job.files.size()) + ' ';
        return text;
    };
    const std::vector<std::string_view> wrapped{"slurm-1004.out", "slurm-67043000.out", "slurm-67043300.out"};
    CHECK(jobsIn(wrapped, {90'000, 1000, 2000}) == "67043000:1 67043300:1 1004:1 ");
    CHECK(jobsIn(wrapped, {1003, 1000, 1001}) == "1004:1 67043000:1 67043300:1 ");
    const std::vector<std::string_view> shared{"slurm-7.out", "slurm-8.out", "train.log"};
    CHECK(jobsIn(shared, {1000, 9000, 990}) == "7:2 8:1 ");
    CHECK(jobsIn(shared, {1000, 9000, 8000}) == "7:1 8:2 ");
    CHECK(jobsIn(shared, {90'000, 99'000, 990}) == "train.log:1 7:1 8:1 ");
    CHECK(jobsIn(shared, {1000, 1001, 1000}) == "7:1 8:2 ");
}

TEST_CASE("a change to any one of thousands of files is noticed within a few looks") {
    const test::ScratchFolder folder;
    std::vector<std::filesystem::path> files;
    files.reserve(2500);
    for (int rank = 0; rank < 2500; ++rank)
        files.push_back(folder.write("rank" + std::to_string(rank), ""));
    input::Changes changes(files);
    CHECK(changes.any());
    CHECK_FALSE(changes.any());
    folder.write("rank0", "step 1\n");
    CHECK((changes.any() || changes.any()));
    CHECK_FALSE(changes.any());
}

TEST_CASE("named and followed files of two jobs are not joined either") {
    const test::ScratchFolder folder;
    const auto first = folder.write("slurm-4100.out", "step 1\n");
    Watch watch({folder.path()});
    CHECK(namesIn(watch.look({})) == Names{"slurm-4100.out"});
    const auto second = folder.write("slurm-4182.out", "step 1\n");
    CHECK(namesIn(watch.look({})) == Names{"slurm-4182.out"});
    CHECK(namesIn(open({second, first})) == Names{second});
}
