#include "document/job_runner.h"

#include <QTimerEvent>

#include <algorithm>
#include <thread>

#ifdef Q_OS_LINUX
#include <unistd.h>
#endif

namespace whatif::ui {
namespace {

// Or else the UI thread gets half a core when jobs take them all. Qt's thread priorities do nothing on Linux, where
// niceness is a thread's own, and passes to the threads that it starts.
void giveWayToWindow() {
#ifdef Q_OS_LINUX
    std::ignore = nice(5);
#endif
}

} // namespace

// A thread for each job, so that one that is slow to notice its cancellation never holds up the next.
// Starting and joining it are the only hand-overs. The UI thread looks for its end on a timer rather than be woken
// through Qt's event queue, whose locks TSan cannot see.
struct JobRunner::Worker {
    Lane lane;
    CancelFlag cancelled;
    Delivery delivery;
    std::atomic<bool> finished = false;
    int timer = 0;
    int looks = 0;
    std::jthread thread;
};

void JobRunner::LaneState::abandon() {
    if (const auto flag = std::exchange(cancelled, nullptr)) {
        *flag = true;
    }
}

JobRunner::JobRunner() = default;

JobRunner::~JobRunner() {
    for (auto& entry : m_lanes) {
        entry.second.abandon();
    }
}

void JobRunner::cancel(Lane lane) {
    m_lanes[lane].abandon();
    emit activityChanged();
}

void JobRunner::cancelAll() {
    for (auto& entry : m_lanes) {
        entry.second.abandon();
    }
    emit activityChanged();
}

bool JobRunner::busy() const {
    return std::ranges::any_of(
        m_lanes, [](const auto& entry) { return entry.second.cancelled && entry.second.wait == Wait::Awaited; });
}

void JobRunner::enqueue(Lane lane, Wait wait, std::function<Delivery(const CancelFlag&)> work) {
    LaneState& state = m_lanes[lane];
    state.abandon();
    state.wait = wait;
    state.cancelled = std::make_shared<std::atomic<bool>>(false);
    Worker& worker = m_workers.emplace_back();
    worker.lane = lane;
    worker.timer = startTimer(std::chrono::milliseconds(1), Qt::PreciseTimer);
    worker.cancelled = state.cancelled;
    worker.thread = std::jthread([this, &worker, work = std::move(work)]() mutable {
        giveWayToWindow();
        try {
            Delivery delivery = *worker.cancelled ? Delivery() : std::exchange(work, nullptr)(worker.cancelled);
            // A result that nobody wants may be large, so it is freed here.
            worker.delivery = *worker.cancelled ? Delivery() : std::move(delivery);
        } catch (const std::exception& error) {
            worker.delivery = [this, reason = std::string(error.what())] {
                emit failed(tr("The work could not be finished: %1").arg(QString::fromStdString(reason)));
            };
        }
        worker.finished = true;
    });
    emit activityChanged();
}

void JobRunner::timerEvent(QTimerEvent* event) {
    const auto worker = std::ranges::find(m_workers, event->timerId(), &Worker::timer);
    if (!worker->finished) {
        // Most jobs are part of a frame, where each millisecond counts. A long one need not wake this thread so often.
        if (constexpr int eagerLooks = 50; ++worker->looks == eagerLooks) {
            killTimer(std::exchange(worker->timer, startTimer(std::chrono::milliseconds(8))));
        }
        return;
    }
    killTimer(worker->timer);
    worker->thread.join();
    const Delivery delivery = std::move(worker->delivery);
    LaneState& state = m_lanes[worker->lane];
    const bool counts = state.cancelled == worker->cancelled;
    m_workers.erase(worker);
    if (counts) {
        state.cancelled = nullptr;
        delivery();
        emit activityChanged();
    }
}

} // namespace whatif::ui
