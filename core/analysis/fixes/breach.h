#pragma once

#include "analysis/fixes/change.h"

// Works out from an outcome's events how a budget, named by its key, comes to be broken.
namespace whatif::fixes {

bool isBroken(const Outcome& outcome, const std::string& budget);
// The step that sets it off. A node fails, or is deleted, well before its pods go.
std::size_t onsetOfBreach(const Outcome& outcome, const std::string& budget);
// Nothing when the budget loses no pod from that step on, or has none before it.
std::optional<Obstacle> breachFrom(const Outcome& outcome, const std::string& budget, std::size_t step,
                                   const Cluster& atFix);

} // namespace whatif::fixes
