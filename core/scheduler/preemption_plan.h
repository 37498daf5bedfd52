#pragma once

#include "model/meta.h"

namespace whatif {

struct PreemptionPlan {
    NodeId node;
    std::vector<PodId> victims; // the most important first
    int budgetViolations = 0;
};

} // namespace whatif
