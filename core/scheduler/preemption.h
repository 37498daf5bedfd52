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

// DefaultPreemption. `resolvable` holds the nodes whose first failure removing pods might mend.
// No pod has a priority under `lowestPriority`. Without `chance`, every one of them is tried and ties go to the first.
PreemptionOutcome planPreemption(Cycle& cycle, const Pod& pod, std::vector<NodeId> resolvable,
                                 std::int32_t lowestPriority, Random* chance);

} // namespace whatif
