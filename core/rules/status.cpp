#include "core/rules/status.h"

#include "core/base/embedded.h"
#include "core/base/pattern.h"
#include "core/base/text.h"

namespace culprit {
namespace {

constexpr std::size_t none = std::string_view::npos;

std::vector<Status> readTables() {
    std::vector<Status> statuses;
    for (const embedded::File& file : embedded::statuses()) {
        for (const std::string_view row : split(file.content, '\n')) {
            if (row.empty() || row.starts_with('#'))
                continue;
            std::vector<std::string_view> cells = split(row, '\t');
            cells.resize(std::max<std::size_t>(cells.size(), 4));
            statuses.push_back({file.name.substr(0, file.name.find('.')), cells[0], cells[1], cells[2], cells[3],
                                std::vector(cells.begin() + 4, cells.end())});
        }
    }
    return statuses;
}

std::span<const Status> tableOf(std::string_view library) {
    return std::ranges::equal_range(allStatuses(), library, {}, &Status::library);
}

/// A name that a check compares with is what was hoped for, not what happened.
bool reports(std::string_view text, std::string_view name) {
    if (name.empty() || !contains(text, name))
        return false;
    for (std::size_t at = 0; (at = text.find(name, at)) != none; at += name.size()) {
        const bool whole = at + name.size() == text.size() || !isWordCharacter(text[at + name.size()]);
        if (whole && !endsWithAny(text.substr(0, at), {"== ", "!= ", "== (", "!= ("}))
            return true;
    }
    return false;
}

const Status* byName(std::span<const Status> table, std::string_view text) {
    const auto found = std::ranges::find_if(
        table, [&](const Status& status) { return reports(text, status.name) || reports(text, status.alias); });
    return found == table.end() ? nullptr : &*found;
}

const Status* byMessage(std::span<const Status> table, std::string_view text) {
    const std::string lower = lowered(text);
    std::string wanted;
    const auto holds = [&](std::string_view message) {
        wanted = message;
        std::ranges::transform(wanted, wanted.begin(), toLower);
        return contains(lower, wanted);
    };
    const Status* best = nullptr;
    std::size_t longest = 0;
    for (const Status& status : table) {
        for (const std::string_view message : status.messages) {
            if (message.size() > longest && message.size() <= lower.size() && holds(message)) {
                best = &status;
                longest = message.size();
            }
        }
    }
    return best;
}

const Status* byCode(std::span<const Status> table, std::string_view code, std::string_view Status::* column) {
    const auto found = std::ranges::find(table, code, column);
    return found == table.end() ? nullptr : &*found;
}

std::string_view codeIn(std::string_view text) {
    static const Pattern code(
        R"((?i)^(-?\d+|0x[0-9a-f]+)$|\((\d+) vs\.? 0\)|(?:error|code|status|failure|result|returned)[ :=(#\[]{0,3}(\d+)\b(?:$|[^.]|\.$|\. ))");
    const auto match = code.search(text);
    return !match ? "" : !(*match)[1].empty() ? (*match)[1] : (*match)[2].empty() ? (*match)[3] : (*match)[2];
}

/// Shells add 128 to a signal's number, and Python negates it.
DecodedStatus decodeExit(std::string_view text) {
    const Status* own = byCode(tableOf("exit"), text, &Status::code);
    own = own != nullptr ? own : byCode(tableOf("exit"), text, &Status::oldCode);
    own = own != nullptr ? own : byName(tableOf("exit"), text);
    const int code = parseInt(text).value_or(0);
    const int signal = code < 0 && code > -32 ? -code : code > 128 && code < 160 ? code - 128 : 0;
    return {own != nullptr ? own : byCode(tableOf("signal"), std::to_string(signal), &Status::code)};
}

} // namespace

std::span<const Status> allStatuses() {
    static const std::vector<Status> statuses = readTables();
    return statuses;
}

DecodedStatus decodeStatus(std::string_view library, std::string_view text, std::optional<bool> oldNumbers) {
    if (library == "exit")
        return decodeExit(text);
    const std::span<const Status> table = tableOf(library);
    if (const Status* status = byName(table, text))
        return {status};
    if (const Status* status = byMessage(table, text))
        return {status};
    const std::string_view code = codeIn(text);
    if (code.empty())
        return {};
    const Status* now = byCode(table, code, &Status::code);
    const Status* before = byCode(table, code, &Status::oldCode);
    if (now == nullptr || before == nullptr || now == before)
        return {now != nullptr ? now : before};
    if (oldNumbers)
        return {*oldNumbers ? before : now};
    return {now, before};
}

} // namespace culprit
