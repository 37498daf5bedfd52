#pragma once

#include "scenario/baseline.h"
#include "scenario/outcome.h"

namespace whatif {

// Fills in the findings, the unknowns, the verdict and the headline. `settled` is false when the horizon cut the run
// short.
void judgeOutcome(Outcome& outcome, Simulation& end, bool settled);

} // namespace whatif
