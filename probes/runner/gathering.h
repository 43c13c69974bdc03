#pragma once

#include "probes/runner/runner.h"
#include "probes/runner/transcript.h"

#include <map>

namespace culprit::probe {

/// Sorts the lines of any number of workers into their runs, and judges each run when it ends.
class Gathering {
public:
    using Clock = std::chrono::steady_clock;

    /// A run is set against the request for its probe. With `namesHosts`, the results say where they come from.
    Gathering(std::span<const Request> requests, bool namesHosts, Observer observer = {});
    Gathering(const Gathering&) = delete;
    Gathering& operator=(const Gathering&) = delete;

    /// The next bytes of the standard output, cut anywhere. A line may have a prefix, such as srun's label.
    void read(std::string_view bytes);
    /// The next bytes of the standard error.
    void readError(std::string_view bytes);

    /// Ends the runs that have been silent, or going, for that long. True if it has left none going.
    bool expire(Clock::duration silence, Clock::duration total, int shownSeconds);
    void breakOff(const Broken& broken);

    bool isIdle() const { return m_going == 0; }
    /// When a run last began or ended.
    Clock::time_point lastChange() const { return m_lastChange; }
    /// The end of all that was no message.
    std::string strayOutput() const { return m_stray.output(); }

    /// Of the runs that have ended, by probe, host and device.
    std::vector<Result> results() const;

private:
    struct Run {
        std::size_t number = 0;
        Transcript transcript;
        Request request;
        Result result;
        Clock::time_point start = Clock::now();
        Clock::time_point heard = start;
        bool judged = false;
    };

    void readLine(std::string_view line);
    void notice(std::string_view line);
    Run* open(const std::string& name, const Hello& hello);
    void settle(Run& run);

    std::span<const Request> m_requests;
    bool m_namesHosts;
    Observer m_observer;
    std::map<std::string, Run> m_runs;
    std::size_t m_going = 0;
    Clock::time_point m_lastChange = Clock::now();
    std::string m_line;
    std::string m_errorLine;
    Transcript m_stray{{}};
};

} // namespace culprit::probe
