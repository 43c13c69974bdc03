#include "core/diagnosis/environment.h"

#include "core/base/embedded.h"
#include "core/base/facts.h"
#include "core/base/toml.h"
#include "core/base/version.h"
#include "core/diagnosis/conflicts.h"
#include "core/diagnosis/gpu_models.h"
#include "core/rules/pattern_index.h"

#include <format>
#include <map>

namespace culprit::diagnosis {
namespace {

struct Knowledge {
    std::vector<Environment::Fact> facts; ///< without values
    std::vector<Pattern> patterns;
    std::vector<std::size_t> owners; ///< the fact of each pattern
    std::optional<PatternIndex> index;
};

Knowledge load() {
    Knowledge known;
    const toml::table tables = toml::parse(embedded::contentOf(embedded::environment(), "facts.toml"));
    for (const toml::node& node : *tables["fact"].as_array()) {
        const toml::node_view fact(node);
        for (const std::string& pattern : stringsOf(fact["patterns"])) {
            known.patterns.emplace_back(pattern);
            known.owners.push_back(known.facts.size());
        }
        known.facts.push_back({.key = fact["key"].value_or(""), .label = fact["label"].value_or("")});
    }
    std::vector<const Pattern*> patterns;
    patterns.reserve(known.patterns.size());
    for (const Pattern& pattern : known.patterns)
        patterns.push_back(&pattern);
    known.index.emplace(patterns);
    return known;
}

const Knowledge& knowledge() {
    static const Knowledge known = load();
    return known;
}

/// cuDNN prints 8.9.7 as 8907, and 9.19.0 as 91900.
std::string dottedCudnnVersion(const std::string& value) {
    const std::optional<int> number = parseInt(value);
    if (!number)
        return value;
    const int major = *number >= 90000 ? 10000 : 1000;
    return std::format("{}.{}.{}", *number / major, *number % major / 100, *number % 100);
}

/// A wheel for CUDA 12.6 is named cu126.
std::string dottedCudaVersion(std::string value) {
    if (!value.contains('.') && value.size() > 1)
        value.insert(value.size() - 1, ".");
    return value;
}

} // namespace

const std::vector<std::string>& EnvironmentReader::cues() {
    return knowledge().index->cues();
}

bool EnvironmentReader::improves(std::size_t pattern) const {
    const std::vector<std::size_t>& owners = knowledge().owners;
    return std::ranges::none_of(m_found, [&](const Found& found) {
        return owners[found.pattern] == owners[pattern] && found.pattern <= pattern;
    });
}

void EnvironmentReader::read(const lines::Line& line) {
    if (line.pasted)
        return readPasted(line);
    if (line.cueless)
        return;
    // A storm of errors repeats its lines. A form has the same candidates whatever its digits are.
    constexpr std::size_t remembered = 4093;
    m_seen.resize(remembered);
    const std::uint64_t form = line.form;
    const std::uint64_t exact = (form << 32U) ^ line.digits;
    if (form != 0 && (m_seen[form % remembered] == form || m_seen[exact % remembered] == exact))
        return;
    const std::uint64_t key = search(line.body, {line.file, line.number}) ? exact : form;
    m_seen[key % remembered] = key;
}

void EnvironmentReader::readPasted(const lines::Line& line) {
    static const Pattern markup(R"(\*\*|__|`|^#+ |^[-*] |\[[ xX]\] )");
    static const Pattern heading(R"((?i)^[^\d]{2,60}$)");
    constexpr std::size_t longestValue = 200;
    if (line.body.empty())
        return;
    const std::string text = markup.replaceAll(line.body, "");
    const Location location{line.file, line.number};
    search(text, location);
    if (!m_heading.empty() && text.size() < longestValue)
        search(m_heading + ": " + text, location);
    m_heading = heading.foundIn(text) ? text.substr(0, text.find_last_not_of(":? ") + 1) : "";
}

bool EnvironmentReader::search(std::string_view text, Location location) {
    const Knowledge& known = knowledge();
    const std::span<const std::uint32_t> candidates = known.index->candidates(text);
    for (const std::uint32_t pattern : candidates) {
        if (const auto match = improves(pattern) ? known.patterns[pattern].search(text) : std::nullopt)
            m_found.push_back({pattern, shortened(printable(trim((*match)[1])), 200), location});
    }
    return std::ranges::any_of(candidates, [&](std::uint32_t pattern) { return improves(pattern); });
}

void EnvironmentReader::absorb(const EnvironmentReader& later) {
    for (const Found& found : later.m_found) {
        if (improves(found.pattern))
            m_found.push_back(found);
    }
}

Environment EnvironmentReader::finish() const {
    std::map<std::size_t, const Found*> best;
    for (const Found& found : m_found)
        best[knowledge().owners[found.pattern]] = &found;
    Environment environment;
    for (const auto& [index, found] : best) {
        Environment::Fact& fact = environment.facts.emplace_back(knowledge().facts[index]);
        fact.value = fact.key == "cudnn"  ? dottedCudnnVersion(found->value)
                     : fact.key == "cuda" ? dottedCudaVersion(found->value)
                                          : found->value;
        fact.location = found->location;
    }
    const Environment::Fact* gpu = factWithKey(environment.facts, "gpu");
    if (gpu != nullptr && factWithKey(environment.facts, "compute_capability") == nullptr) {
        Environment::Fact derived = *factWithKey(knowledge().facts, "compute_capability");
        derived.value = capabilityOf(gpu->value);
        derived.location = gpu->location;
        if (!derived.value.empty())
            environment.facts.insert(environment.facts.begin() + (gpu - environment.facts.data()) + 1,
                                     std::move(derived));
    }
    environment.conflicts = conflictsAmong(environment.facts);
    return environment;
}

std::optional<bool> usesOldNumbers(const Environment& environment) {
    const std::optional<Version> cuda = versionIn(factOf(environment.facts, "cuda"));
    return cuda ? std::optional(cuda < Version{10, 1}) : std::nullopt;
}

} // namespace culprit::diagnosis
