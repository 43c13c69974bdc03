#include "core/base/text.h"
#include "core/rules/loading.h"

#include "core/rules/catalogue.h"
#include "tests/support/files.h"

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

using namespace culprit;

namespace {

/// Its lines 1 to 6.
constexpr std::string_view start = R"(format = 1
[[rule]]
id = "licence"
title = "The licence server is down"
explanation = "No seat was granted."
category = "program-error"
)";

} // namespace

TEST_CASE("a user's rule is tried before the built-in ones, and replaces one of the same id") {
    const test::ScratchFolder folder;
    folder.write("a.toml",
                 std::string(start) +
                     "patterns = ['licence: out of memory']\nmatches = ['CUDA error licence: out of memory']");
    folder.write("b.toml", R"(format = 1
[[rule]]
id = "disk-full"
title = "Ours"
explanation = "Ask the storage team."
category = "storage"
patterns = ['scratch is full']
matches = ["scratch is full"])");
    folder.write("notes.txt", "not a rule file");
    const LoadedRules rules = loadRules({&folder.path(), 1});
    REQUIRE(rules.problems.empty());
    CHECK(rules.catalogue->classify("CUDA error licence: out of memory").rule->id == "licence");
    CHECK(rules.catalogue->classify("scratch is full").rule->title == "Ours");
    CHECK(rules.catalogue->classify("No space left on device").rule == nullptr);
}

TEST_CASE("a bad rule file is reported by file and line, and the built-in rules still work") {
    const auto [text, problem] = GENERATE(table<std::string, std::string>({
        {"[[rule]]\n", ":1: the file must start with \"format = 1\""},
        {"\nformat = 2\n", ":2: this version of Culprit reads only format 1"},
        {"format = 1\n\nid = \n", ":3: "},
        {"format = 1\n[=\n", ":2: "},
        {"format = 1\né = 1\n", ":2: "},
        {"format = 1\nid = «x»\n", ":2: "},
        {"format = 1\n\uFEE3/", ":2: "},
        {"format = 1\n" + replaced(std::string(500'000, '.'), ".", "a.") + "b = 1", ":2: a line may have at most"},
        {"format = 1\n[[rule]]\nid = 'x'\n", ":2: the rule has no \"title\""},
        {std::string(start) + "patern = []\n", ":7: \"patern\" is not a key"},
        {std::string(start) + "traits = ['sticy']\n", ":7: \"sticy\" is not a trait"},
        {std::string(start) + "masks = ['oom']\n", ":7: \"oom\" is not a category"},
        {std::string(start) + "statuses = ['cudaErrorNope']\n", ":7: \"cudaErrorNope\" is not a known status"},
        {std::string(start) + "patterns = 'seats'\n", ":7: \"patterns\" must be a list"},
        {std::string(start) + "patterns = [\n'no seats(']\n", ":8: the pattern is invalid"},
        {std::string(start) + "patterns = ['E\\d+']\n", ":7: every match of a pattern must hold five"},
        {std::string(start) + "patterns = ['no seats']\n", ":2: the rule has no sample"},
        {std::string(start) + "patterns = ['no seats']\nmatches = ['seats']\n",
         ":2: the rule does not match its sample"},
        {std::string(start) + "advice = [{ when = 'a < b', text = 'x' }]\n", ":7: conditional advice"},
    }));
    const test::ScratchFolder folder;
    const std::filesystem::path path = folder.write("mine.toml", text);
    const LoadedRules rules = loadRules({&path, 1});
    REQUIRE(rules.problems.size() == 1);
    CAPTURE(rules.problems[0]);
    CHECK(rules.problems[0].starts_with(path.string() + problem));
    CHECK(rules.catalogue->classify("No space left on device").rule->id == "disk-full");
}

TEST_CASE("the example in the manual is a valid rule file") {
    const std::string manual = test::readFile(test::sourcePath("docs/rules.md"));
    const std::size_t first = manual.find("```toml\n") + 8;
    const test::ScratchFolder folder;
    const std::filesystem::path path =
        folder.write("example.toml", manual.substr(first, manual.find("```", first) - first));
    const LoadedRules rules = loadRules({&path, 1});
    CHECK(rules.problems.empty());
    CHECK(rules.catalogue->rules().size() > loadRules().catalogue->rules().size());
}
