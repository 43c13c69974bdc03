#include "app/cli/probe_support.h"

#include "app/cli/console.h"
#include "core/diagnosis/analyze.h"
#include "probes/runner/pasted.h"

#include <algorithm>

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

std::shared_ptr<const Analysis> analysisToReproduce(const std::string& log, const Catalogue& catalogue) {
    const std::filesystem::path path = log;
    auto analysis = analyze(openPaths({&path, 1}), catalogue);
    std::ranges::for_each(analysis->warnings, complain);
    if (!analysis->rootCause)
        complain(log + " shows no failure, so there is nothing to reproduce");
    return analysis;
}

std::string textOfOutcomes(const std::string& path) {
    constexpr std::uint64_t mostBytes = 256U << 20U;
    const std::filesystem::path file = path;
    std::string text;
    const Job job = openPaths({&file, 1});
    for (const DocumentPtr& document : job.documents) {
        if (text.size() + document->size() > mostBytes)
            throw InputError(path + " is too large to be the output of a probe");
        std::string part(document->size(), '\0');
        part.resize(document->read(0, part));
        text += part + '\n';
    }
    return text;
}

std::shared_ptr<const Analysis> withEvidence(std::shared_ptr<const Analysis> analysis,
                                             const std::vector<std::string>& files) {
    if (files.empty())
        return analysis;
    auto copy = std::make_shared<Analysis>(*analysis);
    for (const std::string& file : files) {
        const std::vector<Experiment> experiments = probe::experimentsIn(textOfOutcomes(file), *analysis);
        if (experiments.empty())
            throw InputError(file + " holds neither a JSON report of probe or rerun, nor the output of culprit-probe");
        copy->experiments.insert(copy->experiments.end(), experiments.begin(), experiments.end());
    }
    return copy;
}

} // namespace culprit
