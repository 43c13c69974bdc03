#include "core/rules/loading.h"

#include "core/base/embedded.h"
#include "core/base/say.h"
#include "core/base/text.h"
#include "core/base/variable.h"
#include "core/rules/catalogue.h"
#include "core/rules/rule_file.h"

#include <cstring>
#include <fstream>

namespace culprit {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t largestFile = 4 * 1024 * 1024;

std::vector<fs::path> ruleFilesIn(const fs::path& folder) {
    std::vector<fs::path> files;
    std::error_code error;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, error)) {
        if (entry.path().extension() == ".toml")
            files.push_back(entry.path());
    }
    std::ranges::sort(files);
    return files;
}

std::vector<Rule> builtInRules() {
    std::vector<Rule> rules;
    for (const embedded::File& file : embedded::rules())
        std::ranges::move(parseRuleFile(file.content, Checks::structure), std::back_inserter(rules));
    return rules;
}

/// `first` come before `rest`, and replace those that have the same id.
std::shared_ptr<const Catalogue> catalogueOf(std::vector<Rule> first, std::vector<Rule> rest) {
    if (!first.empty())
        std::erase_if(rest, [&](const Rule& rule) { return std::ranges::contains(first, rule.id, &Rule::id); });
    std::ranges::move(rest, std::back_inserter(first));
    return std::make_shared<const Catalogue>(std::move(first));
}

void checkSamples(std::string_view text) {
    std::vector<Rule> own = parseRuleFile(text, Checks::everything);
    const std::size_t count = own.size();
    const auto catalogue = catalogueOf(std::move(own), builtInRules());
    for (const Rule& rule : catalogue->rules().first(count)) {
        for (const std::string& sample : rule.matches) {
            if (catalogue->classify(sample).rule != &rule)
                throw RuleError(rule.line, say("the rule does not match its sample \"{}\"", sample));
        }
        for (const std::string& sample : rule.ignores) {
            if (catalogue->classify(sample).rule == &rule)
                throw RuleError(rule.line, say("the rule matches \"{}\", which it should ignore", sample));
        }
    }
}

std::string readRuleFile(const fs::path& path) {
    std::ifstream file(path, std::ios::binary);
    if (!file)
        throw RuleError(0, std::strerror(errno));
    std::string text(largestFile + 1, '\0');
    file.read(text.data(), std::ssize(text));
    text.resize(static_cast<std::size_t>(file.gcount()));
    if (text.size() > largestFile)
        throw RuleError(0, say("a rule file may have at most 4 MiB"));
    return text;
}

} // namespace

LoadedRules loadRules(std::span<const fs::path> paths) {
    LoadedRules loaded;
    std::vector<Rule> own;
    for (const fs::path& path : paths) {
        std::error_code ignored;
        for (const fs::path& file : fs::is_directory(path, ignored) ? ruleFilesIn(path) : std::vector{path}) {
            try {
                const std::string text = readRuleFile(file);
                checkSamples(text);
                std::ranges::move(parseRuleFile(text, Checks::structure), std::back_inserter(own));
            } catch (const RuleError& error) {
                const std::string line = error.line() > 0 ? ":" + std::to_string(error.line()) : "";
                loaded.problems.push_back(printable(say("{}: {}", file.string() + line, error.what())));
            }
        }
    }
    loaded.catalogue = catalogueOf(std::move(own), builtInRules());
    return loaded;
}

std::vector<fs::path> configuredRuleFiles() {
    if (const fs::path configured = variable("XDG_CONFIG_HOME"); configured.is_absolute())
        return ruleFilesIn(configured / "culprit/rules");
    const fs::path home = variable("HOME");
    return home.empty() ? std::vector<fs::path>() : ruleFilesIn(home / ".config/culprit/rules");
}

} // namespace culprit
