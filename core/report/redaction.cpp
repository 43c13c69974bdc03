#include "core/report/redaction.h"

#include "core/base/pattern.h"
#include "core/base/text.h"

namespace culprit::report {
namespace {

constexpr std::string_view mark = "[redacted]";
constexpr std::size_t mostUsers = 200;

/// Calls `rewrite` with each match, and puts its result in the match's place.
template <typename Rewrite>
std::string rewritten(std::string_view text, const Pattern& pattern, Rewrite rewrite) {
    std::string result;
    while (const auto match = pattern.search(text)) {
        const std::string_view whole = (*match)[0];
        result.append(text.begin(), whole.begin()).append(rewrite(*match));
        text = {whole.end(), text.end()};
    }
    return result.append(text);
}

/// The user's name is group 1 on Windows, where it may hold blanks, and otherwise group 2.
const Pattern& homeFolder() {
    static const Pattern pattern(
        R"((?:[A-Za-z]:[/\\]+|/mnt/[a-z]/)(?i:Users|Documents and Settings)[/\\]+((?:[^/\\\s:'"`]+ ){1,2}[^/\\\s:'"`]+)[/\\]|)"
        R"((?:(?:\b[A-Za-z]:)?[/\\]+(?:home(?:s|\d+)?|[Uu]sers|USERS|Documents and Settings)|\B/u)[/\\]+)"
        R"((?:(?:users?|[a-z]|\d+)/)?([^/\\\s:;,()<>\[\]'"`]+(?:\\_[^/\\\s'"`]*)*))");
    return pattern;
}

/// Of images and build services. These are nobody's names, and also those of other folders.
bool isSharedAccount(std::string_view user) {
    return isAnyOf(user, {"conda", "user", "ubuntu", "runner", "app", "ray", "jovyan", "nvidia", "build", "work"});
}

bool isNumber(std::string_view text) {
    return text.find_first_not_of("0123456789.-") == std::string_view::npos;
}

/// Whether what is assigned to `name` is a secret. Programs have many tokens and keys that are none.
bool isSecret(std::string_view name, std::string_view value) {
    const std::string key = lowered(name);
    if (value.empty() || value.starts_with(mark.substr(0, 5)) || isAnyOf(value, {"None", "null", "True", "False"}))
        return false;
    if (containsAny(key, {"passw", "passphrase", "secret"}) || endsWithAny(key, {"_pass", "_pwd", "-pass"}))
        return true;
    if (value[0] == '<' || value[0] == '/' || value[0] == '$' || (value.size() < 20 && isNumber(value)))
        return false;
    const bool generated = value.size() >= 12 && std::ranges::any_of(value, isDigit);
    if (key == "key")
        return generated && value.size() >= 16 && !value.contains('.');
    if (key == "token")
        return value.size() >= 8 || name == "TOKEN";
    const bool ofTokenizer = endsWithAny(key, {"pad_token", "eos_token", "bos_token", "unk_token", "per_token"});
    return generated || (!ofTokenizer && endsWithAny(key, {"token", "apikey", "api_key", "api-key", "access_key",
                                                           "private_key", "license_key", "credential"}));
}

std::string withoutAssignedSecrets(std::string_view text) {
    // NAME=value, "name": "value" and --name value
    static const Pattern assignment(
        R"((?i)(?:([\w.-]*(?:token|secret|passw(?:or)?d|passphrase|[_-]pass|_pwd|key|credentials?|\bsig|-signature|\bauth)))"
        R"(\\?["']?\s*(?:=|:)\s*|(--[\w-]*(?:token|secret|passw(?:or)?d|key))(?: +|["'], *)))"
        R"((?:\\?"([^"\\]+)|'([^']+)|([^\s"'`&,;)}\\]+)([^\s"'`]*)))");
    return rewritten(text, assignment, [](const Match& match) {
        const std::string_view value =
            *std::ranges::max_element(match.begin() + 3, match.begin() + 6, {}, &std::string_view::size);
        const std::string before(match[0].begin(), value.begin());
        const std::string_view name = match[1].empty() ? match[2] : match[1];
        const std::string_view rest(value.begin(), match[0].end());
        // What is assigned, or follows it, may hold an assignment of its own.
        if (rest.size() > 1000)
            return before + std::string(mark);
        if (!isSecret(name, value))
            return before + withoutAssignedSecrets(rest);
        // A password may hold any punctuation.
        const bool endsEarly = match[6].size() == 1 || match[6].contains('=') || !lowered(name).contains("pass");
        return before + std::string(mark) + (endsEarly ? withoutAssignedSecrets(match[6]) : "");
    });
}

std::string withoutSecrets(std::string_view text) {
    // A private key, a line from the middle of one, and tokens that are known by their beginning.
    static const Pattern selfEvident(
        R"(-----BEGIN [A-Z ]*PRIVATE KEY(?:.*-----END [A-Z ]*-----|.*)|\b(?:gh[pousr]_[A-Za-z0-9]{20,}|github_pat_\w{20,}|)"
        R"(glpat-[\w-]{16,}|hf_[A-Za-z0-9]{24,}|[sr]k[-_](?:live_|test_|proj-|ant-)[\w-]{16,}|sk-[\w-]{20,}|xox[a-z]-[\w-]{10,}|)"
        R"((?:AKIA|ASIA)[A-Z0-9]{16}|AIza[\w-]{30,}|ya29\.[\w.-]{20,}|nvapi-[\w-]{20,}|pypi-[\w-]{40,}|npm_[A-Za-z0-9]{30,}|)"
        R"(wandb_v1_\w{20,}|eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*))");
    static const Pattern introduced(
        R"((?i)(\bauthorization["']?\s*[:=]\s*["']?(?:(?:bearer|basic|token) +)?|\bbearer +|\bwandb login +(?:--\S+ +)*|)"
        R"(hooks\.slack\.com/services/|\bapi key(?: is)?:? +)(?:[\w.~+/=-]{12,}|[\w.~+/-]*[\d=][\w.~+/=-]*))");
    static const Pattern inProse(R"((?i)(\b(?:token|key|secret|password)(?: is)? +['"]?)([A-Za-z0-9_+/=-]{20,}))");
    static const Pattern inCommand(
        R"((\bAuthorization["']?: *["']?(?:Basic|Bearer) +|\bcurl\b.* (?:-u|--user) +[^\s:]+:|\b(?:docker login\b.*|sshpass) -p +)[^\s"']+)");
    static const Pattern inAddress(R"((\w://)[^\s/@:]*(?::[^\s/]*|:[^\s/@]*[^\s/@\d][^\s@]*)?@)");
    static const Pattern keyLine(R"((?:^|\s)([A-Za-z0-9+/]{64}|[A-Za-z0-9+/]{70})$)");
    static const Pattern mail(R"([\w.%+-]+(?:@|%40)[A-Za-z\d-]+(?:\.[A-Za-z\d-]+)*\.[A-Za-z]{2,}\b)");
    std::string result = selfEvident.replaceAll(text, mark);
    result = inCommand.replaceAll(introduced.replaceAll(result, "\\1[redacted]"), "\\1[redacted]");
    result = withoutAssignedSecrets(inAddress.replaceAll(result, "\\1[redacted]@"));
    result = rewritten(result, inProse, [](const Match& match) {
        const bool random = std::ranges::count_if(match[2], isDigit) >= 3 && match[2][0] != '/';
        return std::string(match[1]).append(random ? mark : match[2]);
    });
    result = rewritten(result, keyLine, [](const Match& match) {
        const bool random = std::ranges::count_if(match[1], isUpper) >= 12 && std::ranges::any_of(match[1], isDigit);
        return random ? std::string(match[0].begin(), match[1].begin()).append(mark) : std::string(match[0]);
    });
    return mail.replaceAll(result, "[e-mail]");
}

} // namespace

void Redactor::learn(std::string_view text) {
    while (const auto match = homeFolder().search(text)) {
        if (const std::string_view user = (*match)[1].empty() ? (*match)[2] : (*match)[1];
            user.size() > 2 && !isSharedAccount(user) && m_users.size() < mostUsers)
            m_users.emplace(user);
        text = {(*match)[0].end(), text.end()};
    }
}

std::string Redactor::operator()(std::string_view text) const {
    static const Pattern tilde(R"(~[A-Za-z][\w.-]*/)");
    std::string result = rewritten(withoutSecrets(text), homeFolder(), [&](const Match& match) {
        return match[1].empty() ? std::string("~") : std::string{'~', match[0].back()};
    });
    result = tilde.replaceAll(result, "~/");
    for (const std::string& user : m_users) {
        for (std::size_t at = 0; (at = result.find(user, at)) != std::string::npos; ++at) {
            const char before = at == 0 ? ' ' : result[at - 1];
            const char after = result[at + user.size()];
            if (!isWordCharacter(before) && !isWordCharacter(after) &&
                (before == '/' || before == '\\' || after == '@' || after == '/'))
                result.replace(at, user.size(), "[user]");
        }
    }
    return result;
}

} // namespace culprit::report
