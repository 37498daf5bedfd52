#pragma once

#include "model/cluster.h"
#include "simulation/finding.h"

// Harm that a workload's template holds, and that leaves no pod Pending to show it.
namespace whatif {

// Why a new pod of the workload would be refused or stay Pending, were its own pods gone. Empty when it would run.
std::string whyTemplateWouldNotRun(Cluster cluster, WorkloadId workload);

// For a topmost workload that is new in `after`, or has another template there.
std::optional<Finding> judgeNewTemplate(const Cluster& before, const Cluster& after, WorkloadId id);

// For a workload whose nodes have all been replaced. `alike` says that the new ones differ only in their names.
std::optional<Finding> judgeTemplateOnNewNodes(const Cluster& before, const Cluster& after, WorkloadId id, bool alike);

} // namespace whatif
