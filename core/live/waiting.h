#pragma once

#include "live/fault.h"
#include "live/live_cluster.h"

#include <mutex>
#include <thread>

// Threads and delays, each of which ends promptly when it is told to stop.
namespace whatif::live {

using Clock = std::chrono::steady_clock;
using Delay = std::chrono::milliseconds;

Seconds wallClock();

// False when it was cut short.
bool pause(Delay delay, const std::stop_token& stop);

// From the delay to twice the delay, so that clients do not all come back at once.
Delay withJitter(Delay delay);

class Backoff {
public:
    explicit Backoff(const LiveTiming& timing) : m_timing(timing), m_next(timing.firstRetry) {}

    Delay next();
    void reset() { m_next = m_timing.firstRetry; }

private:
    LiveTiming m_timing;
    Delay m_next;
};

// Tasks that run side by side. The first to fail stops the others.
class TaskGroup {
public:
    using Task = std::function<Answer<void>(const std::stop_token& stop)>;

    explicit TaskGroup(const std::stop_token& parent) : m_link(parent, [this] { m_stop.request_stop(); }) {}
    ~TaskGroup() { m_stop.request_stop(); }

    void add(Task task);
    Answer<void> wait();

private:
    void fail(Fault fault);

    std::stop_source m_stop;
    std::stop_callback<std::function<void()>> m_link;
    std::mutex m_mutex;
    std::optional<Fault> m_first;
    std::vector<std::jthread> m_threads;
};

// Turns a flag, which can only be polled, into a token that wakes those who wait.
class CancelWatcher {
public:
    explicit CancelWatcher(const Progress& progress);

    std::stop_token token() const { return m_stop.get_token(); }

private:
    std::stop_source m_stop;
    std::jthread m_thread;
};

} // namespace whatif::live
