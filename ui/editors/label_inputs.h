#pragma once

#include "editors/fields.h"
#include "editors/vocabulary.h"

// Inputs for labels and for what selects by them. `cluster` must outlive them, and may change in between.
namespace whatif::ui {

// A map of labels, as rows of key and value.
Input* labelsInput(const Cluster& cluster, const LabelScope& scope);
// A map from resource to quantity.
Input* amountsInput(const Cluster& cluster);
Input* resourceNameInput(const Cluster& cluster);
// Refuses two rows that agree in all these members.
Input* withDistinctRows(Input* list, const QStringList& members);
// A label selector, as rows of conditions.
Input* selectorInput(const Cluster& cluster, const LabelScope& scope);
// One term of a node affinity, with the nodes that it matches.
Input* nodeTermInput(const Cluster& cluster);
// A node label's key, with the domains that it parts the nodes into.
Input* topologyInput(const Cluster& cluster);
// Rows of key, value and effect.
Input* taintsInput(const Cluster& cluster);

QJsonObject labelsJson(const Labels& labels);
QJsonObject selectorJson(const Selector& selector);
// What tells a pod's replicas from other pods, whichever revision they are of.
QJsonObject selectorForReplicas(const Cluster& cluster, WorkloadId workload, const Labels& podLabels);

// "Matches 3 of 20 nodes: a, b and c."
Note nodesMatched(const Cluster& cluster, const std::function<bool(const Node&)>& matches);
Note podsMatched(const Cluster& cluster, const std::vector<Symbol>& namespaces, const Selector& selector);

} // namespace whatif::ui
