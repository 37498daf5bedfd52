#pragma once

#include "simulation/simulation.h"

namespace whatif {

// A new machine of the same kind, yet to be named: healthy, with nothing pulled, and without the annotations and
// taints that mark a node's state. An empty zone keeps the model's.
Node freshCopy(const Node& model, Symbol zone = {});

// Adds a named node, with its hostname label, its creation time, JSON for later edits if it has none, and the CSI
// drivers of the node `like`, if there is one. Simulation::remove() takes it away again.
NodeId registerNode(Simulation& simulation, Node node, Symbol like, std::string reason);

} // namespace whatif
