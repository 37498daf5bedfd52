#pragma once

#include "model/cluster.h"

namespace whatif {

enum class QosClass : std::uint8_t { BestEffort, Burstable, Guaranteed };

QosClass qosOf(const PodSpec& spec);
std::string_view qosName(QosClass qos);

// What the kubelet writes for one container.
struct ContainerMemory {
    Symbol container;
    int oomScoreAdj = 0;
    // In bytes, and only in force with the MemoryQoS feature gate. 0 means not set.
    std::int64_t min = 0;
    std::int64_t low = 0;
    std::int64_t high = 0;
};

// For the containers and sidecars of a pod on this node.
std::vector<ContainerMemory> memorySettings(const PodSpec& spec, const Node& node, const ClusterSettings& settings);

} // namespace whatif
