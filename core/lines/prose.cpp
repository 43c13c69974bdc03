#include "core/lines/prose.h"

#include "core/base/pattern.h"
#include "core/base/text.h"
#include <ranges>

namespace culprit::lines {
namespace {

/// A word of up to eight letters as a number, whatever its case. 0 for any other.
constexpr std::uint64_t packed(std::string_view word) {
    std::uint64_t letters = 0;
    for (const char letter : word.size() > sizeof letters ? std::string_view() : word)
        letters = letters << 8U | static_cast<unsigned char>(toLower(letter));
    return letters;
}

consteval auto wordList(auto... words) {
    return std::array{packed(words)...};
}

constexpr auto functionWords =
    wordList("the", "a", "an", "is", "are", "was", "it", "this", "that", "and", "but", "or", "of", "to", "in", "on",
             "with", "when", "if", "so", "no", "not", "you", "your", "can", "after", "for", "as", "at", "be", "have",
             "has", "there", "then", "only", "from", "same", "here", "get", "gets", "got", "which", "does", "will");
constexpr auto personalWords = wordList("i'm", "i've", "i'd", "my", "me", "mine", "our", "thanks", "thank", "anyone",
                                        "anybody", "somebody", "someone", "hi", "hello");

std::size_t countIdeographs(std::string_view text) {
    return static_cast<std::size_t>(std::ranges::count_if(
        text, [](char c) { return static_cast<unsigned char>(c) >= 0xE3 && static_cast<unsigned char>(c) <= 0xED; }));
}

} // namespace

Voice voiceOf(std::string_view line) {
    static const Pattern machineStart(
        R"(^(?:[\w.]*(?:Error|Exception|Warning|error|ERROR)\w*:|\S*[/\\]\S*:|\[|\{|[\w.-]+: (?:error|line \d)|)"
        R"((?:CUDA|Cuda|cuda|cuDNN|NCCL) (?:[Ee]rror|failure)\b ?(?::|at|in|\d)))");
    if (machineStart.foundIn(line))
        return Voice::machine;
    if (startsWithAny(line, {"## ", "### ", "- [", "* ["}) || countIdeographs(line) >= 10)
        return Voice::person;

    std::size_t words = 0;
    std::size_t small = 0;
    // Programs ask too, as in "error loading model: is this a model file?".
    const bool asks = line.ends_with('?') && !(isLower(line[0]) && line.contains(": "));
    bool personal = asks || (line.size() > 1 && line[0] == '@' && isLetter(line[1]));
    const bool mayBeSentence = !line.contains(": ");
    for (const auto part : std::views::split(line.substr(0, 1000), ' ')) {
        std::string_view word(part);
        word = word.substr(0, word.find_last_not_of(".,!?;") + 1);
        const std::uint64_t key = packed(word);
        words += word.empty() ? 0 : 1;
        small += mayBeSentence && key != 0 && std::ranges::contains(functionWords, key) ? 1 : 0;
        personal = personal || word == "I" || word == "We" || (key != 0 && std::ranges::contains(personalWords, key));
    }
    if (personal && words >= 3)
        return Voice::person;
    return words >= 6 && small * 5 >= words ? Voice::sentence : Voice::machine;
}

bool saysItGoesOn(std::string_view line) {
    static const Pattern words(
        R"((?i)\b(?:retrying|will retry|ignoring|ignored|^ignore|skipping|fall(?:ing)? ?back to|continuing|)"
        R"(proceeding|will not be used|(?:using|streaming) .*instead\.?$|attempt \d))");
    return words.foundIn(line) || startsWithAny(line, {"[skip", "[SKIP"});
}

bool looksLikeSource(std::string_view line) {
    static const Pattern statement(
        R"(^(?:-*> *)?(?:\d+ +)?(?:(?:raise|except|elif|assert|return|throw|def|import|export|echo|grep) |# |// |\+ |\$ |)"
        R"(if .*(?::|\{|\))$|from \S+ import |(?:print|printf|fprintf|warn|[\w.]*log\w*\.\w+|warnings\.warn)\(|)"
        R"([\w.]+ = |f?"|f?'))");
    return statement.foundIn(line);
}

} // namespace culprit::lines
