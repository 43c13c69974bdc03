#include "core/scan/unglue.h"

#include "core/base/cursor.h"
#include "core/base/pattern.h"
#include "core/scan/simd.h"
#include "core/scan/stamp.h"

#include <nlohmann/json.hpp>

namespace culprit::scan {
namespace {

constexpr std::size_t none = std::string_view::npos;

/// The offset after the tqdm bar in `text`, such as " 58%|███  | 584/1000 [00:01<00:01, 295it/s, loss=2]".
std::size_t endOfBar(std::string_view text) {
    for (std::size_t open = 0; (open = text.find(" [", open)) != none; open += 2) {
        Cursor clock(text.substr(open + 2));
        if (!clock.digits().take(":").digits())
            continue;
        const std::string_view inside = clock.rest().substr(0, 400);
        const std::size_t close = inside.find(']');
        if (close != none && containsAny(inside.substr(0, close), {"<", "/s", "s/"}))
            return text.size() - clock.rest().size() + close + 1;
    }
    return none;
}

Severity severityOf(const nlohmann::json& record) {
    for (const char* key : {"level", "severity", "levelname", "log.level"}) {
        if (const auto level = record.find(key); level != record.end() && level->is_string())
            return readStamp("[" + level->get<std::string>() + "]").severity;
    }
    return Severity::unknown;
}

/// A reporter may paste what culprit-probe printed, and the errors in that were provoked on purpose.
bool isProbeOutput(std::string_view line) {
    const auto run = cutTail(line, R"(,"run":")");
    return run && Cursor(*run).run(isHexDigit).take("\"}").end() && contains(line, R"({"type":")");
}

} // namespace

std::string_view Ungluer::keep(std::string text) {
    return m_kept.emplace_back(std::move(text));
}

bool Ungluer::isPlain(std::string_view text) {
    return !mayBeGlued(text) && !(text.ends_with('}') && isProbeOutput(text));
}

std::span<const Ungluer::Piece> Ungluer::split(std::string_view line) {
    while (line.ends_with('\r'))
        line.remove_suffix(1);
    if (line.ends_with('}') && isProbeOutput(line))
        line = {};
    if (!line.starts_with("{\"") && !mayBeGlued(line)) {
        m_only.text = line;
        return {&m_only, 1};
    }
    m_pieces.clear();
    m_kept.clear();
    if (!line.starts_with("{\"") || !splitRecord(line))
        splitRedraws(line);
    if (m_pieces.empty())
        m_pieces.emplace_back();
    return m_pieces;
}

bool Ungluer::splitRecord(std::string_view line) {
    const auto record = nlohmann::json::parse(line, nullptr, false);
    if (!record.is_object())
        return false;
    for (const char* key : {"message", "msg", "log", "event", "error", "exc_info", "exception", "stack_trace",
                            "stacktrace", "traceback", "stack"}) {
        const auto value = record.find(key);
        if (value == record.end() || !value->is_string())
            continue;
        for (const std::string_view part : culprit::split(trimRight(keep(value->get<std::string>())), '\n'))
            splitRedraws(part);
    }
    if (!m_pieces.empty())
        m_pieces.front().severity = severityOf(record);
    return !m_pieces.empty();
}

void Ungluer::splitRedraws(std::string_view text) {
    if (text.contains('\x1b'))
        text = keep(withoutEscapes(text));
    if (text.contains('\xC2'))
        text = keep(replaced(text, "\u00A0", " "));
    if (text.contains('\\') && text.contains("call last):\\n") && !text.substr(0, 80).contains("INFO"))
        text = keep(replaced(replaced(text, "\\n", "\r"), "\\\"", "\""));
    for (std::size_t end = 0; (end = text.find('\r')) != none; text.remove_prefix(end + 1)) {
        if (end > 0)
            splitAfterBar(text.substr(0, end));
    }
    splitAfterBar(text);
}

void Ungluer::splitAfterBar(std::string_view text) {
    for (std::size_t end = 0; containsAny(text, {"|", "it ["}) && (end = endOfBar(text)) != none;) {
        m_pieces.push_back({.text = text.substr(0, end), .progressBar = true});
        text = trimLeft(text.substr(end));
        if (text.empty())
            return;
    }
    splitAtTags(text);
}

void Ungluer::splitAtTags(std::string_view text) {
    for (std::size_t at = 1; (at = text.find("[rank", at)) != none; ++at) {
        // After a colon or a blank it is a stacked prefix, unless the line has a rank already.
        if (((text[at - 1] == ':' || text[at - 1] == ' ') &&
             (at < 20 || !text.substr(0, 40).substr(0, at).contains("[rank"))) ||
            !Cursor(text.substr(at + 5)).digits().take("]:"))
            continue;
        splitCollapsed(text.substr(0, at));
        text.remove_prefix(std::exchange(at, 0));
    }
    splitCollapsed(text);
}

void Ungluer::splitCollapsed(std::string_view text) {
    const auto twice = [&](std::string_view mark) { return text.find(mark, text.find(mark) + 1) != none; };
    const auto holds = [&](std::string_view mark) { return contains(text, mark) && twice(mark); };
    if (text.size() < 100 || !(holds("\", line ") || holds("[bt] (") || holds("frame #") ||
                               containsAny(text, {"call last): File", "call last):  ", "' what():", "'  what():"}))) {
        m_pieces.push_back({.text = text});
        return;
    }
    static const Pattern start(
        R"(\s*(Traceback \(most recent|File "[^"]+", line |\[bt\] \(|frame #\d|Stack trace\b|what\(\):|terminate called|)"
        R"(During handling of|The above exception was|Exception raised from|)"
        R"( (?:[a-z_][\w.]*\.)?(?:[A-Z]\w*Error|\w*Exception): | KeyboardInterrupt| [A-Z]\w*Error *$))");
    for (const std::string_view part : culprit::split(keep(start.replaceAll(text, "\n\\1")), '\n')) {
        if (!part.empty())
            m_pieces.push_back({.text = trimLeft(part)});
    }
}

} // namespace culprit::scan
