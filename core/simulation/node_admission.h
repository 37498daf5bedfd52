#pragma once

#include "model/cluster.h"

namespace whatif {

struct KubeletObjection {
    Symbol reason; // OutOfcpu, NodeAffinity, Evicted
    std::string message;
};

// Static pods and those of the system priority classes, which the kubelet never evicts.
bool isCritical(const Pod& pod);

// Why the kubelet would turn away a pod that is bound to its node, given the pods that came before it.
std::optional<KubeletObjection> kubeletObjection(const Cluster& cluster, PodId id);

} // namespace whatif
