#include "tests/support/files.h"

#include <catch2/catch_test_macros.hpp>
#include <sys/wait.h>

using namespace culprit::test;

namespace {

/// A folder with a failed and a healthy log, in which shell commands can call `cli`.
struct Shell : ScratchFolder {
    struct Result {
        int status;
        std::string out;
        std::string err;
    };

    Shell() {
        write("bad.log", "step 1\nRuntimeError: CUDA error: out of memory\n");
        write("good.log", "step 1\n");
    }

    Result run(const std::string& command) const {
        const auto script = write(".script", "cd \"$(dirname \"$0\")\"; export XDG_CONFIG_HOME=$PWD/.config\n"
                                             "cli() { '" CULPRIT_CLI "' \"$@\"; }\n{ " +
                                                 command + "; } >.out 2>.err </dev/null\n");
        // NOLINTNEXTLINE(bugprone-command-processor): the test's own script
        const int status = std::system(("sh '" + script.string() + "'").c_str());
        return {WEXITSTATUS(status), readFile(path() / ".out"), readFile(path() / ".err")};
    }
};

constexpr std::string_view ownRule = R"(format = 1
[[rule]]
id = "ours"
title = "Our pool is full"
explanation = "It is."
category = "storage"
patterns = ['error: out of memory']
matches = ["error: out of memory"]
)";

} // namespace

TEST_CASE("the report goes to standard output, uncoloured in a pipe, and the status is 0 unless asked") {
    const Shell shell;
    const auto result = shell.run("cli bad.log");
    CHECK(result.status == 0);
    CHECK(result.out.starts_with("Root cause: The GPU ran out of memory\n  bad.log:2 "));
    CHECK(!result.out.contains('\x1b'));
    CHECK(result.err.empty());
    CHECK(shell.run("cli --exit-code bad.log").status == 1);
    CHECK(shell.run("cli --exit-code good.log").status == 0);
    CHECK(shell.run("cat bad.log | cli --format json -").out.contains("\"line\": 2"));
    CHECK(shell.run("cli --format markdown good.log bad.log").out.starts_with("### Root cause"));
    CHECK(shell.run("cli --version").out.starts_with("culprit-cli 0."));
    CHECK(shell.run("cli --help").out.contains("--exit-code"));
}

TEST_CASE("a wrong call or an unreadable input gets one line and status 2") {
    const Shell shell;
    for (const char* command :
         {"cli missing.log", "cli --format pdf bad.log", "cli --nonsense", "cli --output no/folder bad.log",
          "cli --rules missing.toml bad.log", "cli bad.log >/dev/full"}) {
        CAPTURE(command);
        const auto result = shell.run(command);
        CHECK(result.status == 2);
        CHECK(result.out.empty());
        CHECK(result.err.starts_with("culprit-cli: "));
        CHECK(result.err.find('\n') == result.err.size() - 1);
    }
    CHECK(shell.run("cli missing.log").err.contains("missing.log"));
}

TEST_CASE("the output replaces a file, but never an input") {
    const Shell shell;
    CHECK(shell.run("echo old >report; cli --output report good.log; cat report; ls").out ==
          "No failure found\nbad.log\ngood.log\nreport\n");
    CHECK(shell.run("cli --output ./bad.log bad.log").status == 2);
    CHECK(shell.run("cli --output bad.log .").status == 2);
    CHECK(readFile(shell.path() / "bad.log").starts_with("step 1"));
    shell.write("mine.toml", ownRule);
    CHECK(shell.run("cli --rules mine.toml --output mine.toml bad.log").status == 2);
    CHECK(readFile(shell.path() / "mine.toml") == ownRule);
}

TEST_CASE("rules load from --rules and from the configuration folder, where a bad one is only reported") {
    const Shell shell;
    shell.write("mine.toml", ownRule);
    CHECK(shell.run("cli --rules mine.toml bad.log").out.starts_with("Root cause: Our pool is full"));
    shell.write(".config/culprit/rules/a.toml", ownRule);
    shell.write(".config/culprit/rules/b.toml", "format = 1\nrule = 3\n");
    const auto result = shell.run("cli bad.log");
    CHECK(result.status == 0);
    CHECK(result.out.starts_with("Root cause: Our pool is full"));
    CHECK(result.err.contains("b.toml:2: "));
}

TEST_CASE("following ends with a certain failure, with the pipe, or with a signal") {
    const Shell shell;
    shell.write("crash", "Traceback (most recent call last):\n  File \"a.py\", line 1, in <module>\nKeyError: 3\n");
    const auto failed = shell.run("cp good.log live; (sleep 0.2; cat crash >>live) & cli --follow --exit-code live");
    CHECK(failed.status == 1);
    CHECK(failed.out.contains("live:4"));
    CHECK(failed.err.contains("a failure appeared"));
    CHECK(shell.run("(echo start; sleep 0.2; cat bad.log) | cli --follow -").out.contains("stdin:3"));
    const auto stopped = shell.run("timeout --preserve-status 2 '" CULPRIT_CLI "' --follow good.log");
    CHECK(stopped.status == 0);
    CHECK(stopped.out == "No failure found\n");
    CHECK(shell.run("cli --follow missing.log").status == 2);
}
