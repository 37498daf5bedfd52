#include "meter.h"

#include <QCoreApplication>

#include <algorithm>
#include <cmath>
#include <ctime>
#include <thread>

namespace whatif::benchmarks {
namespace {

double millisecondsOn(clockid_t clock) {
    timespec time{};
    clock_gettime(clock, &time);
    return static_cast<double>(time.tv_sec) * 1e3 + static_cast<double>(time.tv_nsec) / 1e6;
}

Spent measure(clockid_t processor, const Meter::Action& action) {
    const Spent start{millisecondsOn(CLOCK_MONOTONIC), millisecondsOn(processor)};
    action();
    return {millisecondsOn(CLOCK_MONOTONIC) - start.wall, millisecondsOn(processor) - start.cpu};
}

Spent worstOf(const std::vector<Spent>& samples) {
    return {std::ranges::max(samples, {}, &Spent::wall).wall, std::ranges::max(samples, {}, &Spent::cpu).cpu};
}

} // namespace

void Meter::turn(const Action& action) {
    m_turns.push_back(measure(CLOCK_THREAD_CPUTIME_ID, [&] {
        if (action) {
            action();
        }
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }));
}

void Meter::turnUntil(const std::function<bool()>& done) {
    for (turn(); !done(); turn()) {
        std::this_thread::sleep_for(std::chrono::microseconds(500));
    }
}

Spent Meter::span(const Action& action, const std::function<bool()>& done) {
    return measure(CLOCK_PROCESS_CPUTIME_ID, [&] {
        turn(action);
        turnUntil(done);
    });
}

Spent Meter::takeWorstTurn() {
    return worstOf(std::exchange(m_turns, {}));
}

void Meter::reportFrames(const QString& name) {
    report("frame." + name, std::exchange(m_turns, {}));
}

void Meter::reportStall(const QString& name) {
    note("stall." + name, takeWorstTurn());
}

void Meter::report(const QString& name, const std::vector<Spent>& samples) {
    const auto count = static_cast<double>(samples.size());
    Spent mean;
    for (const Spent& sample : samples) {
        mean = {mean.wall + sample.wall / count, mean.cpu + sample.cpu / count};
    }
    note(name + ".mean", mean);
    note(name + ".worst", worstOf(samples));
}

void Meter::note(const QString& name, Spent spent) {
    m_figures[name] = std::round(spent.wall * 10) / 10;
    m_figures[name + "_cpu"] = std::round(spent.cpu * 10) / 10;
}

} // namespace whatif::benchmarks
