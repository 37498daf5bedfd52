#pragma once

#include "model/cluster.h"

#include <set>

namespace whatif {

// What has changed since a pod failed to schedule.
struct ClusterChanges {
    std::set<NodeId> nodes;  // they gained room, or their spec changed
    std::set<ShapePtr> pods; // one of this shape was placed, began to terminate or left
    bool taints = false;
    bool anything = false; // a change that could help any pod

    bool empty() const { return nodes.empty() && pods.empty() && !anything; }
};

// Whether a retry is worth its cost. It may say yes in vain, but never no when the pod would fit.
bool mightNowFit(const Cluster& cluster, const PodShape& shape, const ClusterChanges& changes);

} // namespace whatif
