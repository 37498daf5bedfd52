#pragma once

#include "model/cluster.h"
#include "scenario/outcome.h"
#include "simulation/workload_state.h"

// What sweeps, upgrades, the audit and the search for fixes all need to know of nodes and pods.
namespace whatif {

// Its pods are meant to end, so that none Ready is no outage.
bool runsToCompletion(const Workload& workload);
// The pods that wait for a node and might be given one: not gated, and not a DaemonSet's.
std::vector<PodId> waitingPods(const Cluster& cluster);

// What admission makes of the workload's template; null when it has none, or that would be refused.
ShapePtr admittedShapeOf(const Cluster& cluster, WorkloadId workload);
// PodDisruptionBudget/shop/web
std::string keyOf(const Budget& budget);
// Invalid unless the key is that of a budget which the cluster has.
BudgetId budgetWithKey(const Cluster& cluster, const std::string& key);
// Invalid unless the key, such as Deployment/shop/web, is a workload's.
WorkloadId workloadWithKey(const Cluster& cluster, const std::string& key);
// How each workload ends that the outcome finds short of pods, by its key.
std::map<std::string, WorkloadHealth> shortWorkloadsOf(const Outcome& outcome);

// A taint that tells how a node is, and not what it is for.
bool marksState(const Taint& taint);
// Whether the pod's selectors and tolerations suit the node when that is well. It only narrows a search: what fits is
// the scheduler's to say.
bool welcomes(const Node& node, const PodShape& shape);

// Those that the selector matches, by name. Fails when there is none, with the closest labels.
Result<std::vector<NodeId>> selectNodes(const Cluster& cluster, const std::string& selector);

// With the flags that providers drain with, unless `flags` says otherwise.
Result<Step> drainStep(const std::vector<std::string>& nodes, const std::vector<std::string>& flags = {});

// A count or a percentage, neither of them negative.
std::optional<IntOrPercent> parseAmount(std::string_view text);

// For words that are known to parse.
Step stepOf(std::vector<std::string> words);

} // namespace whatif
