#pragma once

#include "simulation/simulation.h"

namespace whatif {

// What the steps did to workloads, budgets and pods without a controller.
// Unless `settled`, a pod that is still starting is not held against them.
std::vector<Finding> findHarm(const Cluster& before, Simulation& end, bool settled);

} // namespace whatif
