#include "core/dialects/activity.h"

#include "core/base/pattern.h"
#include "core/base/text.h"
#include "core/scan/prose.h"
#include "core/scan/simd.h"

namespace culprit::dialects {
namespace {

constexpr std::size_t wordsOfSuccess = 5; // the first of activityWords()

bool showsStep(std::string_view text) {
    static const Pattern step(
        R"((?i)(?:\b(?:epoch|step|iter|iteration|batch|trial|episode|round|sample|frame)s?\b[ :=\[#(]*\d|)"
        R"((?:loss|acc|accuracy|reward|ppl)['"]?[ :=]+-?\d|\d ?(?:it|samples|tokens|img|images)/s|\d+/\d+ \[[=.>]|)"
        R"(\b(?:succeeded|successfully|finished|completed?|recovered)\b|" 200 OK))");
    return step.foundIn(text);
}

std::uint32_t workIn(const scan::Line& line) {
    // A server says farewell however the job ended.
    static const Pattern farewell(R"((?i)^(?:srun:|slurm)|NCCL INFO|shut(?:ting )?down|\bexit|clean(?:ing )?up|)"
                                  R"(terminat|stopp|closing|abort|server process|worker process)");
    if (line.progressBar) // a bar is drawn once more when it is closed, also by a failure
        return 1;
    if (line.severity >= scan::Severity::warning)
        return 0;
    const bool isStep = showsStep(line.body);
    if ((!isStep && line.severity != scan::Severity::info) || farewell.foundIn(line.body) ||
        (line.pasted && line.stamp.empty() && scan::voiceOf(line.body) != scan::Voice::machine))
        return 0;
    return isStep ? Activity::workPerStep : 1;
}

/// What a scheduler, a shell or an experiment tracker appends to every job.
bool isTrailer(const scan::Line& line) {
    static const Pattern trailer(
        R"((?i)^(?:[-=*#_~+]{5,}$|wandb:|(?:real|user|sys)\s+\d|(?:job|cluster|state|cores?|nodes?|cpu|memory|mem|)"
        R"(elapsed|wall|user|exit|end|start|submit|partition|queue|account|resources?)[\w /()-]{0,24}(?::| at ))"
        R"())");
    return line.stamp.empty() && trailer.foundIn(line.body);
}

bool startsRun(const scan::Line& line) {
    static const Pattern prompt(
        R"(^(?:\(\S+\) )?(?:\[?[\w.-]+@[\w.-]+[: ][^$#]{0,80}[$#]|\$) +\S|^\((?:cuda-)?gdb\) r(?:un)?\b)");
    return line.stamp.empty() && containsAny(line.body, {"$ ", "# ", "gdb) "}) && prompt.foundIn(line.body);
}

} // namespace

Activity activityOf(const scan::Line& line) {
    if (startsRun(line))
        return {.lines = 1, .runs = 1};
    if (!line.progressBar && isTrailer(line))
        return {};
    const std::uint32_t work = workIn(line);
    return {.lines = 1, .work = work, .timelyWork = line.progressBar || !line.stamp.empty() ? work : 0};
}

std::span<const std::string> activityWords() {
    static const std::string words[] = {
        "succeeded", "successfully", "finished", "complete", "recovered", "srun:",   "slurm",   "shutdown", "shut down",
        "shutting",  "cleanup",      "clean up", "cleaning", "terminat",  "stopp",   "closing", "abort",    "r process",
        " exit",     ".exit",        ":exit",    "[exit",    "(exit",     "exiting", "exited"};
    return words;
}

Activity activityOfNote(const scan::Line& line, std::span<const WordInNote> words) {
    if (line.severity != scan::Severity::info || line.body.starts_with("NCCL INFO"))
        return {.lines = 1};
    const auto isSuccess = [&](const WordInNote& found) {
        const char* start = line.stamp.begin() + found.offset;
        const char* end = start + activityWords()[found.word].size();
        return found.word < wordsOfSuccess && start >= line.body.begin() && !isWordCharacter(*(start - 1)) &&
               (end == line.body.end() || !isWordCharacter(*end));
    };
    if (!std::ranges::all_of(words, isSuccess))
        return activityOf(line);
    const bool isStep = !words.empty() || (scan::holdsDigit(line.body) && showsStep(line.body));
    const std::uint32_t work = isStep ? Activity::workPerStep : 1;
    return {.lines = 1, .work = work, .timelyWork = work};
}

} // namespace culprit::dialects
