#pragma once

#include "simulation/simulation.h"

namespace whatif {

struct EvictionAnswer {
    enum class Status : std::uint8_t { Granted, TooManyRequests, Error };

    Status status = Status::Granted;
    BudgetId budget; // the one that refused, or that was drawn on
    std::string message;
};

// What the Eviction API would answer now, with nothing changed.
EvictionAnswer judgeEviction(const Cluster& cluster, const Pod& pod);
// Asks it, and on success starts the pod's termination. The reason goes into the event.
EvictionAnswer evict(Simulation& simulation, PodId id, std::optional<Seconds> grace = {}, std::string_view reason = {});

// "minAvailable 2"
std::string describeRule(const Budget& budget);
// The pod that explainRefusal() names, or an invalid id.
PodId podAwaitedBy(const Cluster& cluster, const Budget& budget);
// Why the budget has nothing to give, with the pod that it waits for if there is one.
std::string explainRefusal(Simulation& simulation, BudgetId id);

} // namespace whatif
