#include "core/base/text.h"
#include "core/report/redaction.h"
#include "core/report/report.h"
#include "tests/support/analysis.h"
#include "tests/support/files.h"

#include <catch2/catch_test_macros.hpp>
#include <nlohmann/json.hpp>

using namespace culprit;
using namespace culprit::test;

namespace {

/// Made here, so that no scanner takes this file for a leak.
std::string madeUp(std::string_view prefix, std::size_t length) {
    std::string token(prefix);
    for (std::size_t at = 0; at < length; ++at)
        token += "A7Q2ZK"[at % 6];
    return token;
}

std::string redacted(std::string_view text) {
    report::Redactor redactor;
    redactor.learn(text);
    return redactor(text);
}

Analysis sample() {
    return *analyzePath(sourcePath("resources/samples/distributed-out-of-memory.log"));
}

} // namespace

TEST_CASE("user names, secrets and e-mail addresses are dropped") {
    const std::pair<std::string, std::string> cases[] = {
        {"/home/ana/x.py, /Users/Bo.Li/y and /home/cy", "~/x.py, ~/y and ~"},
        {R"(C:\Users\Ana Maria\x and 'D:\\Users\\bob\\y')", R"(~\x and '~\\y')"},
        {"/mnt/c/Users/ana/x /global/homes/a/ana/y /u/bob/z ~cyd/w", "/mnt/c~/x /global~/y ~/z ~/w"},
        {"ana@node7:~$ cp /home/ana/x /scratch/ana/banana", "[user]@node7:~$ cp ~/x /scratch/[user]/banana"},
        {"/home/conda/x /opt/conda/bin", "~/x /opt/conda/bin"},
        {"postgres://bob:p@ss@db:5432/x", "postgres://[redacted]@db:5432/x"},
        {"https://bob:a/b@example.org/x redis://:pw@host", "https://[redacted]@example.org/x redis://[redacted]@host"},
        {"https://example.org/x?id=5&token=abcdefgh&X-Amz-Signature=0a1b2c3d4e5f6a",
         "https://example.org/x?id=5&token=[redacted]&X-Amz-Signature=[redacted]"},
        {"HF_TOKEN=abc DB_PASSWORD='two words' x", "HF_TOKEN=[redacted] DB_PASSWORD='[redacted]' x"},
        {"password=a&b,c)d next", "password=[redacted] next"},
        {R"({"api_key": "abc", "client_secret":"d"})", R"({"api_key": "[redacted]", "client_secret":"[redacted]"})"},
        {"train --hf-token abc --password=x ['--wandb_api_key', 'abc']",
         "train --hf-token [redacted] --password=[redacted] ['--wandb_api_key', '[redacted]']"},
        {"AWS_SECRET_ACCESS_KEY=a/b+c WANDB_API_KEY: 0123456789abcdef",
         "AWS_SECRET_ACCESS_KEY=[redacted] WANDB_API_KEY: [redacted]"},
        {"Authorization: Basic YTpi and Bearer a1.b2", "Authorization: Basic [redacted] and Bearer [redacted]"},
        {"wandb login 0123abcd; curl -u ana:pw x", "wandb login [redacted]; curl -u ana:[redacted] x"},
        {"Invalid token " + madeUp("", 30), "Invalid token [redacted]"},
        {"key -----BEGIN RSA PRIVATE KEY-----\\nMIIE", "key [redacted]"},
        {"   12  " + madeUp("", 64), "   12  [redacted]"},
        {"From: Ana <a.b+c@mail.example.org>.", "From: Ana <[e-mail]>."},
    };
    for (const auto& [text, expected] : cases)
        CHECK(redacted(text) == expected);
    for (const char* prefix : {"ghp_", "github_pat_", "glpat-", "hf_", "sk-", "sk-proj-", "xoxb-", "AIza", "nvapi-"})
        CHECK(redacted("'" + madeUp(prefix, 36) + "'") == "'[redacted]'");
    CHECK(redacted(madeUp("AKIA", 16) + " " + madeUp("eyJ", 12) + madeUp(".", 12) + madeUp(".", 12)) ==
          "[redacted] [redacted]");
}

TEST_CASE("what only looks like a secret stays") {
    for (const char* text :
         {"KeyError: 'layers.0.attention.weight'", "max_tokens=4096 pad_token='<pad>' eos_token_id=2 token=None",
          "Unexpected key: model.layers.12.mlp", "key=value, Unexpected token: foo", "PWD=/srv/app use_auth_token=True",
          "memcpy@GLIBC_2.14 q @ k http://host:8080/a@b", "*** SIGSEGV (@0x0) received",
          "/opt/homebrew/lib task-queue-of-the-data-loader", "cudaErrorMemoryAllocation: _ZN4dmlc15LogMessageFatalD1Ev",
          "Authorization: required"})
        CHECK(redacted(text) == text);
}

TEST_CASE("a secret is dropped before its message is shortened") {
    for (const std::size_t limit : {120, 160, 300, 600, 1000}) {
        const auto analysis =
            analyzeText("step 1\nValueError: " + std::string(limit - 28, '.') + madeUp(" ghp_", 36) + "\n");
        CHECK(
            !(markdownReport(*analysis) + htmlReport(*analysis) + textReport(*analysis, true, true)).contains("ghp_"));
    }
}

TEST_CASE("the reply has each of its parts, in order") {
    const std::string reply = markdownReport(sample());
    std::size_t at = 0;
    for (const char* part :
         {"### Root cause: The GPU ran out of memory", "  58  [rank5]:", ">     59  [rank5]:", "**What to try**",
          "**Still missing**", "The driver's version", "culprit-cli probe --from distributed-out-of-memory.log",
          "<details><summary>Stack", "~/model.py:41"}) {
        CAPTURE(part);
        REQUIRE((at = reply.find(part, at)) != std::string::npos);
    }
    CHECK(!reply.contains("The GPU's model"));
}

TEST_CASE("the reply fits in a comment on GitHub, however long its parts") {
    Analysis analysis = sample();
    for (Frame& frame : analysis.frames)
        frame.file = std::string(5000, '`');
    for (const std::size_t length : {1100, 1400, 1500, 1560, 1590, 100'000}) {
        analysis.rootCause->advice.assign(1000, std::string(length, '*'));
        const std::string reply = markdownReport(analysis);
        CHECK(reply.size() <= 65'536);
        CHECK(reply.contains("<details>") == reply.contains("</details>"));
        CHECK(reply.contains(length < 1500 ? "… and 980 more" : "The rest is left out"));
    }
}

TEST_CASE("every format shows experiments, a probe's inputs, and that the user chose the cause") {
    Analysis analysis = sample();
    analysis.rootCause->chosenByUser = true;
    analysis.experiments = {{"memory", "not-reproduced", "The allocation succeeded.", "node7, device 0"}};
    analysis.probes = {{"memory", "It tries the allocation.", {{"bytes", "2147483648"}}}};
    for (const ReportFormat format : {ReportFormat::text, ReportFormat::markdown, ReportFormat::html}) {
        const std::string report = reportOf(analysis, {format});
        CHECK(report.contains("on node7, device 0: not-reproduced. The allocation succeeded."));
        CHECK(report.contains("(bytes 2147483648): It tries the allocation."));
        CHECK(report.contains("The user overruled"));
        CHECK(!report.contains("high confidence"));
    }
    const auto json = nlohmann::json::parse(jsonReport(analysis));
    CHECK(json.at("root_cause").at("chosen_by_user") == true);
    CHECK(json.at("experiments").at(0).at("outcome") == "not-reproduced");
    CHECK(json.at("probes").at(0).at("inputs").at("bytes") == "2147483648");
}
