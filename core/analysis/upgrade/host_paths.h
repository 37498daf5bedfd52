#pragma once

#include "model/cluster.h"
#include "simulation/finding.h"

namespace whatif {

// A warning for each workload that may write to the disks of these nodes. A drain does not ask about a hostPath as it
// does about an emptyDir, since the data outlives the pod; it does not outlive the node.
std::vector<Finding> findHostPathLosses(const Cluster& cluster, const std::vector<NodeId>& nodes);

} // namespace whatif
