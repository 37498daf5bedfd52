#pragma once

#include "model/meta.h"

namespace whatif {

// Why a pod may not preempt at all. One that is barred keeps its nomination.
enum class PreemptionBar : std::uint8_t { None, PolicyNever, AwaitsVictims };

struct PreemptionPlan {
    NodeId node;
    std::vector<PodId> victims; // the most important first
    int budgetViolations = 0;
};

} // namespace whatif
