#pragma once

#include "addons/karpenter/own_pools.h"
#include "addons/karpenter/planner.h"
#include "simulation/simulation.h"

// What is not modelled of Karpenter and EKS Auto Mode, noted where it bears on a result.
namespace whatif::karpenter {

// What could keep the pods from running on the node that is bought for them.
void noteLaunchDoubts(Simulation& simulation, const Purchase& purchase, const Cluster& atStart);
// Static pools that do not have the nodes that they ask for.
void noteStaticPools(Simulation& simulation, const Catalog& catalog);
// Nodes whose NodePool is not in the input, or no NodePool at all.
void noteMissingPools(Simulation& simulation, const Catalog& catalog, const SeenPools& seen, bool autoMode);
// Steps that changed or deleted the objects of an add-on which is off.
void noteUnheededEdits(Simulation& simulation, const Cluster& atStart, std::string_view addon);
// Auto Mode has an EBS driver of its own, and the scheduler does not know which nodes have which.
void noteForeignVolumes(Simulation& simulation, const Cluster& atStart);

} // namespace whatif::karpenter
