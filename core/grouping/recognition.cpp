#include "core/grouping/recognition.h"

#include "core/base/text.h"
#include "core/scan/prose.h"

namespace culprit::grouping {
namespace {

using dialects::Fate;
using enum Trait;

bool isQuotation(const scan::Line& line, const Finding& finding) {
    if (scan::looksLikeSource(line.body))
        return true;
    if (!line.stamp.empty())
        return false;
    const scan::Voice voice = scan::voiceOf(line.body);
    if (voice == scan::Voice::person)
        return line.pasted || finding.offset > 0;
    // Some launchers and libraries write whole sentences, but only people write them around an error.
    if (voice == scan::Voice::sentence && !line.pasted && finding.rule->is(relay, report, hint, harmless))
        return false;
    return voice == scan::Voice::sentence && finding.offset > 12;
}

bool isWarning(std::string_view text) {
    const std::string_view start = text.substr(0, 300);
    return containsAny(start, {"Warning: ", "WARNING: ", "warning: ", "[WARNING]"}) && !start.starts_with("ERROR");
}

bool saysLittle(const Finding& finding) {
    return finding.rule == nullptr || finding.rule->is(relay) ||
           (finding.rule->is(broad) && finding.decoded.status == nullptr);
}

bool saysMore(const Finding& detail, const Finding& headline) {
    if (saysLittle(detail) || detail.rule->is(harmless, teardown) || detail.rule == headline.rule)
        return false;
    if (headline.rule != nullptr && headline.rule->canMask(detail.rule->category))
        return !detail.rule->canMask(headline.rule->category);
    return saysLittle(headline) && (headline.rule == nullptr || !headline.rule->is(death));
}

void consultDetails(dialects::Block& block, Finding& finding, const Catalogue& catalogue) {
    // A terminal or a formatter may have wrapped the message, at a blank or within a word.
    for (const char* gap : {" ", ""}) {
        if (finding.rule != nullptr || block.message.text.size() < 60)
            break;
        std::string whole = block.message.text + gap + block.details.front().text;
        if (Finding joined = catalogue.classify(whole);
            saysMore(joined, finding) && joined.offset < block.message.text.size()) {
            finding = std::move(joined);
            block.message.text = std::move(whole);
        }
    }
    for (dialects::Statement& detail : block.details) {
        if (!saysLittle(finding) && finding.rule->masks.empty())
            break;
        Finding other = catalogue.classify(detail.text);
        const bool introduced = finding.rule != nullptr && finding.rule->is(preface) && detail.text.contains(':');
        if (introduced || saysMore(other, finding)) {
            finding = std::move(other);
            std::swap(block.message, detail);
        }
    }
    const bool isRelay = finding.rule != nullptr && finding.rule->is(relay);
    if (!isRelay && block.message.text.ends_with(':') && std::ranges::any_of(block.details.front().text, isLetter))
        block.message.text.append(" ").append(block.details.front().text);
}

std::optional<Fate> fateOf(const scan::Line& line, const Finding& finding) {
    if (finding.rule == nullptr || isQuotation(line, finding))
        return std::nullopt;
    if (finding.rule->is(harmless, hint))
        return Fate::warning;
    if (finding.rule->is(preface))
        return Fate::unclear;
    const bool notice = finding.rule->is(relay, death, external, teardown, report);
    if (line.severity == scan::Severity::info)
        return notice ? std::optional(Fate::unclear) : std::nullopt;
    if (notice || finding.rule->is(Trait::fatal) || line.severity == scan::Severity::fatal)
        return Fate::fatal;
    if (scan::saysItGoesOn(line.body))
        return Fate::warning;
    return isWarning(line.body) && line.severity != scan::Severity::error ? Fate::warning : Fate::raised;
}

} // namespace

dialects::Recognition recogniseLine(const scan::Line& line, const Catalogue& catalogue) {
    const Finding finding = catalogue.classify(line.body);
    return {fateOf(line, finding), finding.dependsOnDigits};
}

Finding recogniseBlock(dialects::Block& block, Finding headline, const Catalogue& catalogue) {
    if (block.message.text.empty())
        return {.rule = &catalogue.missingMessage()};
    Finding finding = std::move(headline);
    if (!block.details.empty())
        consultDetails(block, finding, catalogue);
    if (block.fate == Fate::unclear && block.exception && !saysLittle(finding))
        block.fate = Fate::raised; // a further line of it is a known error
    const bool uncaught = block.fate == Fate::fatal && (block.exception || !block.traces.empty());
    if (finding.rule == nullptr || (uncaught && finding.rule->is(harmless)))
        finding.rule = &catalogue.unknownFailure();
    if (finding.rule->is(harmless, hint) && !uncaught)
        block.fate = std::max(block.fate, Fate::warning);
    else if (block.fate == Fate::warning && block.traces.empty() && finding.rule->is(sticky, external, report))
        block.fate = Fate::raised; // however mildly it was logged
    return finding;
}

} // namespace culprit::grouping
