#pragma once

#include "scenario/baseline.h"

namespace whatif {

// Fills in `missing` and `gaps` from what the loaded cluster refers to and lacks.
void assessCoverage(Baseline& baseline, const std::set<std::string>& listedKinds);

} // namespace whatif
