#pragma once

#include "model/addon_object.h"
#include "simulation/controller.h"

namespace whatif::karpenter {

inline constexpr std::string_view autoModeName = "eks-auto-mode";

std::unique_ptr<Controller> makeKarpenter();

// Not valid for an object that is no NodeClaim, or whose node is not there.
NodeId nodeOfClaim(const Cluster& cluster, const AddonObject& object);
// For a deletion: Karpenter's finalizer drains the node first. Returns whether a running Karpenter has taken it on.
bool finalizeNode(Simulation& simulation, NodeId id);

} // namespace whatif::karpenter
