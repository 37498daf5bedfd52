#pragma once

#include "simulation/simulation.h"

namespace whatif {

// With what it owns, as the garbage collector does, or leaving that without a controller.
void deleteWorkload(Simulation& simulation, WorkloadId id, bool orphan = false);

// A claim that a pod on a node still uses is only marked, and goes when the pod does.
void deleteClaim(Simulation& simulation, Id<Claim> id);

} // namespace whatif
