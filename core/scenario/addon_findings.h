#pragma once

#include "scenario/outcome.h"

namespace whatif {

// Lets the add-ons have their say, and notes those that fight or whose objects could not be read.
void concludeAddons(Outcome& outcome, Simulation& end, bool settled);

// "Karpenter is in the cluster, and is switched off here; --with karpenter simulates it." Empty when there is none.
std::string describeAddonsOff(const Outcome& outcome);

} // namespace whatif
