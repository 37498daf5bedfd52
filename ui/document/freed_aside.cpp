#include "document/freed_aside.h"

#include <condition_variable>
#include <mutex>
#include <thread>
#include <vector>

namespace whatif::ui {
namespace {

class Freer {
public:
    void add(std::shared_ptr<const void> owned) {
        const std::scoped_lock lock(m_mutex);
        m_queue.push_back(std::move(owned));
        m_idle = false;
        m_changed.notify_all();
    }

    void waitUntilIdle() {
        std::unique_lock lock(m_mutex);
        m_changed.wait(lock, [this] { return m_idle; });
    }

private:
    void run(const std::stop_token& stop) {
        std::unique_lock lock(m_mutex);
        while (m_changed.wait(lock, stop, [this] { return !m_queue.empty(); })) {
            auto batch = std::exchange(m_queue, {});
            // What is freed may hand over more.
            lock.unlock();
            batch.clear();
            lock.lock();
            m_idle = m_queue.empty();
            m_changed.notify_all();
        }
    }

    std::mutex m_mutex;
    std::condition_variable_any m_changed;
    std::vector<std::shared_ptr<const void>> m_queue;
    bool m_idle = true;
    std::jthread m_thread{[this](const std::stop_token& stop) { run(stop); }};
};

Freer& freer() {
    static Freer instance;
    return instance;
}

} // namespace

void freeAside(std::shared_ptr<const void> owned) {
    freer().add(std::move(owned));
}

FreeingGuard::~FreeingGuard() {
    freer().waitUntilIdle();
}

} // namespace whatif::ui
