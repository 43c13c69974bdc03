#include "core/base/embedded.h"
#include "core/report/report.h"
#include "tests/core/input/packing/packing.h"
#include "tests/forms/forms.h"
#include "tests/support/analysis.h"
#include "tests/support/files.h"

#include <catch2/catch_test_macros.hpp>
#include <format>
#include <nlohmann/json.hpp>

using namespace culprit;
using namespace culprit::test;

namespace {

struct Log {
    std::string name;
    std::string text;
    bool isThread = false;
};

/// Each sample, and each behind a mebibyte of progress: a short job is read whole, and a long one only around cues.
std::vector<Log> logs() {
    std::string progress;
    for (int step = 0; progress.size() < 1U << 20U; ++step)
        progress +=
            std::format("step {} | loss 2.{:03} | 4{:03} samples/sec | lr 3.0e-04\n", step, step % 997, step % 89);
    std::vector<Log> all;
    for (const auto& [name, content] : embedded::samples()) {
        const bool isThread = !name.ends_with(".log");
        all.push_back({.name = std::string(name), .text = std::string(content), .isThread = isThread});
        if (!isThread)
            all.push_back({.name = "long " + std::string(name), .text = progress + std::string(content)});
    }
    return all;
}

std::string verdictOn(const std::filesystem::path& path) {
    const auto cause = nlohmann::json::parse(jsonReport(*analyzePath(path))).at("root_cause");
    return cause.is_null() ? "no failure" : cause.at("category").get<std::string>() + " at " + cause.at("line").dump();
}

void checkForms(const std::vector<Form>& forms, bool Log::* except = nullptr) {
    const ScratchFolder folder;
    for (const Log& log : logs()) {
        if (except != nullptr && log.*except)
            continue;
        const std::string expected = verdictOn(folder.write("log", log.text));
        REQUIRE(expected != "no failure");
        for (const Form& form : forms) {
            INFO(log.name << " as " << form.name);
            CHECK(verdictOn(folder.write("log", form.rewrite(log.text))) == expected);
        }
    }
}

} // namespace

TEST_CASE("the encoding does not change the verdict") {
    checkForms(encodings());
}

TEST_CASE("colours and progress bars do not change the verdict") {
    checkForms(terminalForms());
}

TEST_CASE("quoting does not change the verdict") {
    checkForms(pastedForms());
}

TEST_CASE("a collector's prefixes do not change the verdict") {
    checkForms(collectedForms(), &Log::isThread);
}

TEST_CASE("compression and archives do not change the verdict") {
    checkForms(packedForms());
}

TEST_CASE("the place of a log does not change the verdict") {
    for (const Log& log : logs()) {
        INFO(log.name);
        const ScratchFolder folder;
        const std::string expected = verdictOn(folder.write("log", log.text));
        for (const char* name : {"my logs/résumé (1).txt", "-x 训练\n.gz", "caf\xe9.log"})
            CHECK(verdictOn(folder.write(name, log.text)) == expected);

        folder.write("nested/2025/03/run 1/out", log.text);
        folder.write("nested/2025/model.pt", zipOf({{"model/data.pkl", "\x80\x02"}}));
        CHECK(verdictOn(folder.path() / "nested") == expected);
        folder.write("packed/run/logs.zip", zipOf({{"a b/é.log.zst", compressed("zstd", log.text)}}));
        CHECK(verdictOn(folder.path() / "packed") == expected);
    }
}
