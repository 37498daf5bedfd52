#include "live/waiting.h"

#include <condition_variable>
#include <random>
#include <utility>

namespace whatif::live {

Seconds wallClock() {
    return std::chrono::system_clock::to_time_t(std::chrono::system_clock::now());
}

bool pause(Delay delay, const std::stop_token& stop) {
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any().wait_for(lock, stop, delay, [] { return false; });
    return !stop.stop_requested();
}

Delay withJitter(Delay delay) {
    thread_local std::minstd_rand engine(std::random_device{}());
    return delay + Delay(std::uniform_int_distribution<Delay::rep>(0, delay.count())(engine));
}

Delay Backoff::next() {
    return withJitter(std::exchange(m_next, std::min(2 * m_next, m_timing.poll)));
}

void TaskGroup::add(Task task) {
    m_threads.emplace_back([this, task = std::move(task)] {
        try {
            if (auto done = task(m_stop.get_token()); !done) {
                fail(std::move(done.error()));
            }
        } catch (const std::exception& error) {
            fail({Fault::Cause::Failed, error.what()});
        }
    });
}

Answer<void> TaskGroup::wait() {
    m_threads.clear();
    return m_first ? tl::unexpected(*m_first) : Answer<void>();
}

void TaskGroup::fail(Fault fault) {
    if (const std::scoped_lock lock(m_mutex); !m_first) {
        m_first = std::move(fault);
    }
    m_stop.request_stop();
}

CancelWatcher::CancelWatcher(const Progress& progress) {
    if (progress.cancelled()) {
        m_stop.request_stop();
    } else if (progress.cancel) {
        m_thread = std::jthread([this, flag = progress.cancel](const std::stop_token& finished) {
            while (!*flag && pause(Delay(50), finished)) {
            }
            m_stop.request_stop();
        });
    }
}

} // namespace whatif::live
