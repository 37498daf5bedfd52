#pragma once

#include "model/node.h"
#include "model/pod_shape.h"

#include <algorithm>

namespace whatif {

// Whether the taint keeps the pod from being scheduled.
inline bool repels(const Taint& taint, const PodShape& shape) {
    return taint.blocksScheduling() && findToleration(shape.spec.tolerations, taint) == nullptr;
}

inline bool taintsRepel(const Node& node, const PodShape& shape) {
    return std::ranges::any_of(node.taints, [&](const Taint& taint) { return repels(taint, shape); });
}

// Whether Kubernetes or an autoscaler put it there for a while, rather than a person to set the node apart.
inline bool marksNodeState(const Taint& taint) {
    const std::string& key = taint.key.str();
    return key.starts_with("node.kubernetes.io/") || key.starts_with("node.cloudprovider.kubernetes.io/") ||
           key == "ToBeDeletedByClusterAutoscaler" || key == "karpenter.sh/disrupted";
}

} // namespace whatif
