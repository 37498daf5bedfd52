#pragma once

#include "model/cluster.h"
#include "scheduler/judgement.h"

namespace whatif {

// A few words on what keeps the pod off its nearest miss.
std::string leadingCause(const Judgement& judgement);

// One or two plain sentences on a pod that has no node.
std::string summarize(const Cluster& cluster, const Pod& pod, const Judgement& judgement);

} // namespace whatif
