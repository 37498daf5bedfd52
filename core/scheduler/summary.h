#pragma once

#include "model/cluster.h"
#include "scheduler/causes/cause.h"
#include "scheduler/judgement.h"

namespace whatif {

// Of a pod that has no node.
Cause causeOf(const Cluster& cluster, const Pod& pod, const Judgement& judgement);
// Its one or two plain sentences.
std::string summarize(const Cluster& cluster, const Pod& pod, const Judgement& judgement);

} // namespace whatif
