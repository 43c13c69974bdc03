#include "core/report/report.h"
#include "tests/support/analysis.h"
#include "tests/support/files.h"

#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

using namespace culprit;
using namespace culprit::test;
using Catch::Matchers::ContainsSubstring;

namespace {

std::string repeated(std::string_view text, std::size_t count) {
    std::string result(text);
    while (result.size() < text.size() * count)
        result += result;
    result.resize(text.size() * count);
    return result;
}

/// The failure that follows `nuisance` is found, on its true line, and the report stays within bounds.
void checkFailureAfter(const std::string& nuisance) {
    const auto analysis = analyzeText(nuisance + "\nRuntimeError: CUDA error: out of memory\n");
    CHECK(lineOf(rootOf(*analysis)) == std::ranges::count(nuisance, '\n') + 2);
    CHECK(jsonReport(*analysis).size() < 8U << 20U);
}

} // namespace

TEST_CASE("an empty log has no failure") {
    CHECK(!analyzeText("")->rootCause);
}

TEST_CASE("a line of many megabytes hides nothing") {
    for (const std::string_view part : {"x", "\r", "a\x1b]", "File \"a.py\", line 3, in f "}) {
        CAPTURE(part);
        checkFailureAfter(repeated(part, (5U << 20U) / part.size()));
    }
}

TEST_CASE("millions of empty lines hide nothing") {
    checkFailureAfter(std::string(5'000'000, '\n'));
}

TEST_CASE("a hole of NUL bytes hides nothing") {
    checkFailureAfter("step 1\n" + std::string(5'000'000, '\0'));
}

TEST_CASE("half a million frames end in their exception") {
    checkFailureAfter("Traceback (most recent call last):" + repeated("\n  File \"a.py\", line 1, in f", 500'000));
}

TEST_CASE("deep nesting hides nothing") {
    checkFailureAfter(R"({"log":)" + std::string(60'000, '['));
    checkFailureAfter(R"({"cells":)" + std::string(1'000'000, '['));
    checkFailureAfter("<html>" + repeated("<div>", 200'000));
    checkFailureAfter("frame #0: _Z1f" + repeated("1AI", 10'000) + "i" + repeated("E", 10'000) + " (0x1 in a.so)");
}

TEST_CASE("links that lead to each other are refused by name, or skipped in a folder") {
    const ScratchFolder folder;
    std::filesystem::create_symlink("b", folder.path() / "a");
    std::filesystem::create_symlink("a", folder.path() / "b");
    CHECK_THROWS_WITH(analyzePath(folder.path() / "a"), ContainsSubstring("/a: Too many levels"));
    folder.write("log", "RuntimeError: CUDA error: out of memory\n");
    CHECK_THAT(jsonReport(*analyzePath(folder.path())), ContainsSubstring("skipped a: "));
}
