#pragma once

#include <QJsonObject>

#include <functional>
#include <vector>

namespace whatif::benchmarks {

// In milliseconds. Processor time leaves out the waiting that other programs cause.
struct Spent {
    double wall = 0;
    double cpu = 0;
};

// Runs the event loop one turn at a time, and keeps what each turn took on this thread.
class Meter {
public:
    using Action = std::function<void()>;

    // The action and all the events that are then due, painting included.
    void turn(const Action& action = {});
    void turnUntil(const std::function<bool()>& done);
    // From the action until it is done. Its processor time is that of all threads.
    Spent span(const Action& action, const std::function<bool()>& done);

    // Each of these reports the turns since the last.
    Spent takeWorstTurn();
    void reportFrames(const QString& name);
    void reportStall(const QString& name);
    void forgetTurns() { m_turns.clear(); }
    // As NAME.mean and NAME.worst, and the same with _cpu.
    void report(const QString& name, const std::vector<Spent>& samples);

    const QJsonObject& figures() const { return m_figures; }

private:
    void note(const QString& name, Spent spent);

    std::vector<Spent> m_turns;
    QJsonObject m_figures;
};

} // namespace whatif::benchmarks
