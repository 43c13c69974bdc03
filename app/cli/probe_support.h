#pragma once

#include <atomic>
#include <csignal>
#include <memory>
#include <string>
#include <thread>
#include <vector>

/// What the commands that run something have in common.
namespace culprit {

struct Analysis;
class Catalogue;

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

/// The log that an experiment is set against. Throws InputError if it cannot be read.
std::shared_ptr<const Analysis> analysisToReproduce(const std::string& log, const Catalogue& catalogue);

/// A file's text, or standard input's for "-". Throws InputError.
std::string textOfOutcomes(const std::string& path);

/// A copy of the analysis with the outcomes in those files. Throws InputError for one that has none.
std::shared_ptr<const Analysis> withEvidence(std::shared_ptr<const Analysis> analysis,
                                             const std::vector<std::string>& files);

} // namespace culprit
