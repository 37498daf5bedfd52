#pragma once

#include "model/cluster.h"

namespace whatif {

// Ready for at least minReadySeconds.
bool isAvailable(const Pod& pod, const Rollout& rollout, Seconds now);
std::vector<PodId> activePodsOf(const Cluster& cluster, WorkloadId workload);

// A Deployment's ReplicaSet for its current template; invalid when there is none yet.
WorkloadId currentSetOf(const Cluster& cluster, WorkloadId deployment);

// Where a DaemonSet puts a pod, and where it lets one stay.
class DaemonPlacement {
public:
    explicit DaemonPlacement(const PodTemplate& podTemplate);

    bool wants(const Node& node) const { return allows(node, true); }
    bool keeps(const Node& node) const { return allows(node, false); }
    // With the tolerations that the controller adds, and pinned to the node.
    PodTemplate templateFor(const Node& node) const;

private:
    bool allows(const Node& node, bool arriving) const;

    PodTemplate m_template;
    std::vector<Toleration> m_tolerations;
};

// A DaemonSet's pod or a static one: it belongs to its node, and is never moved.
bool belongsToNode(const Pod& pod);
// The node that a DaemonSet's pod is on, or is meant for.
Symbol daemonTarget(const Pod& pod);
// The ordinal at the end of a StatefulSet pod's name.
std::optional<std::int64_t> ordinalOf(const Pod& pod);
// How many pods a Job wants running now.
std::int32_t podsWantedBy(const Workload& job);

// Null when no HorizontalPodAutoscaler aims at it.
const PodAutoscaler* autoscalerOf(const Cluster& cluster, const Workload& workload);

struct WorkloadHealth {
    std::int32_t desired = 0;
    std::int32_t ready = 0;
    bool rollingOut = false; // pods of an older template remain, and the strategy would replace them

    std::int32_t shortfall() const { return desired > ready ? desired - ready : 0; }
};

// Of a topmost workload. A DaemonSet's pods on lost nodes count on neither side.
WorkloadHealth healthOf(const Cluster& cluster, WorkloadId id);

} // namespace whatif
