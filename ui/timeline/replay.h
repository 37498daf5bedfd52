#pragma once

#include "model/meta.h"

#include <unordered_map>

namespace whatif {
class Cluster;
struct Outcome;
} // namespace whatif

// What an outcome's events say when they are read in order. A moment is a count of events that have happened.
namespace whatif::ui {

// The events of one step, or of the timers that run out after the last, and the states on either side.
struct Stretch {
    std::size_t firstEvent = 0;
    std::size_t endEvent = 0;
    const Cluster* start = nullptr;
    const Cluster* end = nullptr;
};

// One for each step, and one more.
std::vector<Stretch> stretchesOf(const Outcome& outcome);

// Kubernetes never moves a pod: one goes, and its controller makes another. This pairs the two, in order.
class Successions {
public:
    Successions() = default;
    explicit Successions(const Outcome& outcome);

    // Invalid when there is none.
    PodId predecessorOf(PodId pod) const;
    PodId successorOf(PodId pod) const;

private:
    std::unordered_map<std::uint32_t, PodId> m_predecessors;
    std::unordered_map<std::uint32_t, PodId> m_successors;
};

} // namespace whatif::ui
