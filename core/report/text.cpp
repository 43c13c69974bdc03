#include "core/base/text.h"

#include "core/report/phrases.h"
#include "core/report/redaction.h"
#include "core/report/report.h"

#include <format>

namespace culprit {
namespace {

using namespace report;

constexpr std::size_t mostOthers = 12;
constexpr std::size_t mostFrames = 24;
constexpr std::size_t width = 100;

constexpr std::string_view bold = "1";
constexpr std::string_view dim = "2";
constexpr std::string_view red = "1;31";
constexpr std::string_view green = "1;32";
constexpr std::string_view yellow = "33";
constexpr std::string_view cyan = "36";

class TextWriter {
public:
    TextWriter(const Analysis& analysis, bool coloured, Redactor* redactor)
        : m_analysis(analysis), m_coloured(coloured), m_redactor(redactor) {}

    std::string write() {
        if (m_analysis.rootCause)
            writeVerdict(*m_analysis.rootCause);
        else
            line(paint(green, noFailure));
        if (!m_analysis.rootCause)
            writeExperiments();
        writeOthers();
        if (!m_analysis.environment.facts.empty()) {
            heading("Environment");
            wrap("  ", factsOf(m_analysis.environment));
            for (const std::string& conflict : m_analysis.environment.conflicts)
                line("  " + paint(yellow, "Conflict: ") + shown(conflict));
        }
        return std::move(m_text);
    }

private:
    std::string shown(std::string_view text, std::size_t limit = 4000) const {
        if (m_redactor == nullptr)
            return shortened(printable(text), limit);
        m_redactor->learn(text);
        return shortened((*m_redactor)(printable(text)), limit);
    }
    std::string paint(std::string_view style, std::string_view text, std::size_t limit = 4000) const {
        return m_coloured ? std::format("\x1b[{}m{}\x1b[0m", style, shown(text, limit)) : shown(text, limit);
    }
    void line(std::string_view text) { m_text.append(text).append("\n"); }
    void heading(std::string_view text) { line("\n" + paint(bold, text)); }

    /// Never breaks inside backticks, so that a command can be copied.
    void wrap(std::string_view first, std::string_view text) {
        std::string row(first);
        bool inCommand = false;
        const std::string words = shown(text);
        for (const std::string_view word : split(words, ' ')) {
            if (row.size() > first.size() && !inCommand && row.size() + word.size() >= width)
                line(std::exchange(row, std::string(first.size(), ' ')));
            row.append(row.size() > first.size() ? " " : "").append(word);
            inCommand = inCommand != (std::ranges::count(word, '`') % 2 == 1);
        }
        line(row);
    }

    void writeVerdict(const RootCause& cause) {
        const Failure& failure = m_analysis.failures[cause.failure];
        line(paint(red, "Root cause: " + failure.title));
        line("  " + paint(cyan, placeOf(m_analysis, failure.location)) + "  " + shown(summaryOf(m_analysis, cause)));
        if (!failure.message.empty())
            line("  " + paint(bold, failure.message, 600));
        line("");
        wrap("  ", explanationOf(cause));

        heading("Evidence");
        for (const Evidence& evidence : cause.evidence) {
            line("  " + paint(cyan, placeOf(m_analysis, evidence.location)) + "  " + shown(evidence.note));
            if (evidence.location != failure.location)
                line("    " + paint(dim, evidence.quote, 160));
        }
        writeExperiments();
        heading("What to try");
        for (const std::string& advice : cause.advice)
            wrap("  - ", advice);
        if (!m_analysis.probes.empty())
            wrap("  - ", "Check this machine with `culprit-cli probe --from " + logArgument(m_analysis) + "`:");
        for (const SuggestedProbe& probe : m_analysis.probes)
            wrap("      ", probeLine(probe));
        if (!failure.stacks.empty()) {
            const std::string extent = extentOf(failure);
            heading("Stack, innermost first" + (extent.empty() ? "" : " (" + extent + ")"));
            for (const std::string& row : stackRows(m_analysis, failure, mostFrames))
                line("  " + shown(row, 500));
        }
    }

    void writeExperiments() {
        if (!m_analysis.experiments.empty())
            heading("Experiments");
        for (const std::string& experiment : experimentLines(m_analysis))
            wrap("  - ", experiment);
    }

    void writeOthers() {
        const std::vector<const Failure*> others = otherFailures(m_analysis);
        if (!others.empty())
            heading(m_analysis.rootCause ? "Other failures" : "Harmless messages");
        for (const Failure* failure : std::span(others).first(std::min(others.size(), mostOthers))) {
            const std::string extent = extentOf(*failure);
            line(std::format(
                "  {}  {}  {}{}",
                paint(failure->role == Role::independent ? yellow : dim, std::format("{:11}", nameOf(failure->role))),
                paint(cyan, placeOf(m_analysis, failure->location)), shown(failure->title),
                extent.empty() ? "" : " (" + extent + ")"));
            if (!failure->message.empty())
                line("               " + paint(dim, failure->message, 120));
        }
        if (others.size() > mostOthers)
            line(std::format("  … and {} more; --format json lists them", others.size() - mostOthers));
    }

    const Analysis& m_analysis;
    bool m_coloured;
    Redactor* m_redactor; ///< null if nothing is to be redacted
    std::string m_text;
};

} // namespace

std::string textReport(const Analysis& analysis, bool coloured, bool redact) {
    Redactor redactor;
    if (redact) // a first draft shows it every user name
        TextWriter(analysis, coloured, &redactor).write();
    return TextWriter(analysis, coloured, redact ? &redactor : nullptr).write();
}

} // namespace culprit
