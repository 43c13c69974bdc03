#include "probes/cluster/excerpt.h"

#include "core/base/text.h"
#include "core/input/storage.h"
#include "core/job/progress.h"
#include "core/lines/line_window.h"
#include "core/lines/reader.h"
#include "core/model/lookup.h"
#include "core/rules/catalogue.h"

#include <format>
#include <ranges>
#include <set>

namespace culprit::cluster {
namespace {

/// How much is kept at first. Each further try keeps `growth` times as much.
constexpr std::uint64_t headBytes = 8 * 1024;
constexpr std::int64_t tailLines = 250;
constexpr std::int64_t linesBefore = 20;
constexpr std::int64_t linesAfter = 60;
constexpr std::size_t printingsAtEachEnd = 2;
constexpr std::size_t lineBytes = 4 * 1024;
constexpr int growth = 8;
constexpr int largestScale = growth * growth * growth;

using Spans = std::vector<LineSpan>;

/// Sorted, and with those that touch joined.
Spans merged(Spans spans) {
    std::ranges::sort(spans);
    Spans result;
    for (const LineSpan& span : spans) {
        if (!result.empty() && result.back().file == span.file && span.first <= result.back().last + 1)
            result.back().last = std::max(result.back().last, span.last);
        else
            result.push_back(span);
    }
    return result;
}

/// Whether one of the merged spans shares a line with `lines`.
bool touches(const Spans& spans, const LineSpan& lines) {
    const auto next = std::ranges::lower_bound(spans, Location{lines.file, lines.first}, {},
                                               [](const LineSpan& span) { return Location{span.file, span.last}; });
    return next != spans.end() && next->file == lines.file && next->first <= lines.last;
}

/// Of each failure, the first and last printings of each rank in each file.
void addPrintings(const Failure& failure, int scale, const std::function<void(const Occurrence&)>& keep) {
    std::map<std::pair<FileId, std::optional<Rank>>, std::vector<const Occurrence*>> ofProcesses;
    for (const Occurrence& occurrence : failure.occurrences)
        ofProcesses[{occurrence.file, occurrence.rank}].push_back(&occurrence);
    const std::size_t few = printingsAtEachEnd * static_cast<std::size_t>(scale);
    for (const auto& [process, all] : ofProcesses) {
        for (std::size_t index = 0; index < all.size(); ++index) {
            if (index < few || index + few >= all.size() || locationOf(*all[index]) == failure.location)
                keep(*all[index]);
        }
    }
}

/// Takes the prefixes off the lines of one log.
struct Prefixes {
    explicit Prefixes(const Document& log)
        : reader(streams, FileId{}, log.name(), input::readBytes(log, 0, lines::Reader::sampleSize)) {}

    lines::Streams streams;
    lines::Demultiplexer reader;
};

/// Which rank is missing or silent shows only beside those of the other nodes.
void addLastLinesOfRanks(const LineIndex& file, FileId id, Spans& spans) {
    Prefixes prefixes(file.document());
    std::vector<LineNumber> lastLines; // by stream
    lines::LineWindow window(file.document());
    LineNumber number{1};
    bool startsLine = true;
    std::string_view text;
    for (std::uint64_t offset = 0; !(text = window.lineAt(offset)).empty(); offset += text.size()) {
        if (startsLine) {
            const std::size_t stream = std::to_underlying(prefixes.reader.firstTags(text).stream);
            lastLines.resize(prefixes.streams.size());
            lastLines[stream] = number;
        }
        startsLine = text.ends_with('\n');
        number = number + (startsLine ? 1 : 0);
    }
    for (std::size_t index = 0; index < lastLines.size(); ++index) {
        const lines::Stream& stream = prefixes.streams[static_cast<StreamId>(index)];
        if ((stream.rank || stream.task) && lastLines[index] != LineNumber{0})
            spans.push_back({id, lastLines[index], lastLines[index]});
    }
}

/// A failure without a stamp is set in order with those of other nodes by the nearest one above it. This is the line of
/// that stamp, or else the last that is searched for one.
LineNumber stampAbove(const LineIndex& file, Location failure, const Spans& printings) {
    constexpr std::int64_t linesAtOnce = 64;
    Prefixes prefixes(file.document());
    LineNumber number = failure.line;
    for (std::int64_t count = 0; number > LineNumber{1};) {
        const LineNumber first = std::max(number + -linesAtOnce, LineNumber{1});
        const std::vector<std::string> texts = file.lines(first, static_cast<std::size_t>(number - first));
        for (const std::string& text : std::views::reverse(texts)) {
            number = number + -1;
            if (touches(printings, {failure.file, number, number}))
                continue;
            lines::Line line;
            prefixes.reader.split(text, line);
            if (line.time.known() || ++count == job::mostLinesToStamp)
                return number;
        }
        number = first;
    }
    return number;
}

/// What matters only when the logs of several nodes are compared, so that no node can tell by itself that it is
/// missing.
Spans spansToCompare(const Analysis& whole) {
    Spans spans;
    for (const LineIndex& file : whole.files)
        addLastLinesOfRanks(file, whole.files.idOf(file), spans);
    Spans printings;
    for (const Failure& failure : whole.failures)
        printings.insert(printings.end(), failure.occurrences.begin(), failure.occurrences.end());
    printings = merged(std::move(printings));
    for (const Failure& failure : whole.failures) {
        addPrintings(failure, 1, [&](const Occurrence& printing) {
            if (failure.role != Role::harmless && !printing.time.known())
                spans.push_back({printing.file,
                                 stampAbove(whole.files[printing.file], {printing.file, printing.first}, printings),
                                 printing.last});
        });
    }
    return spans;
}

Spans spansToKeep(const Analysis& whole, int scale, Spans spans) {
    const auto keep = [&](const LineSpan& span) {
        spans.push_back(
            {span.file, std::max(span.first + -linesBefore * scale, LineNumber{1}), span.last + linesAfter * scale});
    };
    const auto keepLine = [&](Location place) { spans.push_back({place.file, place.line, place.line}); };
    for (const LineIndex& file : whole.files) {
        const FileId id = whole.files.idOf(file);
        const LineNumber last{file.lineCount()};
        spans.push_back({id, LineNumber{1}, file.lineAt(headBytes * static_cast<std::uint64_t>(scale))});
        spans.push_back({id, std::max(last + -tailLines * scale, LineNumber{1}), last});
    }
    for (const Failure& failure : whole.failures)
        addPrintings(failure, scale, keep);
    for (const Candidate& candidate : whole.candidates) {
        for (const Candidate::Reason& reason : candidate.reasons) {
            if (reason.shownBy)
                keep({reason.shownBy->file, reason.shownBy->line, reason.shownBy->line});
        }
    }
    for (const Evidence& evidence : whole.rootCause ? whole.rootCause->evidence : std::span<const Evidence>())
        keep({evidence.location.file, evidence.location.line, evidence.location.line});
    for (const RankTrack& track : whole.tracks) {
        keepLine(track.first);
        keepLine(track.last);
    }
    for (const Environment::Fact& fact : whole.environment.facts)
        keepLine(fact.location);
    std::ranges::for_each(whole.lastWork, keepLine);

    // Half a trace would be read as another failure.
    const Spans chosen = merged(spans);
    for (const Failure& failure : whole.failures) {
        for (const LineSpan& printing : failure.occurrences) {
            if (touches(chosen, printing))
                spans.push_back(printing);
        }
    }
    return merged(std::move(spans));
}

Excerpt emptyExcerptOf(const Document& log) {
    const std::uint64_t edge = std::min<std::uint64_t>(log.size(), 4096);
    const std::string edges = input::readBytes(log, 0, edge) + input::readBytes(log, log.size() - edge, edge);
    return {log.name(), log.format(), log.size(), stableHash(edges, log.size())};
}

void addLines(Excerpt& excerpt, const LineIndex& file, const LineSpan& span, std::size_t longestLine) {
    LineNumber number = span.first;
    for (const std::string& line :
         file.lines(span.first, static_cast<std::size_t>(span.last - span.first + 1), longestLine)) {
        const std::int64_t shown = file.document().shownNumber(number);
        if (number == span.first || excerpt.runs.back().shown + excerpt.runs.back().count != shown)
            excerpt.runs.push_back({std::to_underlying(number), shown});
        excerpt.text.append(line).append("\n");
        excerpt.runs.back().bytes += line.size() + 1;
        ++excerpt.runs.back().count;
        number = number + 1;
    }
}

std::vector<Excerpt> cut(const Analysis& whole, const Spans& spans, std::size_t longestLine) {
    std::vector<Excerpt> excerpts;
    for (const LineIndex& file : whole.files)
        excerpts.push_back(emptyExcerptOf(file.document()));
    for (const LineSpan& span : spans)
        addLines(excerpts[std::to_underlying(span.file)], whole.files[span.file], span, longestLine);
    for (const Failure& failure : whole.failures) {
        for (const Occurrence& printing : failure.occurrences) {
            if (!touches(spans, printing))
                ++excerpts[std::to_underlying(printing.file)].repeats[failure.signature];
        }
        if (failure.count > failure.occurrences.size())
            excerpts[std::to_underlying(failure.location.file)].repeats[failure.signature] +=
                failure.count - static_cast<std::uint32_t>(failure.occurrences.size());
    }
    return excerpts;
}

/// All that must be the same for two analyses to count as one verdict.
std::set<std::string> findingsOf(const Analysis& analysis) {
    std::set<std::string> findings{std::string(nameOf(analysis.outcome))};
    for (const Failure& failure : analysis.failures)
        findings.insert(std::format("{} {}", failure.signature, nameOf(failure.role)));
    if (const std::optional<RootCause>& cause = analysis.rootCause) {
        const Location place = analysis.failures[cause->failure].location;
        findings.insert(std::format("{}:{} {} {} {} {}", std::to_underlying(place.file),
                                    analysis.files[place.file].document().shownNumber(place.line),
                                    std::to_underlying(cause->rank.value_or(Rank{-1})), cause->suspects.size(),
                                    cause->host, nameOf(cause->confidence)));
    }
    return findings;
}

} // namespace

Excerpts excerptsOf(const Analysis& whole, const Catalogue& catalogue, Gaps gaps, std::uint64_t wholeBytes) {
    std::uint64_t size = 0;
    Spans everything;
    for (const LineIndex& file : whole.files) {
        size += file.document().size();
        everything.push_back({whole.files.idOf(file), LineNumber{1}, LineNumber{file.lineCount()}});
    }
    if (size <= wholeBytes)
        return {cut(whole, everything, wholeBytes)};
    const std::set<std::string> wanted = findingsOf(whole);
    const Spans compared = spansToCompare(whole);
    for (int scale = 1;; scale *= growth) {
        Excerpts excerpts{cut(whole, spansToKeep(whole, scale, compared), lineBytes * static_cast<std::size_t>(scale))};
        excerpts.isFaithful = findingsOf(*analyzeExcerpts(excerpts.logs, gaps, {}, catalogue)) == wanted;
        if (excerpts.isFaithful || scale == largestScale)
            return excerpts;
    }
}

} // namespace culprit::cluster
