#include "document/job_runner.h"

#include <algorithm>

namespace whatif::ui {

void JobRunner::Job::abandon() {
    if (cancelled) {
        *cancelled = true;
    }
    *this = {};
}

JobRunner::JobRunner() {
    // A job that is slow to notice its cancellation must not hold up the one that replaces it.
    m_pool.setMaxThreadCount(16);
}

JobRunner::~JobRunner() {
    for (auto& entry : m_current) {
        entry.second.abandon();
    }
    m_pool.waitForDone();
}

void JobRunner::cancel(Lane lane) {
    m_current[lane].abandon();
    emit activityChanged();
}

bool JobRunner::busy() const {
    return std::ranges::any_of(m_current, [](const auto& entry) { return entry.second.number != 0; });
}

void JobRunner::enqueue(Lane lane, std::function<Delivery(const CancelFlag&)> work) {
    Job& current = m_current[lane];
    current.abandon();
    current = {++m_lastNumber, std::make_shared<std::atomic<bool>>(false)};
    m_pool.start([this, &current, job = current, work = std::move(work)] {
        if (*job.cancelled) {
            return;
        }
        Delivery delivery;
        try {
            delivery = work(job.cancelled);
        } catch (const std::exception& error) {
            delivery = [this, reason = QString::fromUtf8(error.what())] {
                emit failed(tr("The work could not be finished: %1").arg(reason));
            };
        }
        QMetaObject::invokeMethod(this, [this, &current, number = job.number, delivery = std::move(delivery)] {
            if (current.number == number) {
                current = {};
                delivery();
                emit activityChanged();
            }
        });
    });
    emit activityChanged();
}

} // namespace whatif::ui
