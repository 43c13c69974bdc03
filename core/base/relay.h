#pragma once

#include <array>
#include <condition_variable>
#include <exception>
#include <functional>
#include <mutex>
#include <thread>
#include <utility>

namespace culprit {

/// What one stage writes all the time is aligned to this, or it would slow another down by lying next to its data.
inline constexpr std::size_t cacheLine = 128;

/// Hands batches to the next stage, which works through them in order on a thread of its own. The thread starts with
/// the first batch that is passed, so a small input never has one. What the stage throws comes out of a later call.
template <typename Batch>
class Relay {
public:
    /// `consume` must leave the batch ready to be filled again. Unless `threaded`, it runs within pass().
    Relay(std::function<void(Batch&)> consume, bool threaded) : m_consume(std::move(consume)), m_threaded(threaded) {}

    /// The batch that is being filled.
    Batch& current() { return m_batches[m_passed % m_batches.size()]; }

    void pass() {
        if (!m_threaded)
            return m_consume(current());
        if (!m_thread.joinable())
            m_thread = std::jthread([this](const std::stop_token& stop) { work(stop); });
        {
            const std::lock_guard lock(m_mutex);
            ++m_passed;
        }
        m_changed.notify_all();
        waitForAllBut(m_batches.size() - 1);
    }

    /// Returns once the stage has seen everything. The last batch is consumed on the calling thread.
    void drain() {
        if (m_thread.joinable())
            waitForAllBut(0);
        m_consume(current());
    }

private:
    void waitForAllBut(std::size_t count) {
        std::unique_lock lock(m_mutex);
        m_changed.wait(lock, [&] { return m_thrown || m_passed - m_consumed <= count; });
        if (m_thrown)
            std::rethrow_exception(m_thrown);
    }

    void work(const std::stop_token& stop) {
        std::unique_lock lock(m_mutex);
        while (!m_thrown && m_changed.wait(lock, stop, [&] { return m_consumed < m_passed; }) &&
               !stop.stop_requested()) {
            lock.unlock();
            std::exception_ptr thrown;
            try {
                m_consume(m_batches[m_consumed % m_batches.size()]);
            } catch (...) {
                thrown = std::current_exception();
            }
            lock.lock();
            m_thrown = thrown;
            ++m_consumed;
            m_changed.notify_all();
        }
    }

    std::function<void(Batch&)> m_consume;
    bool m_threaded;
    std::array<Batch, 8> m_batches;
    std::size_t m_passed = 0;
    std::size_t m_consumed = 0;
    std::exception_ptr m_thrown;
    std::mutex m_mutex;
    std::condition_variable_any m_changed;
    std::jthread m_thread; ///< last, so that it ends before the rest is destroyed
};

} // namespace culprit
