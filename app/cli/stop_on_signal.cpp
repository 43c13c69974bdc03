#include "app/cli/stop_on_signal.h"

namespace culprit {

StopOnSignal::StopOnSignal() {
    ::sigemptyset(&m_signals);
    for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGQUIT}) {
        struct sigaction action{};
        ::sigaction(signal, nullptr, &action);
        if (signal != SIGHUP || action.sa_handler != SIG_IGN) // as under nohup
            ::sigaddset(&m_signals, signal);
    }
    // Dying of a closed standard error would leave the child behind.
    sigset_t blocked = m_signals;
    ::sigaddset(&blocked, SIGPIPE);
    ::pthread_sigmask(SIG_BLOCK, &blocked, &m_previous);
    m_watcher = std::jthread([this](const std::stop_token& finished) { watch(finished); });
}

StopOnSignal::~StopOnSignal() {
    ::pthread_sigmask(SIG_SETMASK, &m_previous, nullptr);
}

void StopOnSignal::watch(const std::stop_token& finished) {
    const timespec tick{.tv_nsec = 20'000'000};
    while (!finished.stop_requested()) {
        if (const int signal = ::sigtimedwait(&m_signals, nullptr, &tick); signal > 0) {
            m_status = 128 + signal;
            m_stop.request_stop();
        }
    }
}

} // namespace culprit
