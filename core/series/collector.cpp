#include "core/series/collector.h"

#include "core/base/message.h"

namespace culprit::series {
namespace {

constexpr std::size_t mostSeries = 8192;
constexpr std::size_t mostRunsInAll = 128 * 1024;
constexpr std::size_t mostCheckpoints = 2000;

bool isSame(double one, double other) {
    return one == other || (std::isnan(one) && std::isnan(other));
}

template <typename Part>
bool isConstant(const std::vector<Point>& points, Part part) {
    return std::ranges::all_of(points, [&](const Point& point) { return isSame(point.*part, points[0].*part); });
}

/// As where several runs share a log, or its lines alternate between two counters. A run that merely resumes from a
/// checkpoint goes back a little and seldom, and a rank that lags hardly at all.
bool isOutOfOrder(const std::vector<Point>& points) {
    constexpr int mostResumptions = 2;
    const auto [lowest, highest] = std::ranges::minmax(points, {}, &Point::position);
    const double range = highest.position - lowest.position;
    int returns = 0;
    for (std::size_t index = 1; index < points.size(); ++index) {
        const double back = points[index - 1].position - points[index].position;
        if (back > range / 2 || (back > range / 20 && ++returns > mostResumptions))
            return true;
    }
    return false;
}

} // namespace

void Collector::begin(std::size_t attempt) {
    ++m_passage;
    m_attempt = attempt;
    m_paces.clear();
}

void Collector::add(const Sample& sample) {
    if (sample.isCheckpoint && m_checkpoints.size() < mostCheckpoints)
        m_checkpoints.push_back({Mark::Kind::checkpoint, sample.place});
    if (sample.readings.empty())
        return;
    if (sample.time.known()) {
        m_seconds += m_time.known() ? secondsBetween(m_time, sample.time) : 0;
        m_time = sample.time;
    }
    const double seconds = sample.time.known() ? m_seconds : unknown;
    for (const Reading& reading : sample.readings)
        addPoint(sample, reading, seconds);
    if (sample.time.known() && sample.counts && sample.axis() == Axis::step && !sample.evaluates)
        addPace(sample, seconds);
}

void Collector::addPoint(const Sample& sample, const Reading& reading, double seconds) {
    const Key key{m_passage, sample.process, reading.measure, sample.axis(), sample.isBar};
    auto place = m_places.find(key);
    if (place == m_places.end()) {
        if (m_tracks.size() == mostSeries)
            return;
        place = m_places.emplace(key, m_tracks.size()).first;
        m_tracks.push_back({{*reading.measure, key.axis, m_attempt, sample.rank}});
        if (m_tracks.size() * m_runs > mostRunsInAll) {
            m_runs /= 2;
            for (Track& track : m_tracks)
                track.thinner.limitTo(m_runs);
        }
    }
    Track& track = m_tracks[place->second];
    if (std::isnan(seconds) && !std::isnan(sample.elapsed)) {
        track.earlierBars += sample.elapsed * 2 < track.elapsed ? track.elapsed : 0;
        track.elapsed = sample.elapsed;
        seconds = track.earlierBars + sample.elapsed;
    }
    const double position = key.axis == Axis::step    ? track.steps.positionOf(sample.progress)
                            : key.axis == Axis::epoch ? sample.progress.epoch
                                                      : static_cast<double>(std::to_underlying(sample.place.line));
    track.counts = track.counts || sample.counts;
    if (sample.isBar && track.thinner.count() > 0 && track.thinner.last().position == position &&
        isSame(track.thinner.last().value, reading.value))
        return;
    track.thinner.add({position, seconds, reading.value, sample.place});
    track.thinner.limitTo(m_runs);
}

void Collector::addPace(const Sample& sample, double seconds) {
    static const Measure pace{std::string(phrase("time between steps")), Quantity::stepTime, "s"};
    auto& [step, time] = m_paces.try_emplace(sample.process, sample.progress.step, seconds).first->second;
    if (sample.progress.step == step)
        return;
    if (sample.progress.step > step && seconds >= time)
        addPoint(sample, {&pace, (seconds - time) / (sample.progress.step - step)}, seconds);
    step = sample.progress.step;
    time = seconds;
}

Timeline Collector::finish() const {
    constexpr std::uint64_t fewestPoints = 3;
    Timeline timeline{.marks = m_checkpoints};
    for (const Track& track : m_tracks) {
        Series series = track.series;
        series.count = track.thinner.count();
        series.points = track.thinner.points();
        const bool standsStill = isConstant(series.points, &Point::position);
        if (series.count < fewestPoints || ((!track.counts || standsStill) && std::isfinite(series.points[0].value) &&
                                            isConstant(series.points, &Point::value)))
            continue;
        if (standsStill || isOutOfOrder(series.points)) {
            series.axis = Axis::line;
            for (Point& point : series.points)
                point.position = static_cast<double>(std::to_underlying(point.place.line));
        }
        timeline.series.push_back(std::move(series));
    }
    // A name that is printed far less often than others of its quantity is a summary, however plain it is.
    std::map<std::pair<std::string, Axis>, std::uint64_t> counts;
    std::map<Quantity, std::uint64_t> most;
    for (const Series& series : timeline.series) {
        const std::uint64_t count = counts[{series.measure.name, series.axis}] += series.count;
        if (!series.measure.ofEvaluation)
            most[series.measure.quantity] = std::max(most[series.measure.quantity], count);
    }
    std::ranges::stable_sort(timeline.series, {}, [&](const Series& series) {
        const Measure& measure = series.measure;
        const std::uint64_t count = counts[{measure.name, series.axis}];
        return std::tuple(measure.quantity, measure.ofEvaluation, count * 4 < most[measure.quantity],
                          measure.remoteness, count * 3 < most[measure.quantity] * 2);
    });
    return timeline;
}

std::vector<Series> seriesOf(const Samples& samples, std::initializer_list<const Measure*> measures) {
    constexpr std::size_t mostPoints = 600;
    std::vector<Series> found;
    for (const Measure* measure : measures) {
        Collector collector;
        for (const Sample& sample : samples) {
            if (const std::optional<double> value = sample.valueOf(measure)) {
                Sample one = sample;
                one.process = 0;
                one.rank.reset();
                one.time = {};
                one.readings = {{measure, *value}};
                collector.add(one);
            }
        }
        if (Timeline timeline = collector.finish(); !timeline.series.empty()) {
            Series& series =
                found.emplace_back(std::move(*std::ranges::max_element(timeline.series, {}, &Series::count)));
            series.points = thinned(series.points, mostPoints);
        }
    }
    return found;
}

} // namespace culprit::series
