#pragma once

#include "core/series/step_counter.h"
#include "core/series/thinning.h"

#include <map>

namespace culprit::series {

/// Sorts samples into series, in bounded memory. The more series there are, the more each is thinned.
class Collector {
public:
    /// The samples from here on are of another passage.
    void begin(std::size_t attempt);
    /// In the order of the log.
    void add(const Sample& sample);

    /// Leaves out what is no series: a number that was printed once or twice, or a setting.
    Timeline finish() const;

private:
    struct Key {
        std::size_t passage = 0;
        std::uint64_t process = 0;
        const Measure* measure = nullptr;
        Axis axis{};
        bool isBar = false;

        auto operator<=>(const Key&) const = default;
    };
    struct Track {
        Series series;
        Thinner thinner;
        StepCounter steps;
        bool counts = false;
        double elapsed = 0; ///< on the latest bar's clock
        double earlierBars = 0;
    };

    void addPoint(const Sample& sample, const Reading& reading, double seconds);
    void addPace(const Sample& sample, double seconds);

    std::vector<Track> m_tracks;
    std::map<Key, std::size_t> m_places;
    std::map<std::uint64_t, std::pair<double, double>> m_paces; ///< each process's last step, and its time
    std::vector<Mark> m_checkpoints;
    std::size_t m_passage = 0;
    std::size_t m_attempt = 0;
    std::size_t m_runs = 2048;
    Moment m_time;
    double m_seconds = 0; ///< at that time
};

/// The series of these measures in `samples`, as one process's; null measures are passed over.
std::vector<Series> seriesOf(const Samples& samples, std::initializer_list<const Measure*> measures);

} // namespace culprit::series
