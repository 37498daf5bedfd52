#pragma once

#include "model/result.h"
#include "simulation/simulation.h"

// The kubelet's view of a node that is running out of something.
namespace whatif {

// One eviction signal, such as memory.available.
struct Signal {
    Symbol name;
    Symbol usage; // the key under which a pod's use of it is given: memory, ephemeral-storage, inodes or pids
    bool NodeConditions::* condition;
    std::string_view conditionName;
};

// Memory first, as the kubelet reclaims it first.
const std::vector<Signal>& evictionSignals();

struct Shortage {
    const Signal* signal = nullptr;
    std::string threshold;
    std::string available;
    std::optional<Seconds> softFor; // absent for a hard threshold
};

// The thresholds that the node is past, by a `pressure` step's readings or else by its pods' usage.
std::vector<Shortage> shortagesOf(const Simulation& simulation, NodeId node);

// Fails when one of the reading and a threshold is a percentage, the other is not, and the capacity is unknown.
Result<void> checkComparable(const Cluster& cluster, NodeId node, const SignalReading& reading);

// Nothing when there is no figure for the pod.
std::optional<std::int64_t> usageOf(const Cluster& cluster, const Pod& pod, Symbol resource);

// The pods that the kubelet may evict for this signal, the first to go first.
// One without a figure ranks as if it used what it requests.
std::vector<PodId> evictionOrder(const Cluster& cluster, NodeId node, const Signal& signal);

struct OomVictim {
    PodId pod;
    Symbol container;
    std::string why;
};

// A container over its memory limit; or, when the node's memory is used up, the one that the kernel would pick.
std::optional<OomVictim> nextOomVictim(const Cluster& cluster, NodeId node);

} // namespace whatif
