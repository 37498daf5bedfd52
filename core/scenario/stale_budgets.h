#pragma once

#include "scenario/outcome.h"

// A simulation counts a budget's pods afresh, but the Eviction API goes by the status that is written. The controller
// recounts only one budget when a pod of two changes, so the other's status can stay wrong, even once they are parted.
namespace whatif {

// Those that were read refusing every eviction for want of pods that are in fact healthy, with the count that they
// give.
std::map<BudgetId, std::int32_t> findStaleBudgets(const Cluster& observed);
// It is one of those, and has not been edited by `now`.
bool isStaleBudget(const Baseline& baseline, const Cluster& now, BudgetId id);

// A sentence for each such budget that one of the pods was evicted from under.
std::vector<std::string> doubtStaleBudgets(const Outcome& outcome, const std::vector<PodId>& removed);

} // namespace whatif
