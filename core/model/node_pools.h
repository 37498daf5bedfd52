#pragma once

#include "model/node.h"

namespace whatif {

// The label by which a provider, an autoscaler or an installer groups the node; empty when it has none.
Label poolOf(const Node& node);
// "m5.xlarge"; empty when the node does not say.
Symbol instanceTypeOf(const Node& node);
// Whether it has a GPU, which a pod with these requests would leave idle.
bool wastesGpuOn(const Node& node, const Resources& requests);

} // namespace whatif
