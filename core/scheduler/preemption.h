#pragma once

#include "model/random.h"
#include "scheduler/cycle.h"
#include "scheduler/preemption_plan.h"

namespace whatif {

struct PreemptionOutcome {
    std::optional<PreemptionPlan> plan;
    std::string message;  // what follows "preemption: " when there is no plan
    bool eligible = true; // a pod that is not keeps its nomination
};

// DefaultPreemption, for a pod that `failed` on every candidate node. Without `chance`, every node where removing pods
// might help is tried, and ties go to the first.
PreemptionOutcome planPreemption(Cycle& cycle, const Pod& pod, const std::vector<FailedNode>& failed, Random* chance);

} // namespace whatif
