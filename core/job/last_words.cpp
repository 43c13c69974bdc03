#include "core/job/last_words.h"

#include "core/base/text.h"
#include "core/job/backward_lines.h"
#include "core/job/observe.h"
#include "core/lines/prose.h"
#include "core/lines/work.h"

#include <ranges>

namespace culprit::job {
namespace {

using grouping::Occurrence;

/// Launchers put a banner between a program's last line and their own report.
constexpr int mostLinesBetween = 12;
constexpr int mostEndsTried = 20;

bool soundsLikeTrouble(const lines::Line& line) {
    static const Pattern words(
        R"((?i)\b(?:errors?|fail(?:s|ed|ure)?|fatal|abort(?:ed|ing)|crashed|invalid|illegal|unable|cannot|can't|could not|couldn't|unsupported|unknown|)"
        R"(unrecogni[sz]ed|missing|no such|not (?:found|supported|available|enough|implemented|allowed)|does not exist|)"
        R"(insufficient|exceed(?:s|ed)|too (?:many|few|large|small|big|long)|must (?:be|have)|mismatch|out of|denied|nan|)"
        R"(corrupt(?:ed)?|diverged|unstable|hang|timed out|requires)\b)");
    return line.severity != lines::Severity::info && line.severity != lines::Severity::warning && !line.progressBar &&
           words.foundIn(line.body) && !lines::saysItGoesOn(line.body) && !lines::looksLikeSource(line.body) &&
           !containsAny(line.body, {"arning", "WARN", "srun:", "slurm"}) &&
           (!line.pasted || lines::voiceOf(line.body) == lines::Voice::machine);
}

Occurrence complaintOn(const lines::Line& line, grouping::Groups& groups, const Catalogue& catalogue) {
    Occurrence words;
    words.span = {line.file, line.number, line.number};
    words.line = line.number;
    words.time = line.time;
    words.ending = Ending::unclear;
    words.pasted = line.pasted;
    words.wording = groups.wordings.add({groups.text.keep(printable(shortened(line.body, 1000)))});
    words.group = groups.groups.add({.rule = &catalogue.unknownFailure(), .wording = words.wording, .count = 1});
    return words;
}

std::optional<Occurrence> lastWordsBefore(const Occurrence& end, LineNumber floor, Findings& findings,
                                          const Catalogue& catalogue) {
    BackwardLines lines(findings, end.span.file);
    lines.skipTo(end.span.first + -1);
    while (lines.next(std::max(floor, end.span.first + -(mostLinesBetween + 1)))) {
        const lines::Line& line = lines.pieces().back();
        if (lines::signOf(line) >= lines::Sign::step)
            break;
        if (!soundsLikeTrouble(line))
            continue;
        Occurrence words = complaintOn(line, findings.groups, catalogue);
        words.stream = end.stream;
        words.comment = end.comment;
        return words;
    }
    return std::nullopt;
}

/// With no abort or status after it, a line must say in so many words that something failed.
bool declaresFailure(const lines::Line& line) {
    constexpr std::size_t longestLine = 300;
    static const Pattern words(
        R"(\b(?:FAIL(?:ED|URE)?|FATAL)\b|(?i:\bfatal error\b|\b(?:failed|crashed)(?:\W*$|:| \(| with )))");
    static const Pattern count(
        R"((?i)\b(?:no|not|none|nothing|without|zero)\b.* (?:fail|fatal|crash)|\d (?:\w+ )?(?:fail|crash)|)"
        R"((?:fail|fatal|crash)[\w ]*[:=]? *(?:0|none|false)\W*$|\bpassed\b)");
    return !line.pasted && line.body.size() <= longestLine && lines::signOf(line) == lines::Sign::output &&
           words.foundIn(line.body) && !count.foundIn(line.body) && soundsLikeTrouble(line);
}

/// Makes an unknown error of each file's last line that is no chore, if that declares a failure and is no part of a
/// block.
void addFinalWords(Findings& findings, const Catalogue& catalogue) {
    std::vector<Occurrence>& occurrences = findings.groups.occurrences;
    for (const Findings::File& file : findings.files) {
        const FileId id = findings.files.idOf(file);
        const auto later = std::ranges::upper_bound(occurrences, id, {}, [](auto& one) { return one.span.file; });
        const LineNumber floor =
            later != occurrences.begin() && later[-1].span.file == id ? later[-1].span.last : LineNumber{0};
        BackwardLines lines(findings, id);
        while (lines.next(floor)) {
            const lines::Line& line = lines.pieces().back();
            if (lines::signOf(line) <= lines::Sign::exit)
                continue;
            if (declaresFailure(line)) {
                Occurrence words = complaintOn(line, findings.groups, catalogue);
                words.stream = findings.streams.idOf(*std::ranges::find(findings.streams, id, &lines::Stream::file));
                occurrences.insert(later, words);
            }
            break;
        }
    }
}

} // namespace

void addLastWords(Findings& findings, const Catalogue& catalogue) {
    std::vector<Occurrence>& occurrences = findings.groups.occurrences;
    const auto kindAt = [&](std::size_t index) {
        return kindOf(*findings.groups.groups[occurrences[index].group].rule, occurrences[index].ending);
    };
    addFinalWords(findings, catalogue);
    int tried = 0;
    for (std::size_t index = occurrences.size(); index-- > 0 && tried < mostEndsTried;) {
        if (const Kind kind = kindAt(index); kind != Kind::abort && kind != Kind::status)
            continue;
        const Occurrence& end = occurrences[index];
        const bool follows = index > 0 && occurrences[index - 1].span.file == end.span.file;
        const LineNumber floor = follows ? occurrences[index - 1].span.last : LineNumber{0};
        // Only the first of a series of failures can have been announced so.
        if (follows && kindAt(index - 1) <= Kind::complaint && end.span.first - floor <= 2 * mostLinesBetween)
            continue;
        ++tried;
        if (const std::optional<Occurrence> words = lastWordsBefore(end, floor, findings, catalogue))
            occurrences.insert(occurrences.begin() + static_cast<std::ptrdiff_t>(index), *words);
    }
}

} // namespace culprit::job
