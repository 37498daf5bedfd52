#pragma once

#include "model/cluster.h"

namespace whatif {

// A sentence for the workloads, and one for the budgets, whose status counts pods that the input lacks. `observed` is
// the cluster before any manifest. When its pods were `listedInFull`, a few too few only means that they had changed.
std::vector<std::string> describeAbsentPods(const Cluster& observed, bool listedInFull);

} // namespace whatif
