#pragma once

#include "model/pod_shape.h"

namespace whatif::karpenter {

// The forms in which a pod is planned, the strictest first: every preference as a rule, then one fewer each time, and
// last the pod as it is.
std::vector<ShapePtr> relaxationsOf(const ShapePtr& shape);

} // namespace whatif::karpenter
