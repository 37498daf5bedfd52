#pragma once

#include "model/cluster.h"

// Parts of the reasons that the node autoscalers give.
namespace whatif {

// The first few clauses, parted by semicolons.
std::string joinSome(std::vector<std::string> clauses);
// "shop/web-0", or "3 pods of Deployment/shop/web and Job/etl/load".
std::string describePods(const Cluster& cluster, const std::vector<PodId>& pods);
// Of a pod: "is under PDB web, which allows no disruption (...)".
std::string describeExhausted(const Budget& budget);

} // namespace whatif
