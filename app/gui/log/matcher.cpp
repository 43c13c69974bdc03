#include "app/gui/log/matcher.h"

#include "app/gui/log/line_renderer.h"
#include "core/rules/literals.h"
#include "core/scan/cue_finder.h"
#include "core/scan/line_chunks.h"
#include "core/scan/simd.h"

#include <re2/re2.h>

namespace culprit::gui {
namespace {

constexpr std::size_t mostRanges = 300;
constexpr std::size_t longestSearchedLine = 16 * 1024 * 1024;

std::int64_t linesIn(std::string_view text) {
    return static_cast<std::int64_t>(scan::countNewlines(text));
}

/// The scan's finder is several times as fast as RE2, but knows only ASCII's capitals and no short words.
std::unique_ptr<scan::CueFinder> cuesOf(const std::string& text, bool regex) {
    if (std::ranges::any_of(text, [](unsigned char c) { return c >= 0x80; }))
        return nullptr;
    const std::vector<std::string> cues = regex ? requiredLiterals(text) : std::vector{text};
    const auto isShort = [](const std::string& cue) { return cue.size() < scan::CueFinder::shortestCue; };
    return cues.empty() || std::ranges::any_of(cues, isShort) ? nullptr : std::make_unique<scan::CueFinder>(cues, "");
}

std::string_view rendered(std::string_view chunk, LineRenderer& renderer, std::string& buffer) {
    if (!renderer.mayChange(chunk))
        return chunk;
    buffer.clear();
    while (!chunk.empty()) {
        std::string_view line = scan::takeLine(chunk);
        line.remove_suffix(line.ends_with('\r') ? 1 : 0);
        if (renderer.mayChange(line))
            buffer += renderer.textOf(line);
        else
            buffer += line;
        buffer += '\n';
    }
    return buffer;
}

} // namespace

Matcher::Matcher(Query query) : m_query(std::move(query)) {
    if (m_query.shape)
        return;
    RE2::Options options;
    options.set_log_errors(false);
    options.set_case_sensitive(m_query.matchCase);
    options.set_never_nl(true); // many lines are searched at once
    options.set_never_capture(true);
    const std::string text = m_query.text.toStdString();
    m_expression = std::make_unique<RE2>("(?m)" + (m_query.regex ? text : RE2::QuoteMeta(text)), options);
    m_error = QString::fromStdString(m_expression->error()).remove("(?m)");
    if (m_error.isEmpty())
        m_cues = cuesOf(text, m_query.regex);
}

Matcher::~Matcher() = default;

std::vector<TextRange> Matcher::rangesIn(const QString& line) const {
    std::vector<TextRange> ranges;
    if (!m_expression)
        return ranges;
    const std::string bytes = line.toStdString();
    std::size_t counted = 0;
    int column = 0;
    const auto columnAt = [&](std::size_t offset) {
        for (; counted < offset; ++counted) {
            const auto byte = static_cast<unsigned char>(bytes[counted]);
            column += byte >= 0xF0 ? 2 : (byte & 0xC0U) == 0x80 ? 0 : 1;
        }
        return column;
    };
    absl::string_view match;
    for (std::size_t at = 0;
         at < bytes.size() && ranges.size() < mostRanges &&
         m_expression->Match({bytes.data(), bytes.size()}, at, bytes.size(), RE2::UNANCHORED, &match, 1);) {
        const auto start = static_cast<std::size_t>(match.data() - bytes.data());
        at = start + std::max<std::size_t>(match.size(), 1);
        if (!match.empty())
            ranges.push_back({columnAt(start), columnAt(at)});
    }
    return ranges;
}

void Matcher::search(const LineIndex& index, LineNumber first, const std::stop_token& stop,
                     const Report& report) const {
    scan::LineChunks chunks(index, first, longestSearchedLine);
    LineRenderer renderer(m_query.demangling);
    std::string buffer;
    std::vector<LineNumber> found;
    for (std::string_view chunk; !(chunk = chunks.next(stop)).empty(); found.clear()) {
        if (m_query.shape)
            first = findShape(chunk, first, found);
        else if (m_cues && !renderer.mayMakeWords(chunk))
            first = findAtCues(chunk, first, renderer, found);
        else
            first = findText(rendered(chunk, renderer, buffer), first, found);
        report(found, first);
    }
}

LineNumber Matcher::findText(std::string_view chunk, LineNumber line, std::vector<LineNumber>& found) const {
    absl::string_view match;
    while (!chunk.empty() &&
           m_expression->Match({chunk.data(), chunk.size()}, 0, chunk.size() - 1, RE2::UNANCHORED, &match, 1)) {
        const auto start = static_cast<std::size_t>(match.data() - chunk.data());
        found.push_back(line + linesIn(chunk.substr(0, start)));
        line = found.back() + 1;
        chunk.remove_prefix(chunk.find('\n', start) + 1);
    }
    return line + linesIn(chunk);
}

LineNumber Matcher::findAtCues(std::string_view chunk, LineNumber line, LineRenderer& renderer,
                               std::vector<LineNumber>& found) const {
    std::vector<scan::CueFinder::Hit> hits;
    m_cues->find(chunk, hits);
    std::ranges::sort(hits, {}, &scan::CueFinder::Hit::offset);
    std::string buffer;
    std::size_t done = 0;
    for (const scan::CueFinder::Hit& hit : hits) {
        if (hit.offset < done)
            continue;
        const std::size_t start = hit.offset == 0 ? 0 : chunk.rfind('\n', hit.offset - 1) + 1;
        line = line + linesIn(chunk.substr(done, start - done));
        done = chunk.find('\n', hit.offset) + 1;
        line = findText(rendered(chunk.substr(start, done - start), renderer, buffer), line, found);
    }
    return line + linesIn(chunk.substr(done));
}

LineNumber Matcher::findShape(std::string_view chunk, LineNumber line, std::vector<LineNumber>& found) const {
    for (; !chunk.empty(); line = line + 1) {
        if (shapeOf(scan::takeLine(chunk)) == m_query.shape)
            found.push_back(line);
    }
    return line;
}

} // namespace culprit::gui
