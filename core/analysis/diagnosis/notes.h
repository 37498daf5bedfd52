#pragma once

#include "model/cluster.h"
#include "scheduler/judgement.h"

namespace whatif {

// Sentences on what an unschedulable pod's cause leaves surprising: how its request adds up, what takes the pod slots.
std::vector<std::string> notesOn(const Cluster& cluster, const Pod& pod, const Judgement& judgement);

} // namespace whatif
