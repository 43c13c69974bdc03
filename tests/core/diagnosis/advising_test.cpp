#include "core/base/facts.h"
#include "core/base/text.h"
#include "core/model/telling_stack.h"
#include "core/report/report.h"
#include "tests/support/analysis.h"

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

using namespace culprit;
using namespace culprit::test;
using Strings = std::vector<std::string>;

namespace {

std::string traceback(const std::string& file, const std::string& function, const std::string& message) {
    return "Traceback (most recent call last):\n  File \"" + file + "\", line 7, in " + function + "\n    run()\n" +
           message + "\n";
}

bool holds(const std::string& log, std::string_view word) {
    return std::ranges::contains(analyzeText(log)->rootCause.value().context, word);
}

/// What a rule with these steps says about the log, which has to hold "no seats".
Strings stepsFor(const std::string& steps, std::string log) {
    const LoadedRules rules = loadRuleText("own.toml", R"(format = 1
[[rule]]
id = "seats"
title = "No seats"
explanation = "None."
category = "program-error"
patterns = ['no seats']
values = ['no seats for (?P<count>\d+)']
matches = ["no seats"]
advice = [)" + steps + "]");
    CAPTURE(englishOf(rules.problems));
    REQUIRE(rules.problems.empty());
    return englishOf(analyze({{openText("job.log", std::move(log))}}, *rules.catalogue)->rootCause.value().advice);
}

std::string factIn(const std::string& text, std::string_view key) {
    return factOf(analyzeText(text)->environment.facts, key);
}

} // namespace

TEST_CASE("the vendor is NVIDIA unless the log shows another, and the failure outweighs the rest of the log") {
    const std::string cuda =
        traceback("a.py", "f", "RuntimeError: CUDA error: an illegal memory access was encountered");
    const std::string hip = traceback("a.py", "f", "RuntimeError: HIP error: invalid device function");
    CHECK(holds(traceback("a.py", "f", "KeyError: 1"), "nvidia"));
    CHECK(holds(hip, "amd"));
    CHECK_FALSE(holds(hip, "nvidia"));
    CHECK(holds("ROCM used to build PyTorch: N/A\nMIOpen runtime version: N/A\n" + cuda, "nvidia"));
    CHECK(analyzeText(hip)->probes.empty());
    CHECK_FALSE(analyzeText(cuda)->probes.empty());
}

TEST_CASE("the workload, the platform and the generation come from the stack and the log") {
    const auto [log, word] = GENERATE(table<std::string, std::string>({
        {traceback("/env/site-packages/vllm/worker.py", "run", "KeyError: 1"), "serving"},
        {traceback("main.py", "backward", "KeyError: 1"), "training"},
        {traceback("main.py", "from_pretrained", "KeyError: 1"), "loading"},
        {traceback(R"(C:\Users\a\ComfyUI\comfy\model.py)", "f", "KeyError: 1"), "generation"},
        {traceback(R"(D:\env\Lib\site-packages\x.py)", "f", "KeyError: 1"), "windows"},
        {"GPU 0: Tesla T4\n" + traceback("a.py", "f", "KeyError: 1"), "turing"},
        {"n1:7:7 [0] NCCL INFO Using network IB\n" + traceback("a.py", "f", "KeyError: 1"), "nccl-debug"},
    }));
    CAPTURE(log, word);
    CHECK(holds(log, word));
    CHECK_FALSE(holds(traceback("a.py", "f", "KeyError: 1"), word));
}

TEST_CASE("a step is given only if its conditions hold, and at most three are") {
    const std::string steps =
        R"({ if = ["amd|apple"], text = "Ask {gpu_tool}." }, { unless = ["count"], text = "How many?" },
        { when = "count > 8", text = "{count} is many." }, "Rank {rank}.", "One.", "Two.", "Three.")";
    CHECK(stepsFor(steps, "RuntimeError: no seats\n") == Strings{"How many?", "One.", "Two."});
    CHECK(stepsFor(steps, "loaded /opt/rocm/lib\n[rank2]: RuntimeError: no seats for 9\n") ==
          Strings{"Ask rocm-smi.", "9 is many.", "Rank 2."});
}

TEST_CASE("an unknown error's advice is the fix that it states, and not its plea for a report") {
    const auto adviceOn = [](const std::string& message) {
        return analyzeText(traceback("a.py", "f", message))->rootCause.value().advice.at(0).english();
    };
    CHECK(adviceOn("ValueError: no licence. Please set FOO_KEY to a key of v2.1 or later. Bye.") ==
          "The message names a fix: “Please set FOO_KEY to a key of v2.1 or later”");
    CHECK_FALSE(adviceOn("ValueError: no licence. Please report this to the authors.").contains("names a fix"));
}

TEST_CASE("the own frame is the innermost outside libraries, with its line of code") {
    const std::string prefix = GENERATE("", "[rank1]: ", "2025-01-01 10:00:00,100 ERROR ");
    std::string log;
    for (const char* line : {"Traceback (most recent call last):", R"(  File "/w/train.py", line 40, in main)",
                             "    step()", R"(  File "/w/model.py", line 12, in step)", "    y = net(x)",
                             R"(  File "/env/site-packages/torch/nn/linear.py", line 9, in forward)",
                             "    return F.linear(x)", "KeyError: 1"})
        log += prefix + line + '\n' + (prefix.starts_with('[') ? "[rank0]:     waiting()\n" : "");
    CAPTURE(log);
    const OwnFrame frame = analyzeText(log)->rootCause.value().ownFrame.value();
    CHECK(frame.function == "step");
    CHECK(frame.file == "/w/model.py");
    CHECK(frame.line == 12);
    CHECK(frame.source == "y = net(x)");
}

TEST_CASE("a frame without its source has none, and a stack of libraries has no own frame") {
    const auto analysis = analyzeText("Traceback (most recent call last):\n  File \"a.py\", line 1, in f\n"
                                      "  File \"/x/site-packages/b.py\", line 2, in g\n    g()\nKeyError: 1\n");
    CHECK(analysis->rootCause.value().ownFrame.value().source.empty());
    CHECK_FALSE(analyzeText(traceback("/x/site-packages/b.py", "f", "KeyError: 1"))->rootCause.value().ownFrame);
}

TEST_CASE("anomaly mode's forward trace gives the own frame of its NaN error") {
    const auto analysis = analyzeText(
        "/env/site-packages/torch/autograd/graph.py:825: UserWarning: Error detected in LogBackward0. Traceback of "
        "forward call that caused the error:\n  File \"/w/train.py\", line 30, in <module>\n    loss = f(x)\n"
        "  File \"/w/train.py\", line 8, in f\n    return torch.log(x)\n"
        " (Triggered internally at ../torch/csrc/autograd/python_anomaly_mode.cpp:110.)\n"
        "  return Variable._execution_engine.run_backward(\n" +
        traceback("/w/train.py", "<module>",
                  "RuntimeError: Function 'LogBackward0' returned nan values in its 0th output."));
    CHECK(rootOf(*analysis).message.contains("returned nan"));
    CHECK(analysis->rootCause->ownFrame.value().source == "return torch.log(x)");
}

TEST_CASE("versions are read from lists of packages, bold keys, headings and the middle of a long log") {
    CHECK(factIn("torch                 2.6.0+cu126\n", "cuda") == "12.6");
    CHECK(factIn("pytorch     2.1.0     py3.10_cuda12.1_cudnn8.9.2_0    pytorch\n", "pytorch") == "2.1.0");
    CHECK(factIn("### Describe the bug\n\n- **PyTorch version**: `2.5.1`\n", "pytorch") == "2.5.1");
    CHECK(factIn("### Describe the bug\n\n### CUDA/cuDNN version\n\n11.8/8.6\n", "cudnn") == "8.6");
    CHECK(factIn("GCC version: (Ubuntu 11.4.0-1ubuntu1~22.04) 11.4.0\n", "os").empty());
    std::string log;
    for (int line = 0; line < 12'000; ++line)
        log += "RuntimeError: CUDA error: out of memory\n";
    CHECK(factIn(log + "NCCL version 2.18.1+cuda12.1\n" + log, "nccl") == "2.18.1");
}

TEST_CASE("a conflict that explains the failure leads its explanation and its advice") {
    const std::string setup = "torch==2.6.0+cu126\nDevice: RTX 5080\n";
    const auto analysis = analyzeText(
        setup +
        traceback("a.py", "f", "RuntimeError: CUDA error: no kernel image is available for execution on the device"));
    CHECK(analysis->rootCause.value().explanation.english().starts_with(
        "A GPU of compute capability 12.0 is newer than CUDA 12.6."));
    CHECK(analysis->rootCause->advice.at(0).english().contains("CUDA 12.8 or later"));
    CHECK_FALSE(analyzeText(setup + traceback("a.py", "f", "KeyError: 1"))
                    ->rootCause.value()
                    .explanation.english()
                    .contains("CUDA"));
}

TEST_CASE("the CUDA that a driver says it supports outranks its number, and Hopper needs CUDA 11.8") {
    const auto conflicts = [](const std::string& log) { return analyzeText(log)->environment.conflicts.size(); };
    const std::string wheel = "torch==2.4.0+cu124\n";
    CHECK(conflicts(wheel + "Driver Version: 470.239.06\n") == 1);
    CHECK(conflicts(wheel + "| NVIDIA-SMI 470.239.06  Driver Version: 470.239.06  CUDA Version: 12.4 |\n") == 0);
    CHECK(conflicts("torch==1.13.1+cu117\nGPU 0: NVIDIA H100 80GB HBM3\n") == 1);
}

TEST_CASE("the driver's core dump names the kernel, and NCCL's last error chooses the rule") {
    const auto dump = analyzeText(
        "[06:43:15.209195] coredump: Detected an exception of type CUDBG_EXCEPTION_WARP_ILLEGAL_ADDRESS (14)\n"
        "[06:43:15.209202] coredump:   - Device: 0\n"
        "[06:43:15.209486] coredump:   #0\t0x7462c3bac620\t_Z4fillPii\nAborted (core dumped)\n");
    CHECK(dump->rootCause.value().advice.at(0).english().contains("`fill"));
    const auto nccl = analyzeText(traceback(
        "a.py", "<module>",
        "torch.distributed.DistBackendError: NCCL error in: NCCLUtils.hpp:275, unhandled system error, NCCL version "
        "2.21.5\n"
        "ncclSystemError: System call (e.g. socket, malloc) or external library call failed or device error.\n"
        "Last error:\nCall to ibv_reg_mr failed with error Cannot allocate memory"));
    CHECK(nccl->rootCause.value().advice.at(0).english().contains("lock"));
}

TEST_CASE("a report with no log has the error that its title or a sentence quotes, with some doubt") {
    const std::string report =
        GENERATE("RuntimeError: CUDA error: out of memory\n\nI get the above when I train. What can I do?\n",
                 "Is there a fix for \"RuntimeError: CUDA error: out of memory\" on my card?\nThanks, anyone.\n",
                 "训练第一步就出现了下面的错误 RuntimeError: CUDA error: out of memory 应该改哪里？\n");
    const auto analysis = analyzeText(report);
    CHECK(rootOf(*analysis).message == "RuntimeError: CUDA error: out of memory");
    CHECK(analysis->rootCause->confidence == Confidence::medium);
    CHECK_FALSE(analyzeText("Hi, I get no \"RuntimeError: CUDA error: out of memory\" since the update.\n\nThanks\n")
                    ->rootCause);
}

TEST_CASE("a thread looks solved if a later comment says so, and none takes it back") {
    const std::string opening = "title:\tCrash\nauthor:\tasker\n--\nI solved it once, and now I get this:\n\n```\n" +
                                traceback("a.py", "f", "KeyError: 1") + "```\n--\n";
    const std::string link = "https://github.com/o/r/issues/1#issuecomment-22";
    const auto comment = [&](const std::string& text) {
        return "author:\tasker\nurl:\t" + link + "\n--\n" + text + "\n--\n";
    };
    const auto solved = analyzeText(opening + comment("Thanks. Setting the key fixed it."));
    CHECK(solved->solution.value().author == "asker");
    CHECK(markdownReport(*solved).contains('<' + link + '>'));
    CHECK_FALSE(markdownReport(*solved).contains("job.log:"));
    CHECK_FALSE(analyzeText(opening)->solution);
    for (const char* text : {"Has anyone solved this?", "That hasn't fixed it.", "I hope the next release fixed it."})
        CHECK_FALSE(analyzeText(opening + comment(text))->solution);
    CHECK_FALSE(analyzeText(opening + comment("That worked!") + comment("I still get it after an hour."))->solution);
}

TEST_CASE("a lead-in stands before the next step, and takes no place of its own") {
    CHECK(stepsFor(R"({ lead_in = "Full." }, { if = ["amd"], text = "No." }, "Go.", "Wait.")", "Error: no seats\n") ==
          Strings{"Full. Go.", "Wait."});
}

TEST_CASE("advice names the job if the log does") {
    const std::string step = R"("Ask about {job}.")";
    CHECK(stepsFor(step, "Error: no seats\n") == Strings{"Ask about JOB."});
    CHECK(stepsFor(step, traceback("a.py", "<module>", "ValueError: no seats") +
                             "srun: error: n1: task 0: Exited with exit code 1\nsrun: Terminating StepId=4182.0\n") ==
          Strings{"Ask about 4182."});
}

TEST_CASE("advice speaks of a stack only if there is one") {
    CHECK(holds(traceback("a.py", "<module>", "KeyboardInterrupt"), "stack"));
    CHECK(analyzeText("srun: interrupt (one more within 1 sec to abort)\n")->rootCause.value().advice.empty());
}

TEST_CASE("the second paragraph of a message may hold what the rules know") {
    const auto analysis = analyzeText(traceback("a.py", "<module>", "HfHubHTTPError: (Request ID: Root=1-6)") +
                                      "\n429 Too Many Requests for url: https://huggingface.co/api/models/gpt2.\n");
    CHECK(rootOf(*analysis).message.starts_with("429"));
    CHECK(analysis->rootCause.value().ownFrame.value().file == "a.py");
}

TEST_CASE("a kernel's fault gets the user's frame of the error as which it surfaced") {
    const auto analysis =
        analyzeText("/opt/pytorch/aten/src/ATen/native/cuda/"
                    "Indexing.cu:805: indexFuncLargeIndex: block: [6,0,0], thread: [64,0,0] Assertion `dstIndex < "
                    "dstAddDimSize` failed.\n" +
                    traceback("a.py", "<module>", "RuntimeError: CUDA error: device-side assert triggered"));
    CHECK(lineOf(rootOf(*analysis)) == 1);
    CHECK(analysis->rootCause.value().ownFrame.value().source == "run()");
    CHECK(failureWithTellingStack(*analysis)->role == Role::consequence);
}

TEST_CASE("a cell of a notebook in VS Code is the user's own code") {
    const auto analysis =
        analyzeText("KeyError            Traceback (most recent call last)\n"
                    "/work/train.ipynb Cell 4 line 1\n"
                    "---> <a href='vscode-notebook-cell:/work/train.ipynb#W3?line=11'>12</a> row['x']\n"
                    "\nKeyError: 'x'\n");
    const OwnFrame frame = analysis->rootCause.value().ownFrame.value();
    CHECK(frame.file == "/work/train.ipynb Cell 4");
    CHECK(frame.line == 12);
    CHECK(frame.source == "row['x']");
}

TEST_CASE("an NPU that ran out of memory is not called a GPU, nor sent to torch.cuda") {
    const auto analysis =
        analyzeText("Traceback (most recent call last):\n  File \"/lib/torch/nn/a.py\", line 3, in f\n"
                    "RuntimeError: NPU out of memory. Tried to allocate 1.96 GiB\n");
    CHECK(rootOf(*analysis).title.english() == "The NPU ran out of memory");
    for (const Message& step : analysis->rootCause.value().advice)
        CHECK_FALSE(step.english().contains("torch.cuda"));
}
