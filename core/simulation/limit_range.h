#pragma once

#include "model/cluster.h"
#include "model/result.h"

namespace whatif {

void applyLimitRangeDefaults(const Cluster& cluster, Symbol ns, PodSpec& spec);
Result<void> checkLimitRanges(const Cluster& cluster, Symbol ns, const PodSpec& spec);

} // namespace whatif
