#include "probes/runner/shell.h"

#include "core/base/text.h"

namespace culprit::probe {

std::string shellLine(std::span<const std::string> words) {
    const auto isPlain = [](char c) { return isWordCharacter(c) || std::string_view("-+=.,:/@%").contains(c); };
    std::vector<std::string> quoted;
    for (const std::string& word : words)
        quoted.push_back(
            !word.empty() && std::ranges::all_of(word, isPlain) ? word : '\'' + replaced(word, "'", "'\\''") + '\'');
    return join(quoted, " ");
}

std::optional<std::vector<std::string>> shellWords(std::string_view line) {
    std::vector<std::string> words;
    bool inWord = false;
    char quote = 0;
    for (std::size_t at = 0; at < line.size(); ++at) {
        const char c = line[at];
        if (quote == 0 && isSpace(c)) {
            inWord = false;
            continue;
        }
        if (!inWord)
            words.emplace_back();
        inWord = true;
        const bool escapes = c == '\\' && at + 1 < line.size() &&
                             (quote == 0 || (quote == '"' && std::string_view("\"\\$`").contains(line[at + 1])));
        if (escapes)
            words.back() += line[++at];
        else if (quote == 0 ? c == '\'' || c == '"' : c == quote)
            quote = quote == 0 ? c : '\0';
        else
            words.back() += c;
    }
    return quote == 0 ? std::optional(words) : std::nullopt;
}

} // namespace culprit::probe
