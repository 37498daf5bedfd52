#pragma once

#include "simulation/simulation.h"

namespace whatif {

// Those of the pods that take calls: the Ready ones outside the shifted zones, or all the Ready ones if none is
// outside.
std::vector<PodId> endpointsAmong(const Cluster& cluster, std::vector<PodId> pods);

// What the shift leaves of each Service, and of each workload that no Service selects. Warns of those that it cannot
// help.
AddonReport surveyEndpoints(Simulation& simulation);

} // namespace whatif
