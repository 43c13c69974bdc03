#pragma once

#include <atomic>
#include <csignal>
#include <thread>

namespace culprit {

/// Turns Ctrl-C and its kin into a stop request. A child has a session of its own and does not get them.
/// It must be made while no other thread runs.
class StopOnSignal {
public:
    StopOnSignal();
    ~StopOnSignal();
    StopOnSignal(const StopOnSignal&) = delete;
    StopOnSignal& operator=(const StopOnSignal&) = delete;

    std::stop_token token() const { return m_stop.get_token(); }
    /// As a shell gives it for the signal; 0 if none came.
    int exitStatus() const { return m_status; }

private:
    void watch(const std::stop_token& finished);

    sigset_t m_signals{};
    sigset_t m_previous{};
    std::stop_source m_stop;
    std::atomic<int> m_status = 0;
    std::jthread m_watcher;
};

} // namespace culprit
