#include "core/series/pace.h"

#include "core/series/step_counter.h"

#include <numeric>
#include <ranges>

namespace culprit::series {
namespace {

constexpr double shortestSilence = 15 * 60;
/// What is printed this soon before the end is part of ending.
constexpr double secondsOfEnding = 120;

bool isTimedStep(const Sample& sample) {
    return sample.counts && sample.time.known();
}

/// Whether two steps between `first` and `last` lie `seconds` apart. It halves the passage, and leaves each half alone
/// that took less than that in all.
bool hasPause(Passage& passage, const Sample& first, const Sample& last, double seconds) {
    constexpr std::uint64_t piece = 8 * 1024;
    if (std::abs(secondsBetween(first.time, last.time)) < seconds)
        return false;
    const std::uint64_t middle = std::midpoint(first.offset + 1, last.offset);
    for (const auto& [start, end] : {std::pair(middle, last.offset), std::pair(first.offset + 1, middle)}) {
        for (std::uint64_t from = start; from < end; from += piece) {
            const Samples some = passage.samples(from, std::min(from + piece, end));
            if (const auto step = std::ranges::find_if(some, isTimedStep); step != some.end())
                return hasPause(passage, first, *step, seconds) || hasPause(passage, *step, last, seconds);
        }
    }
    return true;
}

bool mayBeTimeZone(double silence, double pace) {
    constexpr double hour = 3600;
    const auto isNear = [&](double zone) {
        return silence > zone - secondsOfEnding && silence < zone + secondsOfEnding + 3 * pace;
    };
    const double hours = std::floor((silence + secondsOfEnding) / hour);
    return (hours >= 1 && hours <= 14 && isNear(hours * hour)) || isNear(5.5 * hour) || isNear(9.5 * hour);
}

/// The seconds from the last stamp in any log to the end, or 0 if a log went on in a way that has no time.
double silenceOf(std::span<Passage> passages, Moment end, Location stop) {
    constexpr int mostUntimedLines = 30;
    constexpr std::uint64_t tail = 64 * 1024;
    double silence = std::numeric_limits<double>::infinity();
    for (Passage& passage : passages) {
        bool worksUntimed = false;
        bool hasSteps = false;
        int untimedLines = 0;
        passage.visit(passage.size() - std::min(passage.size(), tail), passage.size(), [&](const Sample& sample) {
            const bool works = sample.counts || !sample.readings.empty();
            if (!sample.time.known()) {
                worksUntimed = worksUntimed || works;
                untimedLines += sample.place.file != stop.file || sample.place < stop ? 1 : 0;
            } else if (const double before = secondsBetween(sample.time, end); works || before > secondsOfEnding) {
                silence = std::min(silence, before);
                worksUntimed = false;
                untimedLines = 0;
                hasSteps = hasSteps || sample.counts;
            }
        });
        if (worksUntimed || ((hasSteps || passage.size() > tail) && untimedLines > mostUntimedLines))
            return 0;
    }
    return silence;
}

std::optional<Silence> silenceIn(Passage& passage, double seconds) {
    constexpr std::size_t fewestSteps = 5;
    constexpr std::size_t enoughSteps = 200;
    constexpr std::uint64_t buffer = 8192;
    Samples steps = passage.before(passage.size(), [](const Samples& some) {
        return std::cmp_greater(std::ranges::count_if(some, isTimedStep), enoughSteps) &&
               secondsBetween(std::ranges::find_if(some, isTimedStep)->time,
                              std::ranges::find_last_if(some, isTimedStep).front().time) > 60;
    });
    std::erase_if(steps, std::not_fn(isTimedStep));
    std::vector<double> gaps;
    for (const Sample* previous = steps.data(); const Sample& step : steps) {
        const bool advances = step.axis() == Axis::step ? step.progress.step != previous->progress.step
                                                        : step.progress.epoch != previous->progress.epoch;
        if (advances)
            gaps.push_back(secondsBetween(std::exchange(previous, &step)->time, step.time));
    }
    if (gaps.size() < fewestSteps)
        return std::nullopt;
    const Sample& last = steps.back();
    const double pace = medianOf(gaps);
    // After its last step a job may well do other work in silence.
    const bool isDone = last.axis() == Axis::step ? last.progress.step + 1 >= last.progress.steps
                                                  : last.progress.epoch + 1 >= last.progress.epochs;
    // What a program merely prints is lost with its buffer when it is killed.
    const double buffered = secondsBetween(steps.front().time, last.time) * 2 * buffer /
                            static_cast<double>(last.offset - steps.front().offset + 1);
    if (isDone || seconds < 20 * pace || (!last.isLogged && seconds < buffered))
        return std::nullopt;
    Samples all = endingIn(passage.overview(passage.size()), steps);
    if (hasPause(passage, *std::ranges::find_if(all, isTimedStep), last, seconds / 3))
        return std::nullopt;
    return Silence{last, seconds, pace, mayBeTimeZone(seconds, pace)};
}

/// By stamps, or by the clock of one progress bar.
double secondsOf(const Sample& first, const Sample& last) {
    return first.time.known() && last.time.known() ? secondsBetween(first.time, last.time)
                                                   : last.elapsed - first.elapsed;
}

std::optional<Reach> reachInEpochs(const Samples& samples) {
    const auto found = std::ranges::find_last_if(samples, [](const Sample& one) { return one.progress.epochs > 1; });
    if (found.empty())
        return std::nullopt;
    const double total = found.front().progress.epochs;
    const auto doneAt = [](const Sample& sample) {
        const Progress& progress = sample.progress;
        return progress.epoch + (progress.step < progress.steps ? progress.step / progress.steps - 1 : 0);
    };
    // The latest run of rising epochs.
    const Sample* last = nullptr;
    const Sample* first = nullptr;
    for (double epoch = total; const Sample& sample : samples | std::views::reverse) {
        if (sample.progress.epochs != total)
            continue;
        if (sample.progress.epoch > epoch + 1)
            break;
        epoch = std::min(epoch, sample.progress.epoch);
        if (sample.time.known())
            (last == nullptr ? last : first) = &sample;
    }
    Reach reach{found.front(), Axis::epoch, found.front().progress.epoch, total};
    if (first != nullptr && doneAt(*last) - doneAt(*first) >= 0.05) {
        const double each = secondsOf(*first, *last) / (doneAt(*last) - doneAt(*first));
        reach.secondsLeft = each * (total - doneAt(*last));
        reach.secondsInAll = each * total;
    }
    return reach;
}

/// Only the one counter that never started again can be that of the whole job.
std::optional<Reach> reachInSteps(const Samples& samples) {
    const auto found = std::ranges::find_last_if(samples, [](const Sample& one) { return one.progress.steps > 1; });
    if (found.empty())
        return std::nullopt;
    const Sample& last = found.front();
    const Sample* first = nullptr;
    StepCounter counter;
    for (const Sample& sample : samples) {
        if (sample.progress.steps == last.progress.steps) {
            first = first == nullptr ? &sample : first;
            counter.positionOf(sample.progress);
        }
    }
    const bool mayBeOneEpoch = !std::isnan(last.progress.epoch) && !(last.progress.epoch > first->progress.epoch);
    const auto own = std::ranges::count_if(samples, [&](const Sample& one) { return one.offset >= first->offset; });
    if (counter.hasStartedAgain() || mayBeOneEpoch || last.progress.step <= first->progress.step ||
        own * 2 < std::ssize(samples))
        return std::nullopt;
    const double each = secondsOf(*first, last) / (last.progress.step - first->progress.step);
    const double total = last.progress.steps;
    return Reach{last, Axis::step, last.progress.step, total, each * (total - last.progress.step), each * total};
}

} // namespace

std::optional<Silence> findSilence(std::span<Passage> passages, Moment end, Location stop) {
    const double seconds = silenceOf(passages, end, stop);
    // A longer one comes of a date that was misread.
    if (seconds < shortestSilence || seconds > 21 * 86'400)
        return std::nullopt;
    std::optional<Silence> found;
    for (Passage& passage : passages) {
        std::optional<Silence> own = silenceIn(passage, seconds);
        // If other output went on long after the steps, their pace says nothing about it.
        if (own && secondsBetween(own->lastStep.time, end) < 1.5 * seconds &&
            (!found || secondsBetween(found->lastStep.time, own->lastStep.time) > 0))
            found = std::move(own);
    }
    return found;
}

std::optional<Reach> findReach(Passage& passage) {
    Samples samples = endingIn(passage.overview(passage.size()),
                               passage.before(passage.size(), [](const Samples& some) { return !some.empty(); }));
    std::erase_if(samples, [](const Sample& sample) { return !sample.counts || sample.evaluates; });
    std::optional<Reach> reach = reachInEpochs(samples).or_else([&] { return reachInSteps(samples); });
    // A loop of a few minutes is not what used up a time limit.
    const bool isBrief = reach && reach->secondsInAll < 5 * 60;
    return reach && !isBrief && reach->done > 0 && reach->done < reach->total ? reach : std::nullopt;
}

} // namespace culprit::series
