#include "core/lines/work.h"

#include "core/base/cursor.h"
#include "core/base/pattern.h"
#include "core/base/pattern_set.h"
#include "core/base/text.h"
#include "core/lines/prose.h"
#include "core/scan/simd.h"

namespace culprit::lines {
namespace {

bool isPrompt(const Line& line) {
    static const Pattern prompt(
        R"(^(?:\(\S+\) )?(?:\[?[\w.-]+@[\w.-]+[: ][^$#]{0,80}[$#]|\$) +\S|^\((?:cuda-)?gdb\) r(?:un)?\b)");
    return line.stamp.empty() && (startsWithAny(line.body, {"$", "("}) || line.body.contains('@')) &&
           prompt.foundIn(line.body);
}

/// What a scheduler, a shell, a library or an experiment tracker adds to every job.
bool isBoilerplate(const Line& line) {
    static const Pattern trailer(
        R"((?i)^(?:(?:real|user|sys)\s+\d|(?:job|cluster|state|cores?|nodes?|cpu|memory|mem|elapsed|wall|user|exit|end|)"
        R"(start|submit|partition|queue|account|resources?)[\w /()-]{0,24}(?::| at )))");
    return startsWithAny(line.body, {"wandb:", "COMET ", "srun:", "slurm", "NCCL INFO"}) ||
           Cursor(line.body).run([](char c) { return c == '+'; }).take(" ") ||
           (line.stamp.empty() && trailer.foundIn(line.body));
}

struct Words {
    bool measurement = false;
    bool counter = false;
    bool chore = false;
    bool farewell = false;
};

Words wordsIn(std::string_view text) {
    static const PatternSet patterns{
        R"((?i)(?:loss|acc|accuracy|reward|ppl)['"]?[ :=]+-?\d|\d ?(?:it|samples|tok|tokens|img|images)(?:/s| per second)|)"
        R"(\d+/\d+ \[[=.>]|\b(?-i:GET|POST) /\S* .*\b200\b|^(?:[-+]?\d[\d.]*(?:e[-+]?\d+)?[\s,|]+){2,}[-+]?\d+\.\d)",
        R"((?i)\b(?:global_|time)?(?:epoch|step|iter|iteration|batch|trial|episode|round|sample|frame|cycle|generation)s?\b)"
        R"([ :=\[#(]*\d)",
        R"((?i)\b(?:(?:up|down)load|r?sync|cop(?:y|ied)|transferr|fetch|sav(?:e|ing)|archiv|compress|remov|delet)|\dk?[MG]?i?B/s|)"
        R"(shut(?:ting )?down|\bexit|clean(?:ing )?up|terminat|stopp|closing|abort|(?:server|worker) process)",
        R"((?i)\b(?:succeeded|success(?:ful(?:ly)?)?|finished|completed?|done)\b|\b(?:total|elapsed) (?:\w+ )?time\b)"};
    const std::uint32_t found = patterns.foundIn(text);
    return {(found & 1U) != 0, (found & 2U) != 0, (found & 4U) != 0, (found & 8U) != 0};
}

/// A file's name, a variable, a row of `ls -l`, `pip list` or `nvidia-smi`, or a rule.
bool isListing(const Line& line) {
    static const Pattern row(
        R"(^(?:\S*[/._]\S*\w$|(?:declare -x |export )?[A-Za-z_]\w*=|[-dl][-rwxsStT]{9}|[|+]|\S.*\S {2,}: |[\w.-]+ +\d[\w.+]*$|\W+$))");
    return line.stamp.empty() && row.foundIn(line.body);
}

Sign classify(const Line& line) {
    if (line.progressBar)
        return wordsIn(line.body).chore || contains(line.body, "oading") ? Sign::chore : Sign::bar;
    if (isPrompt(line))
        return Sign::prompt;
    if (line.pasted && line.stamp.empty() && voiceOf(line.body) != Voice::machine)
        return Sign::chore;
    if (Cursor(line.body).take("real").run(isSpace).digits() ||
        startsWithAny(line.body, {"wandb: Find logs at", "wandb: Synced "}))
        return Sign::exit;
    if (isBoilerplate(line) || line.severity >= Severity::error)
        return Sign::chore;
    const Words words = wordsIn(line.body);
    if (words.measurement || (words.counter && !words.chore))
        return Sign::step;
    if (words.chore)
        return Sign::chore;
    if (words.farewell)
        return Sign::farewell;
    return isListing(line) ? Sign::chore : Sign::output;
}

/// Only in a request does the sign depend on a number, its status.
bool isRequest(const Line& line) {
    return contains(line.body, "T /");
}

} // namespace

bool showsStep(std::string_view text) {
    const Words words = scan::holdsDigit(text) ? wordsIn(text) : Words();
    return words.measurement || words.counter;
}

Sign signOf(const Line& line) {
    return line.body.empty() || line.part != Part::text ? Sign::chore : classify(line);
}

bool isFiller(const Line& line) {
    return line.body.empty() || (signOf(line) == Sign::chore && (isBoilerplate(line) || isListing(line)));
}

bool mayShowWork(const Line& line) {
    return line.progressBar || isPrompt(line) || showsStep(line.body);
}

Sign Signs::of(const Line& line) {
    constexpr std::size_t remembered = 4096;
    if (line.form == 0)
        return signOf(line);
    m_ofForm.resize(remembered);
    auto& [form, sign] = m_ofForm[line.form % remembered];
    if (form != line.form) {
        form = isRequest(line) ? 0 : line.form;
        sign = signOf(line);
    }
    return sign;
}

} // namespace culprit::lines
