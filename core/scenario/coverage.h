#pragma once

#include "scenario/baseline.h"

namespace whatif {

// Fills in `missing` and `gaps` from what the loaded cluster refers to and lacks. `observed` is that cluster
// before any manifest was applied.
void assessCoverage(Baseline& baseline, const Cluster& observed, const std::set<std::string>& listedKinds);

} // namespace whatif
