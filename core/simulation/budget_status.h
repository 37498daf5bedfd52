#pragma once

#include "model/cluster.h"

namespace whatif {

// What the disruption controller would write for the pods as they stand.
BudgetStatus computeBudgetStatus(const Cluster& cluster, const Budget& budget);

// Why the controller cannot count the budget's expected pods; empty when it can.
std::string budgetSyncProblem(const Cluster& cluster, const Budget& budget);

} // namespace whatif
