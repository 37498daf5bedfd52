#pragma once

#include "simulation/simulation.h"

namespace whatif {

inline void keepEarlier(std::optional<Seconds>& earliest, std::optional<Seconds> moment) {
    earliest = moment && (!earliest || *moment < *earliest) ? moment : earliest;
}

// Unless told otherwise, the run waits for the moment if it is within the horizon.
inline void setOrCancel(Simulation& simulation, Timer timer, std::optional<Seconds> moment,
                        std::optional<bool> awaited = {}) {
    if (!moment) {
        simulation.clock().cancel(timer);
        return;
    }
    const Seconds delay = *moment - simulation.now();
    simulation.clock().set(timer, delay,
                           awaited.value_or(delay < simulation.options().horizon) ? Pace::Long : Pace::Background);
}

} // namespace whatif
