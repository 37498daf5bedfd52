#pragma once

#include "scenario/outcome.h"

namespace whatif {

// How many Ready pods the user asks of each topmost workload.
using Minimums = std::map<WorkloadId, int>;

// From SweepRequest::minimums.
Result<Minimums> readMinimums(const Cluster& cluster, const std::vector<std::string>& given, Symbol ns);
// An error for each workload that the outcome takes below its minimum at any moment.
std::vector<Finding> findBelowMinimum(const Outcome& outcome, const Minimums& minimums);

} // namespace whatif
