#pragma once

#include "model/node.h"

namespace whatif {

struct LabelMismatch {
    std::string wanted; // "disk=ssd"
    std::string actual; // "disk=hdd", "no disk label"
    std::vector<Requirement> unmet;
};

// The requirements that the node fails in the term it comes closest to.
LabelMismatch closestMismatch(const NodeSelector& selector, const Node& node);
std::string describeLabel(const Node& node, Symbol key);

} // namespace whatif
