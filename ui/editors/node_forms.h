#pragma once

#include "editors/step_dialog.h"

namespace whatif::ui {

using Words = std::vector<std::string>;

// How kubectl is told of these nodes: by a label that they alone carry, or else by name.
Words nodeOperands(const Cluster& cluster, const std::vector<NodeId>& nodes);
// The zone of which these are all the nodes; empty when there is none.
Symbol wholeZoneOf(const Cluster& cluster, const std::vector<NodeId>& nodes);
// "a", "the 6 nodes of eu-west-1a" or "3 nodes".
QString titleOfNodes(const Cluster& cluster, const std::vector<NodeId>& nodes);
// Kubernetes sets it from the node's state, and would put it straight back.
bool followsNodeState(const Taint& taint);
Words joined(std::initializer_list<Words> parts);

// For several nodes, these two show what all of them have, and leave the rest alone.
void openTaintsForm(const EditContext& context, const std::vector<NodeId>& nodes);
void openNodeLabelsForm(const EditContext& context, const std::vector<NodeId>& nodes);
void openDrainForm(const EditContext& context, const std::vector<NodeId>& nodes);
void openCloneForm(const EditContext& context, NodeId model);
void openNewNodeForm(const EditContext& context);

} // namespace whatif::ui
