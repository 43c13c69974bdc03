#include "core/series/divergence.h"

#include "core/base/text.h"
#include "core/series/collector.h"

#include <ranges>

namespace culprit::series {
namespace {

/// A scaler of mixed precision overflows on up to 16 steps in a row while it finds its scale, and a progress bar may
/// show NaN until the first step of the optimiser.
constexpr std::size_t stepsOfSettling = 20;
constexpr std::size_t stepsOfStaying = 3;

/// How many steps of one process give the measure. Redraws, and ranks without tags, repeat a step.
std::size_t stepsWith(std::span<const Sample> samples, const Measure* measure) {
    struct Tally {
        Progress last;
        std::size_t steps = 0;
    };
    std::map<std::uint64_t, Tally> tallies;
    std::size_t most = 0;
    for (const Sample& sample : samples) {
        if (!sample.valueOf(measure))
            continue;
        Tally& tally = tallies[sample.process];
        const Progress last = std::exchange(tally.last, sample.progress);
        if (!sample.counts || sample.progress.step != last.step || sample.progress.epoch > last.epoch)
            most = std::max(most, ++tally.steps);
    }
    return most;
}

/// Null if there is none.
const Sample* lastFinite(const Samples& samples, const Measure* measure) {
    const auto found = std::ranges::find_last_if(
        samples, [&](const Sample& sample) { return std::isfinite(sample.valueOf(measure).value_or(unknown)); });
    return found.empty() ? nullptr : &found.front();
}

/// Those after the measure's last finite value.
std::span<const Sample> spoiltPart(const Samples& samples, const Measure* measure) {
    const Sample* finite = lastFinite(samples, measure);
    return {finite != nullptr ? finite + 1 : samples.data(), samples.data() + samples.size()};
}

bool hasEnoughLosses(const Samples& samples) {
    return stepsWith(samples, mainMeasure(samples, Quantity::loss)) > 2 * stepsOfSettling;
}

/// The offset of the measure's last finite value. Where it is not near the end, steps that double and then halve find
/// it; they take a stretch of values that are not finite to be the same as the one at the end.
std::optional<std::uint64_t> findLastFinite(Passage& passage, const Measure* measure) {
    constexpr std::uint64_t page = 128 * 1024;
    const auto isSpoiltAt = [&](std::uint64_t offset) {
        const Samples samples =
            passage.before(offset, [&](const Samples& some) { return stepsWith(some, measure) > stepsOfSettling; });
        return stepsWith(samples, measure) > 0 && lastFinite(samples, measure) == nullptr;
    };
    std::uint64_t end = passage.size();
    for (bool hasLeapt = false; end > 0; end -= std::min(end, page)) {
        if (!hasLeapt && passage.size() - end >= Passage::reach) {
            std::uint64_t leap = page;
            for (; leap < end && isSpoiltAt(end - leap); leap *= 2)
                end -= leap;
            for (; leap >= page; leap /= 2)
                end -= leap < end && isSpoiltAt(end - leap) ? leap : 0;
            hasLeapt = true;
        }
        const Samples samples = passage.samples(end - std::min(end, page), end);
        if (const Sample* finite = lastFinite(samples, measure))
            return finite->offset;
    }
    return std::nullopt;
}

/// The samples from `from` on, as far as is needed to have some steps with the measure.
Samples stepsAfter(Passage& passage, std::uint64_t from, const Measure* measure) {
    constexpr std::uint64_t page = 64 * 1024;
    Samples samples;
    for (; from < passage.size() && stepsWith(samples, measure) < stepsOfStaying; from += page) {
        if (stepsWith(samples, measure) == 0)
            samples.clear();
        std::ranges::move(passage.samples(from, from + page), std::back_inserter(samples));
    }
    return samples;
}

/// Each process's values stop being finite somewhere, and the first of those places is the onset.
bool findOnset(Divergence& found, const Samples& around) {
    std::map<std::uint64_t, const Sample*> onsets;
    for (const Sample& sample : around) {
        if (const std::optional<double> value = sample.valueOf(found.measure); value && std::isfinite(*value))
            onsets.erase(sample.process);
        else if (value)
            onsets.try_emplace(sample.process, &sample);
    }
    const auto all = std::views::values(onsets);
    if (all.empty())
        return false;
    const Sample* first = std::ranges::min(all);
    found.onset = *first;
    found.beganOnOneRank = onsets.size() > 1 && first->rank && std::ranges::all_of(all, [&](const Sample* other) {
                               return other == first || other->progress.step > first->progress.step;
                           });
    return true;
}

/// Finds where the measure stopped being finite, and the samples around that place. False if it ends finite.
bool traceBack(Passage& passage, Divergence& found) {
    Samples& around = found.around;
    const std::optional<std::uint64_t> finite = findLastFinite(passage, found.measure);
    const std::uint64_t turn = finite ? *finite + 1 : 0;
    found.wasFinite = finite.has_value();
    around =
        passage.before(turn, [&](const Samples& some) { return stepsWith(some, found.measure) > 3 * stepsOfSettling; });
    std::ranges::move(stepsAfter(passage, turn, found.measure), std::back_inserter(around));
    return findOnset(found, around);
}

/// Whether the last values before the onset are `factor` times the usual one, or less for a factor below 1.
std::optional<Drift> driftOf(const Samples& around, const Sample& onset, Quantity quantity, double factor) {
    constexpr std::size_t mostValues = 40;
    const Measure* measure = mainMeasure(around, quantity);
    std::vector<double> values;
    std::vector<Location> places;
    for (const Sample& sample : around | std::views::reverse) {
        const double value = sample.valueOf(measure).value_or(unknown);
        // Another line than the loss's may be any process's.
        if (sample.offset <= onset.offset && value > 0 && std::isfinite(value) && values.size() < mostValues &&
            (sample.process == onset.process || quantity == Quantity::lossScale)) {
            values.push_back(value);
            places.push_back(sample.place);
        }
    }
    if (values.size() < 2)
        return std::nullopt;
    const double usual = medianOf({values.begin() + std::ssize(values) * 2 / 3, values.end()});
    const auto exceeds = [&](double value, double by) {
        return factor > 1 ? value >= usual * by : value <= usual * by;
    };
    if (!exceeds(values[0], factor))
        return std::nullopt;
    const auto calm = std::ranges::find_if(values, [&](double value) { return !exceeds(value, factor > 1 ? 2 : 0.5); });
    return Drift{measure, usual, values[0], places[static_cast<std::size_t>(calm - values.begin()) - 1]};
}

std::optional<Location> lastCheckpoint(Passage& passage, std::uint64_t end) {
    constexpr std::uint64_t page = 256 * 1024;
    constexpr std::uint64_t mostBeforeWord = 512;
    std::optional<Location> found;
    for (; end > 0 && !found; end -= std::min(end, page)) {
        const std::uint64_t from = end - std::min(end, page);
        const std::string text = passage.bytes(from, end + mostBeforeWord);
        if (std::ranges::any_of(checkpointCues, [&](std::string_view cue) { return contains(text, cue); }) &&
            std::ranges::any_of(split(text, '\n'), announcesCheckpoint))
            passage.visit(from, end, [&](const Sample& sample) { found = sample.isCheckpoint ? sample.place : found; });
    }
    return found;
}

/// The samples that end with the last losses, unless no value near those can be NaN or infinite. They are at the end of
/// the passage or, if much other output follows them, where it last names a loss.
Samples suspectTail(Passage& passage) {
    constexpr std::uint64_t page = 64 * 1024;
    constexpr std::uint64_t overlap = 64;
    const auto tailBefore = [&](std::uint64_t end) {
        passage.visit(0, page, [](const Sample&) {}); // a table's header may stand only there
        return passage.before(end, hasEnoughLosses);
    };
    const std::uint64_t size = passage.size();
    std::uint64_t named = 0; // the end of the last page that names a loss
    bool hasReadEnd = false;
    for (std::uint64_t end = size; end > 0 && end + Passage::reach > named; end -= std::min(end, page)) {
        std::string text = passage.bytes(end - std::min(end, page), end + overlap);
        if (end + overlap < size) // no word may be cut, as "INFO" to "INF"
            text.erase(std::min(text.find_last_of(" \n"), text.size()));
        named = named == 0 && containsAny(text, {"loss", "Loss", "LOSS"}) ? end : named;
        const bool isNearEnd = size - end < Passage::reach;
        if ((isNearEnd ? hasReadEnd : named == 0) || !mentionsNonFinite(text))
            continue;
        Samples tail = tailBefore(isNearEnd ? size : named);
        if (!isNearEnd || mainMeasure(tail, Quantity::loss) != nullptr ||
            mainMeasure(tail, Quantity::gradientNorm) != nullptr)
            return tail;
        hasReadEnd = true;
    }
    return {};
}

} // namespace

std::optional<Divergence> findDivergence(Passage& passage) {
    const Samples tail = suspectTail(passage);
    const Measure* loss = mainMeasure(tail, Quantity::loss);
    const Measure* norm = mainMeasure(tail, Quantity::gradientNorm);
    Divergence found{stepsWith(spoiltPart(tail, loss), loss) > 0 ? loss : norm};
    const std::span<const Sample> spoilt = spoiltPart(tail, found.measure);
    const std::size_t steps = stepsWith(spoilt, found.measure);
    if (steps == 0)
        return std::nullopt;

    if (!traceBack(passage, found))
        return std::nullopt;
    // A phase of training with a loss of its own may only have inherited the NaN.
    const Samples earlier = passage.before(found.onset.offset, hasEnoughLosses);
    if (Divergence other{mainMeasure(earlier, Quantity::loss)};
        found.measure == loss && other.measure != loss && lastFinite(earlier, loss) == nullptr &&
        stepsWith(spoiltPart(earlier, other.measure), other.measure) >= stepsOfStaying) {
        if (traceBack(passage, other) && other.onset.offset < found.onset.offset) {
            found = std::move(other);
            loss = found.measure;
        }
    }
    // Transformers prints a loss of 0 in place of NaN.
    const auto zeros = std::ranges::count_if(spoilt, [&](const Sample& sample) { return sample.valueOf(loss) == 0.0; });
    const bool maySettle =
        found.measure == loss ? !found.wasFinite && found.onset.isBar : std::cmp_less(zeros, stepsOfStaying);
    found.hasStayed = steps >= (maySettle ? stepsOfSettling : stepsOfStaying);
    found.isCertain = steps >= (maySettle ? 2 * stepsOfSettling : 2 * stepsOfStaying);
    found.loss = loss;
    return found;
}

Prelude preludeOf(const Divergence& divergence, Passage& passage) {
    const Samples& around = divergence.around;
    Prelude prelude{driftOf(around, divergence.onset, Quantity::gradientNorm, 10),
                    driftOf(around, divergence.onset, Quantity::lossScale, 0.125),
                    driftOf(around, divergence.onset, Quantity::loss, 3),
                    divergence.wasFinite ? lastCheckpoint(passage, divergence.onset.offset) : std::nullopt};
    Samples all = passage.overview(passage.size());
    Samples later;
    std::ranges::copy_if(all, std::back_inserter(later),
                         [&](const Sample& sample) { return sample.offset > around.back().offset; });
    all = endingIn(endingIn(std::move(all), around), later);
    const std::optional<Drift>& drift = prelude.gradients ? prelude.gradients : prelude.lossScale;
    const Measure* second = divergence.measure != divergence.loss ? divergence.measure
                            : drift                               ? drift->measure
                                                                  : nullptr;
    prelude.series = seriesOf(all, {divergence.loss, second});
    return prelude;
}

} // namespace culprit::series
