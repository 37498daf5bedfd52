#pragma once

#include "model/cluster.h"

// Fills in what observed objects imply but the input leaves out.
namespace whatif {

// Adds the pods, with a stand-in for each owner, namespace, class and claim that they name and the cluster lacks.
void addObservedPods(Cluster& cluster, std::vector<Pod> pods);

// Links each workload to what its pods show: its current revision, and what admission added to its template.
void completeWorkloads(Cluster& cluster);

} // namespace whatif
