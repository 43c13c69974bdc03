#include "core/lines/line_splitter.h"

#include "core/base/cursor.h"
#include "core/base/pattern.h"
#include "core/input/record_fields.h"
#include "core/lines/envelope.h"
#include "core/scan/simd.h"

namespace culprit::lines {
namespace {

constexpr std::size_t none = std::string_view::npos;

/// The offset after the tqdm bar in `text`, such as " 58%|███  | 584/1000 [00:01<00:01, 295it/s, loss=2]".
std::size_t endOfBar(std::string_view text) {
    for (std::size_t open = 1; (open = text.find('[', open)) != none; ++open) {
        Cursor clock(text.substr(open + 1));
        if (text[open - 1] != ' ' || !clock.digits().take(":").digits())
            continue;
        const std::string_view inside = clock.rest().substr(0, 400);
        const std::size_t close = inside.find(']');
        if (close != none &&
            (inside.substr(0, close).contains('<') || containsAny(inside.substr(0, close), {"/s", "s/"})))
            return text.size() - clock.rest().size() + close + 1;
    }
    return none;
}

/// In a copy from a terminal, the end of a bar still shows behind the shorter line that was written over it.
bool isOverwritten(std::string_view bar) {
    const std::string_view word = bar.substr(0, bar.substr(0, 60).find(' '));
    return (word.ends_with("Error:") || word == "Traceback") && !contains(bar, "%|");
}

bool mayHoldBar(std::string_view text) {
    return text.contains('|') || contains(text, "it [");
}

/// Whether the text has lost the line breaks between the parts of a trace.
bool isCollapsed(std::string_view text) {
    const auto holdsTwice = [&](std::string_view mark) {
        const std::size_t first = findIn(text, mark);
        return first != none && contains(text.substr(first + 1), mark);
    };
    return holdsTwice("\", line ") || holdsTwice("[bt] (") || holdsTwice("frame #") ||
           containsAny(text, {"call last): File", "call last):  ", "' what():", "'  what():"});
}

bool isGlued(std::string_view text) {
    return text.contains('\r') || text.contains('\x1b') || (mayHoldBar(text) && endOfBar(text) != none) ||
           containsAny(text, {"\u00A0", "[rank", "call last):\\n"}) || isCollapsed(text);
}

} // namespace

std::string_view LineSplitter::keep(std::string text) {
    return m_kept.emplace_back(std::move(text));
}

bool LineSplitter::isPlain(std::string_view text) {
    return !(scan::mayBeGlued(text) && isGlued(text)) &&
           !(text.ends_with('}') && (text.starts_with("{\"") || input::isProbeOutput(text)));
}

std::span<const LineSplitter::Piece> LineSplitter::split(std::string_view line) {
    while (line.ends_with('\r'))
        line.remove_suffix(1);
    // A reporter may paste what culprit-probe printed.
    if (line.ends_with('}') && input::isProbeOutput(line))
        line = {};
    if (!line.ends_with('}') && !scan::mayBeGlued(line)) {
        m_only.text = line;
        return {&m_only, 1};
    }
    m_pieces.clear();
    m_kept.clear();
    const std::string_view envelope = line.substr(0, readEnvelope(line, startsWithColumns(line)).length);
    line.remove_prefix(envelope.size());
    if (!line.starts_with("{\"") || !splitRecord(line))
        splitRedraws(line);
    if (m_pieces.empty())
        m_pieces.emplace_back();
    prefixPieces(envelope);
    return m_pieces;
}

void LineSplitter::prefixPieces(std::string_view prefix) {
    if (prefix.empty())
        return;
    for (Piece& piece : m_pieces)
        piece.text = keep(std::string(prefix).append(piece.text));
}

bool LineSplitter::splitRecord(std::string_view line) {
    std::optional<input::Record> record = input::recordOfJson(line);
    if (!record)
        return false;
    for (const std::string_view part : culprit::split(keep(std::move(record->text)), '\n'))
        splitRedraws(part);
    prefixPieces(record->prefix);
    return true;
}

void LineSplitter::splitRedraws(std::string_view text) {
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

void LineSplitter::splitAfterBar(std::string_view text) {
    for (std::size_t end = 0; mayHoldBar(text) && (end = endOfBar(text)) != none;) {
        const std::string_view bar = text.substr(0, end);
        m_pieces.push_back({.text = bar, .progressBar = !isOverwritten(bar)});
        text = trimLeft(text.substr(end));
        if (text.empty())
            return;
    }
    splitAtTags(text);
}

void LineSplitter::splitAtTags(std::string_view text) {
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

void LineSplitter::splitCollapsed(std::string_view text) {
    if (text.size() < 100 || !isCollapsed(text)) {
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

} // namespace culprit::lines
