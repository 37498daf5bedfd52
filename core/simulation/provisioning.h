#pragma once

#include "simulation/simulation.h"

namespace whatif {

void bindClaim(Simulation& simulation, Claim claim, PersistentVolume volume);
// Makes a volume that can be reached from the node's place: its CSI driver's topology, or else its zone.
void provisionVolume(Simulation& simulation, const Claim& claim, const Node& node);
// Binds the claims that were waiting for this pod to get a node.
void bindWaitingClaims(Simulation& simulation, const PodShape& shape, NodeId node);

// The scheduler lets a ReadWriteOnce claim be used from two nodes, but the second pod may never start.
void noteContestedClaims(Simulation& simulation, PodId id);

} // namespace whatif
