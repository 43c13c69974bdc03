#include "core/report/report.h"
#include "core/report/templates.h"
#include "tests/support/analysis.h"

#include <catch2/catch_test_macros.hpp>
#include <format>
#include <nlohmann/json.hpp>

using namespace culprit;
using namespace culprit::test;

namespace {

std::string training() {
    std::string text = "start\nsaved 1\n";
    for (int batch = 0; batch < 880; ++batch)
        text += std::format("Epoch[{}] Batch [{}]\n", batch / 100, batch);
    return text + "saved 2\nRuntimeError: CUDA error: out of memory\nRuntimeError: CUDA error: out of memory\n";
}

} // namespace

TEST_CASE("the templates follow the verdict in every format") {
    const auto analysis = analyzeText(training());
    CHECK(reportWithTemplates(*analysis, {}) == reportOf(*analysis, {}) + R"(
Repeated lines
  ×880  Epoch[*] Batch [*]
    ×2  saved *
  These stand for 882 of 885 lines that are not blank.
)");
    for (const ReportFormat format : {ReportFormat::markdown, ReportFormat::html}) {
        const std::string report = reportWithTemplates(*analysis, {format});
        CHECK(report.contains("The GPU ran out of memory"));
        CHECK(report.contains("×880  Epoch[*] Batch [*]"));
    }
    auto json = nlohmann::json::parse(reportWithTemplates(*analysis, {ReportFormat::json}));
    CHECK(json["templates"]["commonest"][0] ==
          nlohmann::json{{"template", "Epoch[*] Batch [*]"}, {"count", 880}, {"file", "job.log"}, {"line", 3}});
    CHECK(json["templates"]["lines_left_out"] == 3);
    json.erase("templates");
    CHECK(json == nlohmann::json::parse(jsonReport(*analysis)));
}

TEST_CASE("a long list of templates is cut, and says by how much") {
    std::string text;
    for (std::size_t length = 1; length <= 50; ++length)
        text += std::format("{0} 1\n{0} 2\n", std::string(length, 'x'));
    CHECK(reportWithTemplates(*analyzeText(text), {})
              .ends_with("These stand for 60 of 100 lines that are not blank. Rarer templates not listed: 20.\n"));
}

TEST_CASE("a redacted report's templates hold no part of a secret or a user's name") {
    const std::string line = "\x1b[1mfetch\x1b[0m hf_QwErTy1UiOpAs2DfGhJk3LzXcVb4NmQwEr5T to /home/maria7/cache\n";
    const auto analysis = analyzeText(line + line);
    CHECK(reportWithTemplates(*analysis, {}).contains("QwErTy"));
    for (const ReportFormat format :
         {ReportFormat::text, ReportFormat::json, ReportFormat::markdown, ReportFormat::html}) {
        const std::string report = reportWithTemplates(*analysis, {format, true});
        CHECK(report.contains("fetch"));
        CHECK_FALSE(report.contains("QwErTy"));
        CHECK_FALSE(report.contains("maria"));
    }
}
