#include "app/gui/common/latest_job.h"

#include <QCoreApplication>

namespace culprit::gui {

LatestJob::~LatestJob() {
    cancel();
    m_threads.clear();
}

void LatestJob::startDetached(Work work) {
    static Threads detached;
    if (detached.empty())
        qAddPostRoutine([] { detached.clear(); });
    launch(std::move(work), detached);
}

void LatestJob::cancel() {
    ++*m_number;
    requestStop();
}

void LatestJob::launch(Work work, Threads& threads) {
    cancel();
    std::erase_if(threads, [](const std::future<void>& thread) {
        return thread.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
    });
    m_stop = std::stop_source();
    Deliver deliver = [latest = m_number, number = *m_number](std::function<void()> result) {
        const auto unlessStale = [latest, number, result = std::move(result)] {
            if (number == *latest)
                result();
        };
        QMetaObject::invokeMethod(QCoreApplication::instance(), unlessStale, Qt::QueuedConnection);
    };
    threads.push_back(std::async(std::launch::async, std::move(work), m_stop.get_token(), std::move(deliver)));
}

} // namespace culprit::gui
