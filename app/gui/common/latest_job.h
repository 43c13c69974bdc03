#pragma once

#include <functional>
#include <future>
#include <memory>
#include <stop_token>
#include <vector>

namespace culprit::gui {

/// Runs work off the UI thread. Jobs are numbered: starting one stops the one before, and what that one still
/// delivers is dropped. Only the destructor waits for a thread.
class LatestJob {
public:
    /// Runs a function on the UI thread, unless by then the job has been cancelled or replaced.
    using Deliver = std::function<void(std::function<void()>)>;
    /// Must not throw.
    using Work = std::function<void(const std::stop_token&, const Deliver&)>;

    LatestJob() = default;
    ~LatestJob();
    LatestJob(const LatestJob&) = delete;
    LatestJob& operator=(const LatestJob&) = delete;

    void start(Work work) { launch(std::move(work), m_threads); }
    /// For work that is slow to stop, and touches its owner only through what it delivers. Not the destructor waits
    /// for it, but the application when it ends.
    void startDetached(Work work);
    void cancel();
    /// Asks the job to end early, but still takes what it delivers.
    void requestStop() { m_stop.request_stop(); }

private:
    using Threads = std::vector<std::future<void>>;

    void launch(Work work, Threads& threads);

    std::shared_ptr<std::uint64_t> m_number = std::make_shared<std::uint64_t>(); ///< deliveries may outlive this
    std::stop_source m_stop;
    Threads m_threads;
};

} // namespace culprit::gui
