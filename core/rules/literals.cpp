#include "core/rules/literals.h"

#include "core/base/text.h"
#include "core/scan/cue_finder.h"

#include <utility>

namespace culprit {
namespace {

using Choice = std::vector<std::string>;

constexpr std::size_t mostSpellings = 128;
/// A literal of this length is rare enough, and spelling out what follows would only multiply it.
constexpr std::size_t longEnough = 14;
/// A shorter one may be an everyday word, so it is worth spelling out the digits and other classes beside it too.
constexpr std::size_t beyondWord = 8;
constexpr std::size_t largestClass = 10;

std::size_t shortestOf(const Choice& choice) {
    return choice.empty() ? 0 : std::ranges::min(choice, {}, &std::string::size).size();
}

/// Higher for literals that are likely to be rarer. A blank at an end adds little, but may make a cue long enough.
std::pair<std::size_t, std::size_t> rarityOf(const Choice& choice) {
    std::size_t letters = choice.empty() ? 0 : SIZE_MAX;
    for (const std::string& literal : choice)
        letters = std::min(letters, trim(literal).size());
    return {std::min(shortestOf(choice), scan::CueFinder::shortestCue), letters};
}

/// What is known about the matches of a part of an expression.
struct Part {
    Choice required;    ///< each match holds one of these; empty if there is no such set
    bool exact = false; ///< each match is one of these
    Choice starts;      ///< if it is not exact: each match starts with one of these; empty if there is no such set
    Choice ends;        ///< likewise

    const Choice& first() const { return exact ? required : starts; }
    const Choice& last() const { return exact ? required : ends; }
};

Choice product(const Choice& starts, const Choice& ends) {
    Choice all;
    for (const std::string& start : starts) {
        for (const std::string& end : ends)
            all.push_back(start + end);
    }
    return all;
}

/// Leaves out the literals that end with another.
Choice shortestEnds(const Choice& choice) {
    Choice ends;
    for (const std::string& literal : choice) {
        const auto isItsEnd = [&](const std::string& other) { return literal.ends_with(other); };
        if (std::ranges::none_of(ends, isItsEnd)) {
            std::erase_if(ends, [&](const std::string& other) { return other.ends_with(literal); });
            ends.push_back(literal);
        }
    }
    return ends;
}

/// Cuts the literals short, until there are no more than `most` or they would be empty.
Choice startsOf(Choice choice, std::size_t most) {
    for (std::size_t length = shortestOf(choice); length > 0 && choice.size() > most; --length) {
        for (std::string& literal : choice)
            literal.resize(length);
        std::ranges::sort(choice);
        choice.erase(std::ranges::unique(choice).begin(), choice.end());
    }
    return choice;
}

/// What stands between the brackets of a class, if that is a few plain characters.
Part charactersOf(std::string_view inside) {
    Part part{.exact = true};
    if (inside.starts_with('^') || inside.size() > largestClass ||
        inside.find_first_of("\\[") != std::string_view::npos || inside.substr(0, inside.size() - 1).contains('-'))
        return {};
    for (const char character : inside)
        part.required.emplace_back(1, character);
    return part;
}

/// A set that has the empty string says nothing.
void unite(Choice& all, const Choice& more) {
    if (more.empty())
        all.emplace_back();
    all.insert(all.end(), more.begin(), more.end());
}

class Reader {
public:
    Reader(std::string_view expression, bool spellsClasses) : m_rest(expression), m_spellsClasses(spellsClasses) {}

    /// Up to the closing parenthesis or the end.
    Part alternatives(int depth = 0) {
        constexpr int deepest = 100;
        Part all{.exact = true};
        do {
            const Part one = depth < deepest ? sequence(depth) : Part();
            if (one.required.empty()) {
                skipAlternatives();
                return {};
            }
            all.required.insert(all.required.end(), one.required.begin(), one.required.end());
            unite(all.starts, one.first());
            unite(all.ends, one.last());
            all.exact = all.exact && one.exact;
        } while (consume(m_rest, "|"));
        return all;
    }

private:
    /// Whether it pays to spell out each of `run` before each of `next`.
    bool isWorthJoining(const Choice& run, const Choice& next) const {
        return next.size() == 1 || (!next.empty() && shortestOf(run) < (m_spellsClasses ? beyondWord : longEnough) &&
                                    run.size() * next.size() <= mostSpellings);
    }

    Part sequence(int depth) {
        Part whole{.exact = true};
        Choice run{""};
        const auto consider = [&](Choice choice) {
            if (std::exchange(whole.exact, false))
                whole.starts = choice;
            if (rarityOf(choice) > rarityOf(whole.required))
                whole.required = std::move(choice);
        };
        while (!m_rest.empty() && m_rest[0] != '|' && m_rest[0] != ')') {
            // The last of some plain characters may have a quantifier.
            if (const std::size_t plain = std::min(m_rest.find_first_of("\\.^$|()[]{}?*+"), m_rest.size()); plain > 1) {
                for (std::string& literal : run)
                    literal += m_rest.substr(0, plain - 1);
                m_rest.remove_prefix(plain - 1);
            }
            Part next = quantified(consume(m_rest, "(") ? group(depth) : atom());
            if (next.exact && next.required.size() == 1) {
                for (std::string& literal : run)
                    literal += next.required[0];
            } else if (next.exact && isWorthJoining(run, next.required)) {
                run = whole.exact ? product(run, next.required) : shortestEnds(product(run, next.required));
            } else {
                const Choice starts =
                    m_spellsClasses ? startsOf(next.first(), mostSpellings / run.size()) : next.first();
                consider(isWorthJoining(run, starts) ? product(run, starts) : std::move(run));
                run = next.last().empty() || next.last().size() > mostSpellings ? Choice{""} : next.last();
                consider(std::move(next.required));
            }
        }
        if (whole.exact)
            return {std::move(run), true};
        whole.ends = run;
        consider(std::move(run));
        return whole;
    }

    Part quantified(Part part) {
        const bool once = m_rest.starts_with('?');
        const bool optional = startsWithAny(m_rest, {"?", "*", "{0"});
        if (!takeQuantifier())
            return part;
        if (once && part.exact) {
            part.required.emplace_back();
            return part;
        }
        return optional ? Part() : Part{part.required, false, part.first(), part.last()};
    }

    Part group(int depth) {
        if (consume(m_rest, "?")) { // flags, or a name
            m_rest.remove_prefix(std::min(m_rest.find_first_of(":>)"), m_rest.size()));
            if (!consume(m_rest, ":"))
                consume(m_rest, ">");
        }
        Part part = alternatives(depth + 1);
        consume(m_rest, ")");
        return part;
    }

    /// Anything but a group.
    Part atom() {
        const auto only = [](char c) { return Part{{std::string(1, c)}, true}; };
        const char first = take();
        if (first == '\\') {
            const char escaped = take();
            if (escaped == 'x' || escaped == 'p' || escaped == 'P' || escaped == 'Q' || isDigit(escaped))
                m_rest.remove_prefix(lengthOfArgument(escaped));
            if (escaped == 'd' && m_spellsClasses)
                return charactersOf("0123456789");
            return isWordCharacter(escaped) ? Part() : only(escaped);
        }
        if (first != '[')
            return first == '.' || first == '^' || first == '$' ? Part() : only(first);
        const std::string_view start = m_rest;
        consume(m_rest, "^");
        consume(m_rest, "]");
        while (!m_rest.empty() && !consume(m_rest, "]")) {
            if (consume(m_rest, "[:"))
                m_rest.remove_prefix(std::min(m_rest.find(":]") + 2, m_rest.size()));
            else if (take() == '\\')
                take();
        }
        const std::string_view inside = start.substr(0, start.size() - m_rest.size() - 1);
        if (inside.size() == 2 && isLetter(inside[0]) && toLower(inside[0]) == toLower(inside[1]))
            return only(inside[0]);
        return m_spellsClasses ? charactersOf(inside) : Part();
    }

    std::size_t lengthOfArgument(char escape) const {
        if (escape == 'Q')
            return std::min(m_rest.find("\\E"), m_rest.size());
        return std::min(m_rest.starts_with('{') ? m_rest.find('}') + 1 : 2, m_rest.size());
    }

    bool takeQuantifier() {
        if (m_rest.starts_with('{') && m_rest.contains('}') && isDigit(m_rest[1]))
            m_rest.remove_prefix(m_rest.find('}') + 1);
        else if (startsWithAny(m_rest, {"?", "*", "+"}))
            take();
        else
            return false;
        consume(m_rest, "?");
        return true;
    }

    void skipAlternatives() {
        for (int open = 0; !m_rest.empty() && (open > 0 || m_rest[0] != ')');) {
            open += m_rest[0] == '(' ? 1 : m_rest[0] == ')' ? -1 : 0;
            atom();
        }
    }

    char take() {
        const char c = m_rest.empty() ? '\0' : m_rest[0];
        m_rest.remove_prefix(m_rest.empty() ? 0 : 1);
        return c;
    }

    std::string_view m_rest;
    bool m_spellsClasses;
};

} // namespace

std::vector<std::string> requiredLiterals(std::string_view expression) {
    Choice literals = Reader(expression, false).alternatives().required;
    if (shortestOf(literals) >= scan::CueFinder::shortestCue && shortestOf(literals) < beyondWord) {
        if (Choice spelt = Reader(expression, true).alternatives().required; shortestOf(spelt) > shortestOf(literals))
            literals = std::move(spelt);
    }
    return shortestOf(literals) > 0 ? literals : Choice();
}

} // namespace culprit
