#include "core/job/failed_setup.h"

#include "core/base/text.h"
#include "core/job/backward_lines.h"
#include "core/lines/work.h"
#include "core/rules/rule.h"

namespace culprit::job {
namespace {

using dialects::Ending;
using grouping::Occurrence;

constexpr int mostLinesOfHelp = 20;

/// The last lines of Lmod's and conda's help.
bool endsHelp(std::string_view text) {
    return startsWithAny(text, {"#%Module", "Try: \"module spider ", "IMPORTANT: You may need to close and restart"});
}

bool endsItsLog(const Occurrence& setup, const Findings& findings) {
    BackwardLines lines(findings, setup.span.file);
    while (lines.next(setup.span.last)) {
        const lines::Line& line = lines.pieces().back();
        if (endsHelp(line.body))
            return line.number - setup.line <= mostLinesOfHelp;
        if (!lines::isFiller(line))
            return false;
    }
    return true;
}

bool showsProgram(const Findings& findings, FileId file) {
    for (BackwardLines lines(findings, file); lines.next(LineNumber{0});) {
        if (!lines::isFiller(lines.pieces().back()))
            return true;
    }
    return false;
}

} // namespace

void findFailedSetup(Findings& findings) {
    std::vector<Occurrence>& occurrences = findings.groups.occurrences;
    const auto isSetup = [&](const Occurrence& one) {
        return findings.groups.groups[one.group].rule->is(Trait::setup) && one.ending == Ending::warning;
    };
    const auto last = std::ranges::find_last_if(occurrences, isSetup);
    if (last.empty())
        return;
    Occurrence& setup = last.front();
    const FileId id = setup.span.file;
    const auto ran = [&](const Findings::File& file) {
        return findings.files.idOf(file) != id && showsProgram(findings, findings.files.idOf(file));
    };
    const auto showsMore = [&](const Occurrence& one) { return one.span.file != id || &one > &setup; };
    if (std::ranges::any_of(occurrences, showsMore) || !endsItsLog(setup, findings) ||
        std::ranges::any_of(findings.files, ran))
        return;
    setup.ending = Ending::unclear;
    std::vector<bool>& taken = findings.files[id].taken;
    taken.resize(static_cast<std::size_t>(setup.line));
    taken.resize(static_cast<std::size_t>(findings.files[id].index->lineCount()) + 1, true);
}

} // namespace culprit::job
