#include "simulation/clock.h"

#include <algorithm>

namespace whatif {

void Clock::count(Pace pace, int change) {
    m_brief += pace == Pace::Brief ? change : 0;
    m_long += pace == Pace::Long ? change : 0;
}

void Clock::set(Timer timer, Seconds delay, Pace pace) {
    // Far enough to be past any horizon, and near enough that adding to it cannot overflow.
    constexpr Seconds longestDelay = Seconds{1} << 40;
    cancel(timer);
    const Slot slot{m_now + std::clamp<Seconds>(delay, 0, longestDelay), m_serial++};
    m_agenda[slot] = {timer, pace};
    m_slots[timer] = slot;
    count(pace, 1);
}

void Clock::cancel(Timer timer) {
    if (const auto slot = m_slots.extract(timer)) {
        count(m_agenda.extract(slot.mapped()).mapped().second, -1);
    }
}

void Clock::cancelAll(std::uint8_t controller) {
    for (auto slot = m_slots.lower_bound({controller});
         slot != m_slots.end() && slot->first.controller == controller;) {
        cancel((slot++)->first);
    }
}

std::optional<Seconds> Clock::nextDue() const {
    return m_agenda.empty() ? std::nullopt : std::optional(m_agenda.begin()->first.first);
}

std::optional<Timer> Clock::takeDue() {
    if (m_agenda.empty() || m_agenda.begin()->first.first > m_now) {
        return std::nullopt;
    }
    const Timer timer = m_agenda.begin()->second.first;
    cancel(timer);
    return timer;
}

} // namespace whatif
