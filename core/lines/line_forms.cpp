#include "core/lines/line_forms.h"

#include "core/base/cursor.h"

#include <utility>

namespace culprit::lines {
namespace {

constexpr int slotBits = 11;
constexpr std::size_t longestForm = 1024;
constexpr std::size_t shortestAddress = 10; // in digits; an offset has fewer

std::uint64_t keyOf(std::string_view text, LineForms::Shelf shelf) {
    constexpr std::uint64_t odd = 0x9E3779B97F4A7C15;
    return (scan::hashOfOutline(text) + text.size()) * odd + std::to_underlying(shelf);
}

/// Lets each digit be any other, and each digit of a hexadecimal number too.
void setPattern(scan::BytePattern& pattern, std::string_view text) {
    pattern.assign(text);
    for (std::size_t at = 0, next = 0; (next = findIn(text.substr(at), "0x")) != std::string_view::npos;) {
        std::string_view digits;
        at += next + 2;
        if (!Cursor(text.substr(at)).run(isHexDigit, &digits))
            continue;
        pattern.allow(at - 2, '0', '0', false);
        for (const std::size_t end = at + digits.size(); at < end; ++at)
            pattern.allow(at, '0', 'f', digits.size() < shortestAddress);
    }
}

/// Of "07" or "07.123".
std::int32_t millisecondsAt(std::string_view text, std::size_t at) {
    std::int32_t value = (text[at] - '0') * 10'000 + (text[at + 1] - '0') * 1000;
    for (std::int32_t weight = 100; weight > 0 && at + 3 < text.size() && text[at + 2] != ' ' && isDigit(text[at + 3]);
         weight /= 10)
        value += (text[at++ + 3] - '0') * weight;
    return value;
}

/// Whether the text starts with what other digits could make a stamp, as they would of "[25:10:00]". A bar's clock
/// is never one.
bool mayHoldClock(std::string_view text) {
    const std::string_view start = text.substr(0, 40);
    for (std::size_t at = 1; at + 1 < start.size(); ++at) {
        if (start[at] == ':' && isDigit(start[at - 1]) && isDigit(start[at + 1]) &&
            !std::ranges::all_of(text.substr(at + 1, 4), isDigit) &&
            !text.substr(at - std::min<std::size_t>(at, 7), 15).contains('<'))
            return true;
    }
    return false;
}

} // namespace

bool LineForms::lookUp(std::string_view text, Shelf shelf, Line& line) {
    if (text.size() < 8 || text.size() > longestForm)
        return false;
    if (m_forms.empty())
        m_forms.resize(std::size_t{1} << slotBits);
    const std::uint64_t key = keyOf(text, shelf);
    // A key has two slots to choose from, and takes the one that was filled earlier.
    Form* form = &m_forms[key >> (64 - slotBits)];
    if (Form* other = &m_forms[key >> (64 - slotBits) ^ 1U];
        form->key != key && (other->key == key || other->id < form->id))
        form = other;
    m_candidateMatches = form->key == key && form->pattern.matches(text, line.digits);
    if (m_candidateMatches &&
        (form->secondsAt == 0 || (text.starts_with(form->untilSeconds) && text[form->secondsAt] < '6'))) {
        line.form = form->id;
        line.stamp = text.substr(0, form->stampSize);
        line.severity = form->severity;
        if (form->secondsAt > 0)
            line.time = {form->minute.day, form->minute.millisecond + millisecondsAt(line.stamp, form->secondsAt)};
        return true;
    }
    if (form->key == key) {
        m_candidate = form;
    } else {
        form->key = key;
        form->id = 0;
        form->pattern.clear();
    }
    return false;
}

/// Returns false if the stamp has a time that is not laid out as "HH:MM:SS".
bool LineForms::storeStamp(Form& form, std::string_view text, const Line& line) {
    form.stampSize = static_cast<std::uint16_t>(line.stamp.size());
    form.severity = line.severity;
    form.secondsAt = 0;
    for (std::size_t at = 6; at + 2 <= line.stamp.size() && line.time.known(); ++at) {
        if (text[at - 4] != ':' || text[at - 1] != ':' || !isDigit(text[at]) || !isDigit(text[at + 1]))
            continue;
        form.secondsAt = static_cast<std::uint16_t>(at);
        form.untilSeconds = text.substr(0, at);
        form.minute = {line.time.day, line.time.millisecond - millisecondsAt(line.stamp, at)};
        return form.minute.millisecond % 60'000 == 0;
    }
    return (line.stamp.empty() || !line.time.known()) && !mayHoldClock(text);
}

void LineForms::store(std::string_view text, Line& line) {
    Form& form = *std::exchange(m_candidate, nullptr);
    const bool isSame = m_candidateMatches && form.stampSize == line.stamp.size() && form.severity == line.severity;
    if (!storeStamp(form, text, line)) {
        form.pattern.clear();
    } else if (isSame) {
        line.form = form.id;
    } else {
        form.id = ++m_lastId;
        setPattern(form.pattern, text);
    }
}

} // namespace culprit::lines
