#include "core/series/meanings.h"

#include "core/base/pattern.h"
#include "core/base/text.h"

#include <array>

namespace culprit::series {
namespace {

using Choices = std::initializer_list<std::string_view>;

const Choices evaluationWords{"val",        "valid",      "validation", "validate", "validating", "eval",
                              "evaluation", "evaluating", "test",       "testing",  "dev"};

/// The small-lettered words of a name such as "MaxMemAllocated" or "train/loss_step (avg)".
class Words {
public:
    explicit Words(std::string_view name) {
        for (std::size_t at = 0; at < name.size(); ++at) {
            if (!isLetter(name[at]))
                continue;
            if (at == 0 || !isLetter(name[at - 1]) || (isUpper(name[at]) && isLower(name[at - 1]))) {
                m_words.emplace_back();
                m_outside += name.substr(0, at).contains('(') ? 0 : 1;
            }
            m_words.back() += toLower(name[at]);
        }
    }

    bool has(Choices choices) const { return countOf(choices) > 0; }
    int countBut(Choices choices) const { return static_cast<int>(m_words.size()) - countOf(choices); }
    /// What is in parentheses does not count.
    bool endsIn(Choices choices) const { return m_outside > 0 && isAnyOf(m_words[m_outside - 1], choices); }
    bool namesLoss() const {
        return std::ranges::any_of(m_words, [](std::string_view word) {
            return endsWithAny(word, {"loss", "losses", "lossval", "lossvalue"});
        });
    }

private:
    int countOf(Choices choices) const {
        return static_cast<int>(
            std::ranges::count_if(m_words, [&](std::string_view word) { return isAnyOf(word, choices); }));
    }

    std::vector<std::string> m_words;
    std::size_t m_outside = 0;
};

std::optional<Quantity> quantityOf(const Words& words, std::string_view name, std::string_view unit) {
    const bool isTime = words.has({"time", "cost", "duration", "ms", "runtime"}) || isAnyOf(unit, {"s", "ms"});
    if (endsWithAny(unit, {"ms/it", "s/step", "s/iter", "s/batch"}))
        return Quantity::stepTime;
    if (endsWithAny(unit, {"/s", "/sec"}))
        return unit.contains("B/") ? std::nullopt : std::optional(Quantity::throughput);
    if (words.has(
            {"best", "weight", "coef", "lambda", "factor", "limit", "decay", "initial", "from", "to", "up", "packet"}))
        return std::nullopt;
    if (words.has({"throughput", "speed", "ips", "wps", "tps", "fps", "tflops"}) || endsWithAny(name, {"/s", "/sec"}) ||
        (words.has({"per"}) && words.has({"second", "sec"})))
        return Quantity::throughput;
    if (isTime || words.has({"sec", "seconds"})) {
        const bool ofStep = words.has({"step", "iter", "iteration", "batch"}) || lowered(name) == "time";
        return ofStep && !words.has({"data", "total"}) ? std::optional(Quantity::stepTime) : std::nullopt;
    }
    if (words.endsIn({"scale", "scaler"}) && words.has({"loss", "grad", "amp"}))
        return Quantity::lossScale;
    if (words.has({"gnorm", "gradnorm"}) || (words.has({"grad", "grads", "gradient"}) && words.has({"norm"})))
        return Quantity::gradientNorm;
    if (words.has({"lr"}) || (words.has({"learning"}) && words.has({"rate"})))
        return Quantity::learningRate;
    if (words.namesLoss() || words.has({"nll"}) || (words.has({"cross"}) && words.has({"entropy"})))
        return Quantity::loss;
    if (words.has({"mem", "memory", "vram", "ram", "rss", "allocated", "reserved"}) ||
        (words.has({"cache"}) && words.has({"usage"})))
        return words.has({"free", "available", "avail", "total", "capacity", "clock", "num", "size", "retries",
                          "utilization"})
                   ? std::nullopt
                   : std::optional(Quantity::memory);
    if (words.has({"acc", "accuracy", "reward", "ppl", "perplexity"}) && !words.endsIn({"iter", "step", "steps"}))
        return Quantity::score;
    return std::nullopt;
}

/// Sets the measure's unit, and returns the factor into it.
double convert(Measure& measure, const Words& words, std::string_view unit) {
    const Words units(lowered(unit));
    const auto says = [&](Choices choices) { return units.has(choices) || words.has(choices); };
    measure.unit = unit;
    if (measure.quantity == Quantity::stepTime) {
        measure.unit = "s";
        return says({"ms"}) ? 1e-3 : says({"us"}) ? 1e-6 : 1;
    }
    if (measure.quantity != Quantity::memory)
        return 1;
    const double factor = says({"gib", "gi", "gb", "g"})   ? 1
                          : says({"mib", "mi", "mb", "m"}) ? 0x1p-10
                          : says({"kib", "kb"})            ? 0x1p-20
                          : says({"bytes"}) || unit == "B" ? 0x1p-30
                                                           : 0;
    measure.unit = factor > 0 ? "GiB" : unit == "%" || measure.name.contains('%') ? "%" : "";
    return factor > 0 ? factor : 1;
}

int remotenessOf(const Measure& measure, const Words& words) {
    const int others = words.countBut({"loss",  "losses", "train",  "training", "tr",        "lm",   "total",
                                       "batch", "step",   "grad",   "gradient", "norm",      "lr",   "learning",
                                       "rate",  "mem",    "memory", "gpu",      "allocated", "used", "usage"});
    const bool isWhole = measure.quantity == Quantity::loss && words.has({"total"});
    const bool isPeak = measure.quantity == Quantity::memory && words.has({"max", "peak", "reserved"});
    // A regulariser, or the loss of a network that only helps the one that is trained.
    const bool isAside = measure.quantity == Quantity::loss && !words.has({"cross"}) &&
                         (words.has({"entropy", "ent", "kl", "reg", "aux", "penalty", "vf", "critic"}) ||
                          (words.has({"value"}) && !words.endsIn({"value"})));
    return (others == 0 ? 0 : isWhole ? 1 : isAside ? 3 : 2) + (isPeak ? 1 : 0) + (measure.ofEvaluation ? 4 : 0);
}

Meaning::Kind counterOf(const Words& words, const Field& field) {
    if (!field.unit.empty() || words.has({"per", "max", "total", "num", "best", "warmup", "every", "start", "last"}))
        return Meaning::Kind::nothing;
    // Lightning's "norm_epoch" is the mean of a norm.
    if (words.endsIn({"epoch", "ep"}) && (!field.name.contains('_') || words.has({"current", "cur"}) ||
                                          words.countBut({"epoch", "train", "training", "global"}) == 0))
        return Meaning::Kind::epoch;
    const bool counts = words.endsIn({"step", "iter", "iteration", "itr", "it", "batch", "update", "episode"}) ||
                        words.countBut({"steps", "iters", "iterations", "updates", "global"}) == 0;
    return counts ? Meaning::Kind::step : Meaning::Kind::nothing;
}

/// With only a blank before it, a number may just happen to follow a sentence.
bool isLabel(const Field& field, const Words& words, Quantity quantity) {
    if (quantity <= Quantity::lossScale && !field.unit.empty())
        return false;
    if (!field.assigned && field.unit.empty() && words.endsIn({"allocated", "reserved"}) &&
        !words.has({"mem", "memory"}))
        return false;
    return field.assigned || !field.name.contains(' ') || field.unit.contains('/') ||
           words.endsIn({"loss", "norm", "lr", "rate", "scale", "mem", "memory", "allocated", "reserved", "acc",
                         "accuracy", "reward", "ppl", "time"});
}

} // namespace

std::string_view nameOf(Quantity quantity) {
    return std::array{"loss",   "gradient-norm", "learning-rate", "loss-scale",
                      "memory", "throughput",    "step-time",     "score"}[std::to_underlying(quantity)];
}

std::string_view nameOf(Axis axis) {
    return std::array{"step", "epoch", "line"}[std::to_underlying(axis)];
}

Meaning Meanings::of(const Field& field, bool evaluates) {
    constexpr std::size_t mostKnown = 16 * 1024;
    constexpr std::size_t mostMeasures = 1024;
    if (field.name.empty() && !field.unit.contains('/'))
        return {};
    const std::uint64_t key =
        stableHash(field.name, stableHash(field.unit, (evaluates ? 2U : 0U) | (field.assigned ? 1U : 0U)));
    if (const auto known = m_known.find(key); known != m_known.end())
        return known->second;
    if (m_known.size() == mostKnown)
        m_known.clear();

    if (field.unit == "s/it") {
        Meaning rate = of({.unit = "it/s"}, evaluates);
        rate.inverts = true;
        return m_known[key] = rate;
    }
    const Words words(field.name);
    const std::optional<Quantity> quantity = quantityOf(words, field.name, field.unit);
    if (!quantity || !isLabel(field, words, *quantity))
        return m_known[key] = {field.name.empty() ? Meaning::Kind::nothing : counterOf(words, field)};
    const bool namedByUnit = field.unit.contains('/') && (field.name.empty() || !field.assigned);
    Measure measure{printable(namedByUnit ? field.unit : field.name), *quantity};
    measure.ofEvaluation = words.has(evaluationWords);
    if (evaluates && !measure.ofEvaluation && !words.has({"train", "training"})) {
        measure.name = "eval " + measure.name;
        measure.ofEvaluation = true;
    }
    measure.ofHost = words.has({"cpu", "host", "ram", "rss", "system"}) && !words.has({"gpu"});
    measure.remoteness = namedByUnit ? 3 + (measure.ofEvaluation ? 4 : 0) : remotenessOf(measure, words);
    const double scale = convert(measure, words, field.unit);
    const auto same = std::ranges::find_if(m_measures, [&](const Measure& other) {
        return other.name == measure.name && other.unit == measure.unit && other.quantity == measure.quantity;
    });
    if (same != m_measures.end())
        return m_known[key] = {Meaning::Kind::measure, &*same, scale};
    if (m_measures.size() == mostMeasures)
        return m_known[key] = {};
    return m_known[key] = {Meaning::Kind::measure, &m_measures.emplace_back(std::move(measure)), scale};
}

bool mentionsEvaluation(std::string_view text) {
    static const Pattern word(
        R"((?i)(?:^|[ (\[|*])(?:e?val(?:id)?(?:u?at(?:e|ion|ing))?|test(?:ing)?)(?:$|[ :)\]|-]))");
    return containsAny(text, {"al", "est", "AL", "EST"}) && word.foundIn(text);
}

bool announcesCheckpoint(std::string_view text) {
    static const Pattern saves(
        R"((?i)\b(?:sav(?:ed|ing)|wrote|writing)\b.{0,60}(?:checkpoint|ckpt|\bmodel\b|weights|\.pth?\b|\.safetensors)|)"
        R"((?:checkpoint|ckpt|model|weights)\b.{0,30}\bsaved\b|\bsave (?:checkpoint|ckpt|model) (?:to|at|in)\b)");
    static const Pattern doubt(R"((?i)\b(?:will|not|fail\w*|error|skip\w*|every|load\w*|before|when|if|while)\b)");
    return std::ranges::any_of(checkpointCues, [&](std::string_view cue) { return contains(text, cue); }) &&
           saves.foundIn(text) && !doubt.foundIn(text);
}

} // namespace culprit::series
