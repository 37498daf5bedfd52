#pragma once

#include "addons/capacity/node_template.h"

namespace whatif {

namespace names {
inline const Symbol nodePool{"karpenter.sh/nodepool"};
inline const Symbol gpu{"nvidia.com/gpu"};
} // namespace names

// The nodes that share a provider's label, with what a new one would be like.
struct NodeGroup {
    Label label;
    std::vector<NodeId> nodes;
    std::vector<NodeTemplate> templates; // one for each zone, without daemons or a price
};

// By name. A group keeps the zones that it had `atStart`, and can so grow again from nothing.
std::vector<NodeGroup> nodeGroupsOf(const Cluster& cluster, const Cluster& atStart);

} // namespace whatif
