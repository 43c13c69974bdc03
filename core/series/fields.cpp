#include "core/series/fields.h"

#include "core/base/cursor.h"
#include "core/base/pattern.h"
#include "core/scan/simd.h"

#include <charconv>
#include <cmath>

namespace culprit::series {
namespace {

constexpr std::size_t longestName = 48;
constexpr std::size_t mostFields = 256;

/// Of "nan", "Inf" or the like at the start of `text`; 0 if there is none.
std::size_t lengthOfNonFinite(std::string_view text) {
    if (text.size() < 3 || (toLower(text[0]) != 'n' && toLower(text[0]) != 'i'))
        return 0;
    const auto length = static_cast<std::size_t>(std::ranges::find_if_not(text, isWordCharacter) - text.begin());
    return isAnyOf(text.substr(0, length), {"nan", "NaN", "NAN", "Nan", "inf", "Inf", "INF", "Infinity"}) ? length : 0;
}

/// Takes a number without a sign off the front of `text`, which starts with a digit.
double takeNumber(std::string_view& text) {
    double value = 0;
    const char* end = std::from_chars(text.begin(), text.end(), value).ptr;
    const bool mayBeGrouped = end - text.begin() <= 3 && std::all_of(text.begin(), end, isDigit);
    text = {end[-1] == '.' ? end - 1 : end, text.end()};
    // Julia writes the exponent of a Float32 with an f.
    if (int exponent = 0; text.starts_with('f') && !mayBeGrouped) {
        Cursor cursor(text);
        if (cursor.take("f").maybe("-").number(exponent) && (cursor.rest().empty() || !isLetter(cursor.rest()[0]))) {
            value *= std::pow(10.0, text[1] == '-' ? -exponent : exponent);
            text = cursor.rest();
        }
    }
    for (std::string_view group;
         mayBeGrouped && Cursor(text).take(",").run(isDigit, &group) && group.size() == 3;) { // "12,345.6"
        double part = 0;
        text = {std::from_chars(group.begin(), text.end(), part).ptr, text.end()};
        value = value * 1000 + part;
    }
    return value;
}

/// Takes what is glued to a number, or a size, a time or a rate after a blank.
std::string_view takeUnit(std::string_view& text) {
    std::string_view unit;
    Cursor cursor(text);
    if (!cursor.maybe(" ").run([](char c) { return isLetter(c) || c == '/' || c == '%'; }, &unit))
        return {};
    const bool isName = cursor.rest().starts_with(':') || cursor.rest().starts_with('=');
    if (unit.front() == '/' ||
        (text.front() == ' ' && (isName || !(endsWithAny(unit, {"/s", "/sec", "/it", "/step", "/iter", "/batch"}) ||
                                             isAnyOf(unit, {"GiB", "GB", "MiB", "MB", "G", "M", "ms", "s", "%"})))))
        return {};
    // In "loss 2.3 tokens/s 1100" it is the next name.
    if (text.front() == ' ' && unit.contains('/') && Cursor(cursor).take(" ").digits())
        return {};
    text = cursor.rest();
    return unit;
}

/// Finds the name at the end of `before`, which is what stands between a number and the one before it.
void nameField(Field& field, std::string_view before, bool isPair) {
    while (!before.empty()) {
        const char last = before.back();
        if (before.ends_with("tensor("))
            before.remove_suffix(7);
        else if (last == ':' || last == '=' || (last == '|' && isPair))
            before.remove_suffix(1), field.assigned = true;
        else if (last == ' ' || last == '\t' || last == '\'' || last == '"' || last == '[' || last == '#')
            before.remove_suffix(1);
        else
            break;
    }
    std::size_t start = before.size();
    for (int depth = 0, blanks = 0; start > 0; --start) {
        const char c = before[start - 1];
        const char next = start < before.size() ? before[start] : ' ';
        depth += c == ')' ? 1 : c == '(' ? -1 : 0;
        const bool belongs = isWordCharacter(c) || c == '/' || c == ')' || c == '@' || (c == '(' && depth >= 0) ||
                             (c == '%' && depth > 0) || ((c == '.' || c == '-') && next != ' ') ||
                             (c == ' ' && next != ' ' && ++blanks < 5);
        if (!belongs)
            break;
    }
    while (start < before.size() && !isLetter(before[start]))
        ++start;
    field.name = before.size() - start <= longestName ? before.substr(start) : std::string_view();
    field.start += start;
}

/// Takes the value and what belongs to it off the front of `text`. False for a clock, a date, a version or a term.
bool takeValue(std::string_view& text, Field& field) {
    if (const std::size_t length = lengthOfNonFinite(text); length > 0) {
        field.value = toLower(text[0]) == 'n' ? unknown : std::numeric_limits<double>::infinity();
        text.remove_prefix(length);
        return true;
    }
    field.value = takeNumber(text);
    if (Cursor total(text); (Cursor(text).take(" of ") ? total.take(" of ") : total.spaces().take("/").spaces()) &&
                            Cursor(total).digits()) {
        text = total.rest();
        field.total = takeNumber(text);
    }
    if (text.size() > 1 && (text[0] == ':' || text[0] == '.' || text[0] == '/') && isDigit(text[1])) {
        text = Cursor(text).run([](char c) { return isDigit(c) || c == ':' || c == '.' || c == '/'; }).rest();
        return false;
    }
    field.unit = takeUnit(text);
    return !text.starts_with(" * ") && !text.starts_with('_') && (text.empty() || !isDigit(text[0]));
}

/// How many bare numbers follow, each after a comma.
std::size_t furtherValuesIn(std::string_view text) {
    for (std::size_t count = 0;; ++count) {
        Cursor cursor(text);
        Field field;
        if (!cursor.take(",").maybe(" ").maybe("-") ||
            !(Cursor(cursor).digits() || lengthOfNonFinite(cursor.rest()) > 0))
            return count;
        text = cursor.rest();
        if (!takeValue(text, field) || !field.unit.empty())
            return count;
    }
}

/// The `count` names at the end of `before`, if it ends as "(step, loss) = (" or "loss_G,loss_D=" do. They are in
/// reverse.
std::vector<std::string_view> listedNames(std::string_view before, std::size_t count) {
    static const Pattern list(R"((?:\((\w+(?:, ?\w+)+)\) ?[=:] ?\(|(\w+(?:,\w+)+) ?[=:] ?)$)");
    const auto match = count > 1 ? list.search(before) : std::nullopt;
    std::vector<std::string_view> names =
        match ? split((*match)[(*match)[1].empty() ? 2 : 1], ',') : std::vector<std::string_view>();
    std::ranges::reverse(names);
    names.resize(names.size() == count ? count : 0);
    return names;
}

std::vector<std::string_view> cellsOf(std::string_view text, bool wide) {
    std::vector<std::string_view> cells;
    std::size_t start = 0;
    for (std::size_t at = 0; at <= text.size(); ++at) {
        const char c = at < text.size() ? text[at] : ',';
        if (c == ',' || c == '|' || c == '\t' || (c == ' ' && (!wide || text.substr(at).starts_with("  ")))) {
            if (const std::string_view cell = trim(text.substr(start, at - start)); !cell.empty())
                cells.push_back(cell);
            start = at + 1;
        }
    }
    return cells;
}

} // namespace

void readFields(std::string_view text, std::vector<Field>& fields) {
    fields.clear();
    const bool isPair = text.starts_with('|') && std::ranges::count(text, '|') == 3;
    std::size_t previous = 0;
    std::vector<std::string_view> listed;
    for (std::size_t at = 0; at < text.size() && fields.size() < mostFields;) {
        if (!isWordCharacter(text[at])) {
            ++at;
            continue;
        }
        std::string_view rest = text.substr(at);
        const char before = at > 0 ? text[at - 1] : ' ';
        const bool inName =
            (before == '.' || before == '-' || before == '@' || before == '/') && at > 1 && isLetter(text[at - 2]);
        if (inName || !(isDigit(rest[0]) || lengthOfNonFinite(rest) > 0)) {
            while (at < text.size() && isWordCharacter(text[at]))
                ++at;
            continue;
        }
        const bool hasSign = (before == '-' || before == '+') && (at < 2 || !isDigit(text[at - 2]));
        if (Field field{.start = previous}; takeValue(rest, field) && before != '.') {
            const std::string_view gap = text.substr(previous, at - previous - (hasSign ? 1 : 0));
            nameField(field, gap, isPair);
            if (trim(gap) != ",")
                listed = listedNames(gap, 1 + furtherValuesIn(rest));
            if (!listed.empty()) {
                field.name = trim(listed.back());
                field.assigned = true;
                listed.pop_back();
            }
            field.value = hasSign && before == '-' ? -field.value : field.value;
            fields.push_back(field);
        }
        previous = at = text.size() - rest.size();
    }
}

bool mentionsNonFinite(std::string_view text) {
    for (std::size_t at = 0; at < text.size(); ++at) {
        at += scan::skipToNanOrInf(text.substr(at));
        const std::string_view rest = text.substr(at);
        if (startsWithAny(rest, {"nan", "NaN", "NAN", "Nan", "inf", "Inf", "INF"}) &&
            (at == 0 || !isWordCharacter(text[at - 1])) && lengthOfNonFinite(rest) > 0)
            return true;
    }
    return false;
}

bool Columns::readHeader(std::string_view text) {
    constexpr std::size_t longestHeader = 400;
    if (text.size() > longestHeader || !containsAny(text, {"oss", "OSS"}) || text.find_first_of("=:'\"") != text.npos)
        return false;
    const std::vector<std::string_view> cells = cellsOf(text, containsAny(text, {"  ", "\t", "|", ","}));
    const auto counts = [](std::string_view cell) { return startsWithAny(lowered(cell), {"epoch", "step", "iter"}); };
    if (cells.size() < 2 || !std::ranges::any_of(cells, counts) ||
        !std::ranges::all_of(cells, [](std::string_view cell) { return isLetter(cell[0]) && cell.size() <= 32; }))
        return false;
    m_names.assign(cells.begin(), cells.end());
    return true;
}

bool Columns::readRow(std::string_view text, std::vector<Field>& fields) const {
    const std::size_t first = m_names.empty() ? text.npos : text.find_first_not_of("| ");
    if (first == text.npos || !isDigit(text[first]))
        return false;
    const std::size_t bar = text.find("%|"); // may follow the last cell
    const std::vector<std::string_view> cells = cellsOf(text.substr(0, bar), false);
    if (cells.size() != m_names.size() + (bar == text.npos ? 0 : 1))
        return false;
    std::vector<Field> row;
    for (std::size_t column = 0; column < m_names.size(); ++column) {
        if (readFields(cells[column], fields); fields.size() == 1 && fields[0].name.empty())
            row.push_back({m_names[column], fields[0].unit, fields[0].value, fields[0].total, true});
    }
    if (row.size() * 2 <= m_names.size())
        return false;
    readFields(bar == text.npos ? std::string_view() : text.substr(bar), fields);
    fields.insert(fields.begin(), row.begin(), row.end());
    return true;
}

} // namespace culprit::series
