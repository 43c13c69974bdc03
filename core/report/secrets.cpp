#include "core/report/secrets.h"

#include "core/base/pattern.h"
#include "core/base/text.h"
#include "core/report/named_values.h"
#include "core/report/secret_names.h"
#include "core/report/vocabulary.h"

namespace culprit::report {
namespace {

using Link = NamedValue::Link;

/// In each, the last group that matched is the secret.
std::span<const Pattern> knownForms() {
    static const std::array forms{
        Pattern(R"((-----BEGIN [A-Z ]*PRIVATE KEY(?:.*-----END [A-Z ]*-----|.*)))"),
        // Tokens that are known by their beginning, whole or cut short.
        Pattern(
            R"(\b((?:gh[pousr]_|hf_|npm_)[A-Za-z0-9]{20,}|(?:github_pat_|glpat-|[sr]k[-_](?:live_|test_|proj-|ant-)|sk-|)"
            R"(xox[a-z]-|AIza|nvapi-|wandb_v1_)[\w-]{16,}|ya29\.[\w.-]{20,}|pypi-[\w-]{40,}|(?:AKIA|ASIA)[A-Z0-9]{16}|)"
            R"(eyJ[\w-]{8,}\.[\w-]{8,}(?:\.[\w-]*)?)|\b((?:gh[pousr]_|hf_|github_pat_|glpat-|sk-|xox[a-z]-|AIza|AKIA|eyJ)[\w.-]+)\xE2\x80\xA6)"),
        // Addresses
        Pattern(
            R"(\w://([^\s/@:]+(?::[^\s/]*|:[^\s/@]*[^\s/@\d][^\s@]*)?|:[^\s/]*)@|\w://([^\s/@:]*:[^\s/@]*[^\s/@\d][^\s/@]*)\xE2\x80\xA6)"),
        Pattern(R"(hooks\.slack\.com/services/([\w/]+)|(?:^|[\s"'=])[\w.-]+:([^\s/@:]+)@(?:tcp\(|[a-z][\w.-]*:\d))"),
        // Commands
        Pattern(R"((?:\b(?:curl|wget|smbclient)\b.*?["' ](?:-[uU]|--user|--proxy-user)["',= ]*[^\s:%]+[:%]|)"
                R"(\b(?:login\b.*?|sshpass|mongo\w* .*?|7z .*?)["' ]-p["', ]*?|\b(?:mysql\w*|mariadb)\b.*?["' ]-p|)"
                R"(\bredis-cli\b.*?["' ]-a["', ]*?|\b(?:zip|unzip|sqlcmd|ipmitool)\b.*? -P *|)"
                R"(\b(?:wandb|huggingface-cli|swanlab) login +(?:--\S+ +)*|(?i:\bidentified by ))"
                R"()(?:'([^', ][^']*)|"([^", ][^"]*)|([^\s"'`,-][^\s"'`]*)))"),
        Pattern(
            R"(\b(?:echo|printf) +(?:-n +)?(?:'([^']+)|"([^"]+)|(\S+))["']? *\|.*?(?:-stdin|sudo -S|login|passwd|kinit))"),
        Pattern(R"((?i)login\((?:["'][^"']*["'], *)?["']([^"']+))"),
    };
    return forms;
}

bool isPlaceholder(std::string_view value) {
    static const Pattern placeholder(
        R"(^(?:(?i:none|null|nil|true|false|\[?redacted\]?|<[^>]*>)|\**|\$[A-Z_]{3,}|\$\{.*|\{\w*\}|%s)$)");
    return placeholder.foundIn(value);
}

bool looksGenerated(std::string_view value, std::size_t least) {
    return value.size() >= least && std::ranges::any_of(value, isDigit) && std::ranges::any_of(value, isLetter) &&
           value.find_first_of(". ") == std::string_view::npos && value[0] != '/' &&
           std::ranges::count(value, '_') < 2 && !isOrdinaryName(value);
}

/// A value without quotes. It ends where the next name, or the list around it, shows that it does.
std::string_view bareValue(std::string_view rest, bool mayHoldBlanks, bool mayHoldPunctuation) {
    static const Pattern endOfPhrase(R"(\s\s|\t|[,;] | \(| [|#]|\xE2\x94|</| [\w.-]+(?:=|: )| --?\w)");
    static const Pattern endOfWord(R"(\s|[&;,][\w.-]{2,}=|</|["'`](?:[\s,;)\]}]|$)|\\n|\xE2\x94)");
    static const Pattern endOfToken(R"([\s"'`&;)}\]<\\]|,(?:\s|$|[\w.-]+[=:])|\xE2\x94)");
    const auto end = (mayHoldBlanks ? endOfPhrase : mayHoldPunctuation ? endOfWord : endOfToken).search(rest);
    const std::string_view value = trimRight(end ? before(rest, (*end)[0]) : rest);
    return before(value, trailing(value, [](char c) { return isIn(c, ",;)]}'\"`"); }));
}

/// Whether what follows a name is its secret, and not a sentence about it or a program's own kind of token.
bool isSecret(std::string_view name, Secrecy secrecy, Link link, std::string_view value, bool quoted) {
    if (isPlaceholder(value) || (name == "PWD" && value[0] == '/'))
        return false;
    if (secrecy == Secrecy::possible)
        return looksGenerated(value, link == Link::equals ? 8 : 12) &&
               (name != "signature" || value.size() != 16 || link == Link::equals);
    if (!quoted && link != Link::equals && (isProse(value.substr(0, value.find(' '))) || value.starts_with("--")))
        return false;
    if (secrecy == Secrecy::likely) {
        if (value.size() < 4 && std::ranges::all_of(value, isDigit))
            return false;
        return link != Link::blank || looksGenerated(value, 6);
    }
    // The offset after a function's name.
    if (link == Link::blank && (value.size() == 1 || value.starts_with("0x")))
        return false;
    // One plain word and a blank is mostly a sentence.
    const bool isPlainWord = wordsOfName(name).size() == 1 && !containsAny(lowered(name), {"pass", "pw"});
    return link != Link::blank || !isPlainWord || quoted || value.size() >= 12 || std::ranges::any_of(value, isDigit);
}

/// Passes over the "is" of "the password is x", and the scheme of "Authorization: Basic x".
void skipFillers(NamedValue& value) {
    static const Pattern verb(
        R"(^(?:for \S+(?: is)?:|for \S+ is|(?:is |was )?set to:?|is:?|was:?|provided:|used:|value:) +)");
    static const Pattern scheme(R"((?i)^(?:bearer|basic|token|digest|negotiate|apikey) +)");
    if (const auto match = value.link == Link::blank ? verb.search(value.rest.substr(0, 200)) : std::nullopt)
        value.rest = after(value.rest, (*match)[0]);
    if (const auto match = scheme.search(value.rest.substr(0, 20)))
        value = {Link::pair, after(value.rest, (*match)[0])};
}

void addValueOf(std::string_view line, std::string_view name, Parts& found) {
    const std::string_view preceding = before(line, name);
    const Secrecy secrecy =
        secrecyOf(name, preceding.ends_with(' ') ? trailing(preceding.substr(0, preceding.size() - 1), isLetter) : "");
    if (secrecy == Secrecy::none)
        return;
    std::optional<NamedValue> value = valueNamed(line, name);
    // The name of a file or of a C++ member.
    const bool isQualified = preceding.ends_with("::") || trailing(preceding, [](char c) {
                                                              return isNameCharacter(c) || c == '/';
                                                          }).starts_with('/');
    if (!value || (isQualified && isSpace(before(line, value->rest).back())))
        return;
    // Whatever a frame's function is called, what stands beside it is a file.
    const std::string_view firstWord = leading(value->rest, [](char c) { return !isSpace(c) && c != ':'; });
    if (value->link != Link::equals && isCodeFile(firstWord) && firstWord.size() > 4)
        return;
    skipFillers(*value);
    // What is passed over is read again for the next name, so this keeps a line of many keys linear.
    if (secrecy == Secrecy::possible)
        value->rest = value->rest.substr(0, 1000);
    if (value->rest.empty() || (value->link == Link::call && secrecy < Secrecy::token))
        return;
    if (const std::optional<Parts> strings = stringsOfLiteral(value->rest)) {
        if (value->link == Link::blank && isIn(value->rest[0], "(["))
            return;
        for (const std::string_view string : *strings) {
            if (isSecret(name, secrecy, value->link, string, true))
                found.push_back(string);
        }
        return;
    }
    const bool isPassword = secrecy == Secrecy::password || lowered(name) == "pass";
    std::string_view bare = bareValue(value->rest, isPassword && value->link == Link::label, isPassword);
    if (lowered(name).contains("cookie") && value->link == Link::label)
        bare = value->rest;
    else if (value->link == Link::equals && isPassword && endsWithAny(preceding, {"'", "\""}))
        bare = std::max(bare, value->rest.substr(0, value->rest.find(preceding.back())));
    if (isSecret(name, secrecy, value->link, bare, false))
        found.push_back(bare);
}

/// {'value': 'x', 'name': 'API_KEY'}
void addValuesBeforeNames(std::string_view line, Parts& found) {
    static const Pattern pair(R"((?i)value["']?[:=] *["']([^"']+)["'],? *["']?(?:name|key)["']?[:=] *["']([\w.-]+))");
    for (std::string_view rest = line; const auto match = pair.search(rest);) {
        rest = after(rest, (*match)[0]);
        if (secrecyOf((*match)[2]) >= Secrecy::likely)
            found.push_back((*match)[1]);
    }
}

/// Without the dots and dashes that lead to a value or end a sentence.
std::string_view nameAt(std::string_view text) {
    std::string_view name = leading(text, isNameCharacter);
    if (const std::size_t dots = findIn(name, ".."); dots != std::string_view::npos)
        name = name.substr(0, dots);
    return name;
}

} // namespace

Parts secretsIn(std::string_view line) {
    Parts found;
    for (std::string_view rest = line; !rest.empty();) {
        const std::string_view name = nameAt(rest);
        rest.remove_prefix(std::max<std::size_t>(name.size(), 1));
        if (name.size() < 2 || name.size() > 200)
            continue;
        const std::size_t count = found.size();
        addValueOf(line, name, found);
        if (found.size() > count)
            rest = after(line, found.back());
    }
    addValuesBeforeNames(line, found);
    for (const Pattern& form : knownForms()) {
        for (std::string_view rest = line; const auto match = form.search(rest);) {
            rest = after(rest, (*match)[0]);
            const auto secret = std::find_if(match->rbegin(), match->rend(), [](auto group) { return !group.empty(); });
            if (!isPlaceholder(*secret) && !isProse(*secret))
                found.push_back(*secret);
        }
    }
    return found;
}

std::string_view secretBelow(std::string_view above, std::string_view line) {
    static const Pattern opening(
        R"(([\w.-]+)["']?(?:\s*[:=]\s*[\[(|>\\]?-?|\()\s*$|\bname["']?: *["']?([\w.-]+)["']?,?\s*$|(--[\w-]+)(?:["'],| *\\)\s*$)");
    static const Pattern lastValue(R"((?:'([^']+)'|"([^"]+)["]|([^\s'",\\]+))[\s,\])\\]*$)");
    const auto opened = opening.search(above);
    if (!opened || secrecyOf(std::max({(*opened)[1], (*opened)[2], (*opened)[3]})) < Secrecy::likely)
        return {};
    const auto value = lastValue.search(line);
    return value ? std::max({(*value)[1], (*value)[2], (*value)[3]}) : std::string_view();
}

} // namespace culprit::report
