#include "core/rules/rule_file.h"

#include "core/base/text.h"
#include "core/base/toml.h"
#include "core/rules/advice.h"
#include "core/rules/nearest_word.h"
#include "core/rules/pattern_index.h"
#include "core/rules/status.h"

namespace culprit {
namespace {

using Names = std::vector<std::string>;

constexpr int formatVersion = 1;

/// In the order of Trait.
const Names& traitNames() {
    static const Names traits{"harmless",     "hint",      "relay",    "preface", "victim",     "timeout",
                              "teardown",     "death",     "external", "report",  "fatal",      "sticky",
                              "asynchronous", "routine",   "broad",    "started", "restarting", "completed",
                              "shutdown",     "accounted", "locates",  "ready",   "setup"};
    return traits;
}

Message withSuggestion(const Message& cause, std::string_view word, const Names& known) {
    const std::string nearest = nearestWord(word, known);
    return nearest.empty() ? cause : say("{}; did you mean \"{}\"?", cause, nearest);
}

class RuleReader {
public:
    RuleReader(const toml::table& file, Checks checks, std::vector<RuleFault>& faults)
        : m_file(file), m_checks(checks), m_faults(faults) {}

    void reject(const toml::node& node, Message cause) {
        const int line = static_cast<int>(node.source().begin.line);
        // A default at the top of the file is read once for each rule.
        if (std::ranges::none_of(m_faults,
                                 [&](const RuleFault& one) { return one.line == line && one.cause == cause; }))
            m_faults.push_back({line, std::move(cause)});
        m_rejected = true;
    }

    void checkKeys(const toml::table& table, const Names& known) {
        for (const auto& [key, value] : table) {
            if (!std::ranges::contains(known, key.str()))
                reject(value,
                       withSuggestion(say("\"{}\" is not a key that belongs here", key.str()), key.str(), known));
        }
    }

    /// Nothing if the rule has a fault.
    std::optional<Rule> read(const toml::table& table) {
        static const Names keys{"id",        "title",  "explanation", "category", "traits",   "masks",
                                "patterns",  "unless", "values",      "decode",   "statuses", "advice",
                                "questions", "probes", "matches",     "ignores"};
        m_table = &table;
        m_rejected = false;
        checkKeys(table, keys);
        const auto anyPattern = [&](const toml::node& node) { return pattern(node, false); };
        Rule rule{.id = required("id", &RuleReader::text),
                  .title = required("title", &RuleReader::prose),
                  .explanation = required("explanation", &RuleReader::prose),
                  .category = required("category", &RuleReader::category),
                  .masks = list("masks", &RuleReader::category),
                  .patterns =
                      items(find("patterns"), "patterns", [&](const toml::node& node) { return pattern(node, true); }),
                  .unless = items(find("unless"), "unless", anyPattern),
                  .values = items(find("values"), "values", anyPattern),
                  .decode = table.contains("decode") ? status(*find("decode"), &Status::library) : "",
                  .statuses = items(find("statuses"), "statuses",
                                    [&](const toml::node& node) { return status(node, &Status::name); }),
                  .probes = list("probes", &RuleReader::text),
                  .matches = list("matches", &RuleReader::text),
                  .ignores = list("ignores", &RuleReader::text),
                  .line = static_cast<int>(table.source().begin.line)};
        if (rule.probes.empty() && find("probes") != nullptr)
            rule.probes = {"none"}; // an empty list stands for those of the category
        const auto step = [&](const toml::node& node) { return advice(node, rule); };
        rule.advice = items(find("advice"), "advice", step);
        rule.questions = items(find("questions"), "questions", step);
        for (const std::uint32_t bit : list("traits", &RuleReader::traitBit))
            rule.traits |= bit;
        if (rule.matches.empty() && !(rule.patterns.empty() && rule.statuses.empty()))
            reject(table, say("the rule has no sample in \"matches\""));
        return m_rejected ? std::nullopt : std::optional(std::move(rule));
    }

private:
    template <typename Value>
    using Read = Value (RuleReader::*)(const toml::node&);

    /// A key at the top of the file is the default for its rules.
    const toml::node* find(std::string_view key) const {
        const toml::node* own = m_table->get(key);
        return own != nullptr ? own : m_file.get(key);
    }

    template <typename Value>
    Value required(std::string_view key, Read<Value> readOne) {
        if (const toml::node* node = find(key))
            return (this->*readOne)(*node);
        reject(*m_table, say("the rule has no \"{}\"", key));
        return {};
    }

    template <typename ReadOne>
    std::vector<std::invoke_result_t<ReadOne, const toml::node&>> items(const toml::node* node, std::string_view key,
                                                                        ReadOne readOne) {
        std::vector<std::invoke_result_t<ReadOne, const toml::node&>> values;
        if (node != nullptr && !node->is_array())
            reject(*node, say("\"{}\" must be a list", key));
        else if (node != nullptr)
            std::ranges::transform(*node->as_array(), std::back_inserter(values), readOne);
        return values;
    }

    template <typename Value>
    std::vector<Value> list(std::string_view key, Read<Value> readOne) {
        return items(find(key), key, [&](const toml::node& node) { return (this->*readOne)(node); });
    }

    std::string text(const toml::node& node) {
        if (!node.is_string())
            reject(node, say("a string is expected here"));
        return node.value_or("");
    }

    std::string prose(const toml::node& node) { return printable(trim(text(node))); }

    Category category(const toml::node& node) {
        const std::string name = text(node);
        if (const std::optional<Category> category = categoryNamed(name))
            return *category;
        Names known;
        for (int index = 0; index < categoryCount; ++index)
            known.emplace_back(nameOf(static_cast<Category>(index)));
        reject(node, withSuggestion(say("\"{}\" is not a category", name), name, known));
        return {};
    }

    std::uint32_t traitBit(const toml::node& node) {
        const std::string name = text(node);
        const auto found = std::ranges::find(traitNames(), name);
        if (found == traitNames().end())
            reject(node, withSuggestion(say("\"{}\" is not a trait", name), name, traitNames()));
        return 1U << static_cast<unsigned>(found - traitNames().begin());
    }

    std::string condition(const toml::node& node, const Rule& rule) {
        std::string choices = text(node);
        if (m_checks == Checks::structure)
            return choices;
        Names known = contextNames();
        for (const Pattern& value : rule.values)
            std::ranges::copy(value.groupNames(), std::back_inserter(known));
        std::erase(known, "");
        for (const std::string_view word : split(choices, '|')) {
            if (!std::ranges::contains(known, word))
                reject(node,
                       withSuggestion(say("\"{}\" is neither a word of the context nor a value", word), word, known));
        }
        return choices;
    }

    Advice advice(const toml::node& node, const Rule& rule) {
        static const Names keys{"text", "lead_in", "when", "if", "unless"};
        const toml::table* table = node.as_table();
        if (table == nullptr)
            return {.text = prose(node)};
        checkKeys(*table, keys);
        const toml::node* when = table->get("when");
        const bool isLeadIn = table->contains("lead_in");
        if (table->contains("text") == isLeadIn ||
            (when != nullptr && m_checks == Checks::everything && !isCondition(text(*when)))) {
            reject(node,
                   say("conditional advice is written {}", R"({ if = ["word"], when = "a - b > c", text = "..." })"));
            return {};
        }
        const auto word = [&](const toml::node& item) { return condition(item, rule); };
        return {.text = prose(table->at(isLeadIn ? "lead_in" : "text")),
                .when = when != nullptr ? text(*when) : "",
                .needs = items(table->get("if"), "if", word),
                .unless = items(table->get("unless"), "unless", word),
                .isLeadIn = isLeadIn};
    }

    Pattern pattern(const toml::node& node, bool scanned) {
        Pattern pattern(text(node));
        if (m_checks == Checks::structure)
            return pattern;
        if (!pattern.error().empty())
            reject(node, say("the pattern is invalid: {}", pattern.error()));
        else if (scanned && !PatternIndex::hasCue(pattern))
            reject(node, say("every match of a pattern must hold five literal characters in a row"));
        return pattern;
    }

    std::string status(const toml::node& node, std::string_view Status::* field) {
        std::string name = text(node);
        if (m_checks == Checks::structure || std::ranges::contains(allStatuses(), name, field))
            return name;
        Names known;
        for (const Status& status : allStatuses())
            known.emplace_back(status.*field);
        reject(node, withSuggestion(field == &Status::name ? say("\"{}\" is not a known status", name)
                                                           : say("\"{}\" is not a known library", name),
                                    name, known));
        return name;
    }

    const toml::table& m_file;
    const toml::table* m_table = nullptr;
    Checks m_checks;
    std::vector<RuleFault>& m_faults;
    bool m_rejected = false;
};

/// Each dot of a key nests a table, and toml++ would overflow the stack on the way back up.
std::optional<RuleFault> tooDeep(std::string_view text) {
    constexpr std::ptrdiff_t mostDots = 1000;
    int number = 0;
    for (const std::string_view line : split(text, '\n')) {
        ++number;
        if (std::ssize(line) > mostDots && std::ranges::count(line, '.') > mostDots)
            return RuleFault{number, say("a line may have at most {} dots", mostDots)};
    }
    return std::nullopt;
}

RuleFile rulesIn(const toml::table& file, Checks checks) {
    constexpr std::size_t mostFaults = 100;
    RuleFile result;
    RuleReader reader(file, checks, result.faults);
    if (const toml::node* format = file.get("format"); format == nullptr) {
        result.faults.push_back({1, say("the file must start with \"format = 1\"")});
    } else if (format->value<int>() != formatVersion) {
        reader.reject(*format, say("this version of Culprit reads only format 1"));
        return result;
    }
    reader.checkKeys(file, {"format", "category", "questions", "probes", "rule"});
    const toml::node* tables = file.get("rule");
    if (tables != nullptr && !tables->is_array_of_tables())
        reader.reject(*tables, say("each rule starts with [[rule]]"));
    if (tables == nullptr || !tables->is_array_of_tables())
        return result;
    for (const toml::node& table : *tables->as_array()) {
        std::optional<Rule> rule = result.faults.size() < mostFaults ? reader.read(*table.as_table()) : std::nullopt;
        if (rule && std::ranges::contains(result.rules, rule->id, &Rule::id))
            reader.reject(table, say("another rule in this file has the id \"{}\"", rule->id));
        else if (rule)
            result.rules.push_back(std::move(*rule));
    }
    return result;
}

} // namespace

RuleFile parseRuleFile(std::string_view text, Checks checks) {
    if (std::optional<RuleFault> fault = tooDeep(text))
        return {.faults = {std::move(*fault)}};
    try {
        return rulesIn(toml::parse(text), checks);
    } catch (const toml::parse_error& error) {
        return {.faults = {{static_cast<int>(error.source().begin.line), verbatim(error.description())}}};
    }
}

} // namespace culprit
