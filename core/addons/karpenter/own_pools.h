#pragma once

#include "addons/karpenter/node_pool.h"

// Which pools are Karpenter's, and which EKS Auto Mode's. `addon` is the name of either.
namespace whatif::karpenter {

// The NodePools that an add-on has had, deleted ones too, each with its terminationGracePeriod.
using SeenPools = std::map<Symbol, std::optional<Seconds>>;

bool ownsPool(Symbol addon, const NodePool& pool, const Cluster& cluster);
// Its NodePools, the built-in ones that are assumed, and those that stand for node groups. Neither of the last two
// takes a name that was seen.
std::vector<NodePool> poolsOwnedBy(Symbol addon, const Cluster& cluster, const Cluster& atStart, const SeenPools& seen);

} // namespace whatif::karpenter
