#pragma once

#include "model/time.h"

#include <compare>
#include <map>

namespace whatif {

// Who waits for a timer.
enum class Pace : std::uint8_t {
    Brief,     // a pod is starting or stopping: the next step waits
    Long,      // only `wait`, a drain and the end of the run do
    Background // nobody: it fires if the clock passes it
};

struct Timer {
    std::uint8_t controller = 0;
    std::uint8_t purpose = 0;
    std::uint32_t subject = 0;

    auto operator<=>(const Timer&) const = default;
};

// Virtual time, which jumps from one timer to the next.
class Clock {
public:
    explicit Clock(Seconds now) : m_now(now) {}

    Seconds now() const { return m_now; }
    void moveTo(Seconds moment) { m_now = moment > m_now ? moment : m_now; }

    // Replaces an equal timer.
    void set(Timer timer, Seconds delay, Pace pace);
    void cancel(Timer timer);
    void cancelAll(std::uint8_t controller);
    bool isSet(Timer timer) const { return m_slots.contains(timer); }

    bool hasBriefTimers() const { return m_brief > 0; }
    bool hasAwaitedTimers() const { return m_brief + m_long > 0; }
    std::optional<Seconds> nextDue() const;
    // The next timer that is due now, in the order they were set.
    std::optional<Timer> takeDue();

private:
    using Slot = std::pair<Seconds, std::uint64_t>;

    void count(Pace pace, int change);

    Seconds m_now;
    std::uint64_t m_serial = 0;
    std::map<Slot, std::pair<Timer, Pace>> m_agenda;
    std::map<Timer, Slot> m_slots;
    int m_brief = 0;
    int m_long = 0;
};

} // namespace whatif
