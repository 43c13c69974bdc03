#include "probes/capture/capture.h"
#include "probes/rerun/rerun.h"
#include "probes/runner/child.h"
#include "tests/support/analysis.h"
#include "tests/support/files.h"

#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

using namespace culprit;
using namespace culprit::test;
using namespace std::chrono_literals;
using Catch::Matchers::ContainsSubstring;

namespace {

/// It answers as NCCL's status service does, on a port of its own.
constexpr auto rankProgram = R"(
import os, socket, sys, time
if len(sys.argv) == 1:
    server = socket.create_server(("127.0.0.1", 0))
    server.set_inheritable(True)
    os.environ["NCCL_RAS_ADDR"] = "127.0.0.1:%d" % server.getsockname()[1]
    os.execv(sys.executable, [sys.executable, __file__, str(server.fileno())])
server = socket.socket(fileno=int(sys.argv[1]))
print("ready", flush=True)
while True:
    with server.accept()[0] as client:
        client.recv(100)
        client.sendall(b"Job summary\n===========\nGPUs per process\n")
)";

/// Stands in for py-spy: every process is in `fetch`.
constexpr auto fakeSpy = R"(#!/bin/sh
for pid; do :; done
printf 'Process %s: python\nThread %s (idle): "MainThread"\n    fetch (data.py:8)\n    <module> (train.py:9)\n' $pid $pid
case "$*" in *--locals*) echo '        token: "secret"' ;; esac
)";

struct RunningRank {
    RunningRank() : child({"python3", folder.write("rank.py", rankProgram).string()}, {"RANK=3"}) {
        while (!child.exit() && !child.read(50ms).standard.contains("ready")) {
        }
    }

    probe::Capture request(std::string_view spy) const {
        const std::filesystem::path path = folder.write("py-spy", spy);
        std::filesystem::permissions(path, std::filesystem::perms::owner_all);
        return {.pids = {child.pid()}, .folder = folder.path() / "stacks", .interval = 0s, .pySpy = path};
    }

    ScratchFolder folder;
    probe::Child child;
};

} // namespace

TEST_CASE("a capture keeps two samples of each rank and NCCL's report, and leaves the process running") {
    const RunningRank rank;
    const probe::Capture request = rank.request(fakeSpy);
    CHECK(probe::capture(request).processes == 1);
    CHECK(!rank.child.exit());
    CHECK(!readFile(request.folder / "rank3.txt").contains("secret"));
    CHECK(readFile(request.folder / "nccl-ras.txt").starts_with("Job summary"));
    const auto analysis = analyzePath(request.folder);
    CHECK(analysis->rootCause.value().explanation.english().starts_with(
        "Rank 3 is stuck in `fetch` (data.py:8). Nothing moved"));
    CHECK_THROWS_WITH(probe::capture(request), ContainsSubstring("not overwritten"));
}

TEST_CASE("a capture says what to do if py-spy is missing or may not attach") {
    const RunningRank rank;
    probe::Capture request = rank.request("#!/bin/sh\necho 'Permission Denied: Try running again' >&2; exit 1\n");
    CHECK_THROWS_WITH(probe::capture(request), ContainsSubstring("PR_SET_PTRACER"));
    request.pySpy += "-absent";
    CHECK_THROWS_WITH(probe::capture(request), ContainsSubstring("pip install py-spy"));
    request.launcher = {"sh", "-c", "echo no route >&2"};
    CHECK_THROWS_WITH(probe::capture(request), "No node answered. no route");
    request.job = "12; ls";
    CHECK_THROWS_WITH(probe::capture(request), ContainsSubstring("not the id of a Slurm job"));
    CHECK(!std::filesystem::exists(request.folder));
}

TEST_CASE("a capture of a Slurm job asks for all its nodes") {
    const ScratchFolder folder;
    for (const auto& [name, script] : {std::pair("squeue", "echo 77,3,RUNNING"), std::pair("srun", "echo $* >&2")})
        std::filesystem::permissions(folder.write(name, std::string("#!/bin/sh\n") + script),
                                     std::filesystem::perms::owner_all);
    CHECK_THROWS_WITH(
        probe::capture({.job = "70_7", .launcher = {folder.path() / "srun"}, .folder = folder.path() / "stacks"}),
        ContainsSubstring("--jobid=77 --nodes=3 --ntasks=3 --ntasks-per-node=1 --overlap"));
}

TEST_CASE("a launcher and a rank's helpers are no ranks, whatever they inherit") {
    std::string output;
    const auto add = [&](int pid, int parent, int rank, std::string_view frame) {
        for (const std::string& line : {std::format("process {} {}", parent, rank), std::string("sample 1"),
                                        std::format("stack Process {}: python", pid),
                                        std::string("stack Thread 1 (idle)"), std::format("stack     {}", frame)})
            output += std::format("0: @culprit ../n1 {} {}\n", pid, line);
    };
    add(10, 1, 0, "_invoke_run (torch/distributed/elastic/agent/server/api.py:923)");
    add(11, 10, 0, "main (train.py:1)");
    add(12, 10, 1, "main (train.py:1)");
    add(13, 12, 1, "upload (logger.py:1)");
    const ScratchFolder folder;
    CHECK(probe::saveCapture(output, folder.path()).processes == 3);
    CHECK(readFile(folder.path() / "rank0.txt").contains("Process 11"));
    CHECK(readFile(folder.path() / "rank1.txt").contains("Process 12"));
    CHECK(std::filesystem::exists(folder.path() / ".._n1-10.txt"));
}

TEST_CASE("a rerun of a collective's timeout records the collectives, and reads the dumps") {
    const ScratchFolder folder;
    const std::filesystem::path job = sourcePath("tests/hangs/cases/h01");
    probe::Rerun rerun{
        .command = {"sh", "-c",
                    R"(for n in 0 1 2 3; do cp "$0/traces/nccl_trace_rank_$n" "$TORCH_FR_DUMP_TEMP_FILE$n"; done
                                      cat "$0/train.log"; exit 1)",
                    job.string()},
        .logged = analyzePath(job / "train.log"),
        .catalogue = loadRules().catalogue,
        .keep = folder.path() / "again.log"};
    rerun.switches = probe::switchesFor(rerun.logged.get(), false);
    CHECK(std::ranges::contains(rerun.switches, "TORCH_FR_BUFFER_SIZE", &probe::Switch::name));
    const probe::RerunResult result = probe::run(rerun);
    CHECK(rootOf(*result.analysis).title.english() == "Rank 2 keeps the others waiting");
    CHECK(result.result.outcome == probe::Outcome::reproduced);
}
