#pragma once

#include "analysis/sweep/minimums.h"
#include "analysis/sweep/sweep.h"

namespace whatif {

// What each workload loses with the nodes. DaemonSets, static pods and Jobs are left out.
std::vector<WorkloadLoss> findLosses(const Outcome& failover, const Cluster& cleanedUp,
                                     const std::vector<Symbol>& nodes, const Minimums& minimums);

} // namespace whatif
