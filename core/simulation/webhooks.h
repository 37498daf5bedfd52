#pragma once

#include "simulation/simulation.h"

// A webhook cannot be asked, so these note where one could overturn the result.
namespace whatif {

void noteEvictionWebhooks(Simulation& simulation, const PodShape& shape);
// Only one that fails closed while none of its own pods is Ready.
void noteCreationWebhooks(Simulation& simulation, const PodShape& shape);

} // namespace whatif
