#pragma once

#include "addons/capacity/instance_table.h"
#include "model/node.h"

// The labels that Karpenter knows of a machine before it is launched.
namespace whatif::karpenter {

namespace labels {
inline const Symbol capacityType{"karpenter.sh/capacity-type"};
inline const Symbol arch{"kubernetes.io/arch"};
inline const Symbol os{"kubernetes.io/os"};
inline const Symbol instanceType{"node.kubernetes.io/instance-type"};
inline const Symbol computeType{"eks.amazonaws.com/compute-type"};
} // namespace labels

Labels labelsOf(const InstanceType& type, bool autoMode);
bool isAutoModeNode(const Node& node);
// The current spelling of a beta label.
Symbol canonicalKey(Symbol key);
// Its value follows from the machine and its place, so a pool cannot choose it.
bool describesMachine(Symbol key);
// It describes a machine, but the instance table cannot tell its value.
bool isBeyondTable(Symbol key);

} // namespace whatif::karpenter
