#include "core/diagnosis/lead_up_words.h"

#include "core/base/pattern.h"
#include "core/base/redraw.h"
#include "core/model/lookup.h"
#include "core/rules/advice.h"
#include "core/series/plot.h"

namespace culprit::diagnosis {
namespace {

using series::LeadUp;
using series::numberText;

Evidence evidenceAt(const Analysis& analysis, Location place, Message note) {
    constexpr std::size_t longestQuote = 400;
    const std::string body = lines::bodyOf(withoutEscapes(lastState(lineAt(analysis, place))));
    return {place, shortened(printable(trim(body)), longestQuote), std::move(note)};
}

LeadUp leadUpAt(LeadUp::Kind kind, Location began, std::vector<series::Series> shown) {
    LeadUp leadUp{kind, began, {.series = std::move(shown)}};
    if (kind != LeadUp::Kind::memoryLevel)
        leadUp.timeline.marks.push_back({series::Mark::Kind::onset, began});
    return leadUp;
}

Message lengthOfTime(double seconds) {
    if (seconds < 120)
        return say("{} s", numberText(seconds, 2));
    if (seconds < 120 * 60)
        return say("{} minutes", std::lround(seconds / 60));
    if (seconds < 72 * 3600)
        return say("{} hours", numberText(seconds / 3600, seconds < 10 * 3600 ? 2 : 1));
    return say("{} days", numberText(seconds / 86'400, 2));
}

/// "step 1800", or the line if the log counts nothing.
Message stageOf(const Analysis& analysis, const series::Sample& sample) {
    const series::Progress& at = sample.progress;
    if (!sample.counts)
        return say("line {}", analysis.files[sample.place.file].document().shownNumber(sample.place.line));
    if (std::isnan(at.step))
        return say("epoch {}", numberText(at.epoch));
    return std::isnan(at.epoch) || at.epoch != std::floor(at.epoch)
               ? say("step {}", numberText(at.step))
               : say("step {} of epoch {}", numberText(at.step), numberText(at.epoch));
}

std::string amountOf(double value, const series::MemoryTrend& trend) {
    const series::Measure& measure = *trend.measure;
    const bool inBytes = measure.unit.empty() && trend.to > 1e7;
    value *= inBytes ? 0x1p-30 : 1;
    if (inBytes || measure.unit == "GiB")
        return value < 1 ? numberText(value * 1024, 3) + " MiB" : numberText(value, 3) + " GiB";
    return numberText(value, 3) + measure.unit;
}

/// The share of the card that `value` is, if the message gives the card's size.
double shareOfCard(double value, const series::Measure& measure, std::string_view message) {
    static const Pattern capacity(R"(total capac\w+ of ([\d.]+ ?\w+)|([\d.]+ ?\w+) total capacity)");
    if (measure.unit == "%")
        return value / 100;
    const std::optional<Match> match = capacity.search(message);
    const std::optional<double> bytes = match ? parseSize((*match)[(*match)[1].empty() ? 2 : 1]) : std::nullopt;
    if (!bytes)
        return series::unknown;
    // A number without a unit is in the largest that fits the card.
    for (const double unit : {0x1p30, 0x1p20, 1.0}) {
        if (value * unit <= *bytes * 1.1 || !measure.unit.empty())
            return value * unit / *bytes;
    }
    return series::unknown;
}

Message checkpointAdvice(const Analysis& analysis, Location place) {
    static const Pattern path(R"(([\w.~-]*/[\w./=+-]*[\w/]|[\w.=-]+\.(?:pt|pth|ckpt|safetensors|h5|keras|params)\b))");
    const std::string line = evidenceAt(analysis, place, {}).quote;
    if (const std::optional<Match> name = path.search(line); name && std::ranges::any_of((*name)[1], isLetter))
        return say("Resume from `{}`, the last checkpoint before it, unless a later one overwrote it.", (*name)[1]);
    return say("Resume from the checkpoint of line {}, the last before it, unless a later one overwrote it.",
               analysis.files[place.file].document().shownNumber(place.line));
}

} // namespace

LeadUpWords wordsFor(const Analysis& analysis, const series::Divergence& divergence, const series::Prelude& prelude) {
    constexpr double firstSteps = 3;
    const series::Sample& onset = divergence.onset;
    const bool ofLoss = divergence.measure->quantity == series::Quantity::loss;
    const Message stage = stageOf(analysis, onset);
    const std::string value = numberText(*onset.valueOf(divergence.measure));
    std::vector<Message> told{
        !divergence.wasFinite ? (ofLoss ? say("The loss was {} from the start.", value)
                                        : say("The gradient norm was {} from the start.", value))
        : ofLoss              ? say("The loss became {} at {}, and was never finite again.", value, stage)
                              : say("The gradient norm became {} at {}, and was never finite again.", value, stage)};
    LeadUpWords words{leadUpAt(LeadUp::Kind::divergence, onset.place, prelude.series)};
    words.evidence.push_back(evidenceAt(analysis, onset.place, say("From here on, the values are not finite.")));
    if (divergence.beganOnOneRank)
        told.push_back(say("Rank {} showed it before the others.", std::to_underlying(*onset.rank)));
    if (const std::optional<series::Drift>& drift = prelude.gradients) {
        told.push_back(say("Before that, the gradient norm grew from {} to {}.", numberText(drift->from, 3),
                           numberText(drift->to, 3)));
        words.evidence.push_back(evidenceAt(analysis, drift->began, say("The gradient norm starts to grow.")));
    } else if (prelude.loss) {
        told.push_back(say("Before that, the loss rose from {} to {}.", numberText(prelude.loss->from, 3),
                           numberText(prelude.loss->to, 3)));
        words.evidence.push_back(evidenceAt(analysis, prelude.loss->began, say("The loss starts to rise.")));
    }
    if (const std::optional<series::Drift>& drift = prelude.lossScale) {
        told.push_back(say("The loss scale fell from {} to {}.", numberText(drift->from), numberText(drift->to)));
        const Message note = say("The loss scale starts to fall.");
        if (Evidence& last = words.evidence.back(); last.location == drift->began)
            last.note = sentences({last.note, note});
        else
            words.evidence.push_back(evidenceAt(analysis, drift->began, note));
        words.advice.push_back(say("The falling loss scale shows that float16 overflowed: train in bfloat16 if the GPU "
                                   "has it, or else lower the learning rate."));
    }
    if (prelude.gradients || prelude.loss)
        words.advice.insert(words.advice.begin(),
                            say("Training blew up before it became NaN: lower the learning rate or warm it up for "
                                "longer, and clip the gradient norm, to 1.0 for a start."));
    else if (!divergence.wasFinite)
        words.advice.push_back(say("No step was sound, so look before the optimiser: for NaN in the inputs, labels or "
                                   "loaded weights, and for a bfloat16 model that is run in float16."));
    else if (!prelude.lossScale && onset.progress.step <= firstSteps && !(onset.progress.epoch > 1))
        words.advice.push_back(say("It happened in the first steps, so check the size of the first loss and of its "
                                   "gradients: inputs that are not normalised, an overflow of float16, or a learning "
                                   "rate without a warm-up."));
    else if (!prelude.lossScale)
        words.advice.push_back(say("The log shows no build-up, so check the batches just before {} for NaN, for labels "
                                   "that are all masked, and for a log or a division of zero. If they are sound, lower "
                                   "the learning rate.",
                                   stage));
    if (prelude.checkpoint) {
        words.evidence.push_back(evidenceAt(analysis, *prelude.checkpoint, say("The last checkpoint before it.")));
        words.advice.push_back(checkpointAdvice(analysis, *prelude.checkpoint));
        words.leadUp.timeline.marks.push_back({series::Mark::Kind::checkpoint, *prelude.checkpoint});
    }
    words.explanation = joined(told, " ");
    return words;
}

LeadUpWords wordsFor(const Analysis& analysis, const series::MemoryTrend& trend, std::string_view message) {
    using enum series::MemoryTrend::Shape;
    const series::Measure& measure = *trend.measure;
    const std::string from = amountOf(trend.from, trend);
    const std::string to = amountOf(trend.to, trend);
    const LeadUp::Kind kind = trend.shape == grew     ? LeadUp::Kind::memoryGrew
                              : trend.shape == jumped ? LeadUp::Kind::memoryJumped
                                                      : LeadUp::Kind::memoryLevel;
    LeadUpWords words{leadUpAt(kind, trend.began, {trend.series})};
    if (trend.shape == grew) {
        const std::string slope = amountOf(trend.slope, trend);
        words.explanation = trend.series.axis == series::Axis::line
                                ? say("Memory grew steadily from {} to {}.", from, to)
                            : trend.series.axis == series::Axis::step
                                ? say("Memory grew steadily from {} to {}, by about {} a step.", from, to, slope)
                                : say("Memory grew steadily from {} to {}, by about {} an epoch.", from, to, slope);
        words.evidence = {evidenceAt(analysis, trend.began, say("Memory grows from here on."))};
        words.advice = {
            measure.ofHost
                ? say("Look for a list, cache or data loader worker that keeps something from every step.")
                : say("Look for what is kept from step to step: a loss or an output that is stored or summed with its "
                      "graph (use `.item()` or `.detach()`), or a list or cache of tensors."),
            say("A smaller batch or more memory only delays the failure.")};
    } else if (trend.shape == jumped) {
        words.explanation = say("Memory was level at {}, and then jumped to {}.", from, to);
        words.evidence = {evidenceAt(analysis, trend.began, say("Memory jumps here."))};
        words.advice = {say("Look at what changed where memory jumped: a longer input, an evaluation, or a part of the "
                            "model that starts to be trained.")};
    } else {
        const double share = measure.ofHost ? series::unknown : shareOfCard(trend.to, measure, message);
        words.evidence = {evidenceAt(analysis, trend.began, say("The last reading of memory before the error."))};
        words.explanation = share >= 0.85 ? say("The card was nearly full all along, at {}, so nothing leaked.", to)
                                          : say("Memory was level at {} until the step that failed.", to);
        if (!(share >= 0.85))
            words.advice = {say("The earlier steps fitted, so look at what is different about this one: an unusually "
                                "long input, an evaluation, or the saving of a checkpoint.")};
    }
    return words;
}

LeadUpWords wordsFor(const Analysis& analysis, const series::Silence& silence) {
    const Message stage = stageOf(analysis, silence.lastStep);
    return {leadUpAt(LeadUp::Kind::silence, silence.lastStep.place, {}),
            say("The job reported its progress about every {}. After {} it printed nothing for {}, until it was ended.",
                lengthOfTime(std::max(silence.usualSeconds, 0.1)), stage, lengthOfTime(silence.seconds)),
            {evidenceAt(analysis, silence.lastStep.place, say("The last step before the silence."))}};
}

void addDoubt(RootCause& cause, const series::Silence& silence) {
    constexpr std::size_t stepsKept = 2;
    cause.explanation = sentences(
        {cause.explanation, say("The last step is stamped {} before the end. Either the log and the scheduler are in "
                                "different time zones, or the job hung there.",
                                lengthOfTime(silence.seconds))});
    cause.advice.resize(std::min(cause.advice.size(), stepsKept));
    cause.advice.push_back(
        say("Compare the log's first timestamp with the job's start in the scheduler. If they agree, the job "
            "hung, and more time will not help."));
}

LeadUpWords wordsFor(const Analysis& analysis, const series::Reach& reach) {
    const std::string done = numberText(reach.done);
    const std::string total = numberText(reach.total);
    LeadUpWords words{leadUpAt(LeadUp::Kind::outOfTime, reach.last.place, {}),
                      reach.axis == series::Axis::step ? say("It got to step {} of {}.", done, total)
                                                       : say("It got to epoch {} of {}.", done, total),
                      {evidenceAt(analysis, reach.last.place, say("The last progress before the end."))}};
    if (reach.secondsLeft > 0)
        words.advice = {
            say("At its pace the whole run takes about {}, of which {} were left. Ask for that much time "
                "and a margin.",
                lengthOfTime(reach.secondsInAll), lengthOfTime(reach.secondsLeft)),
            say("If the queue allows no job that long, save checkpoints and resume from the last one in a new job.")};
    return words;
}

} // namespace culprit::diagnosis
