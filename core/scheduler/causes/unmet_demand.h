#pragma once

#include "model/cluster.h"
#include "scheduler/causes/cause.h"
#include "scheduler/causes/funnel.h"

namespace whatif {

// For a pod that is meant for no node there is. `reason` is that of the funnel's last sieve on the nearest node.
Cause unmetDemandOf(const Cluster& cluster, const Pod& pod, const Funnel& funnel, const Reason& reason);

// What the reason wants, in kubectl's selector syntax.
std::string labelsIn(const Reason& reason);
// "in zone c" or "on node-a", when the labels come to that.
std::string placeOf(const Reason& reason);

} // namespace whatif
