#pragma once

#include "model/pod_spec.h"

#include <mutex>
#include <unordered_map>

namespace whatif {

// Requests as NodeResourcesFit's score sees them, where a container without one counts 100m and 200Mi.
struct ScoredRequests {
    std::int64_t cpu = 0;
    std::int64_t memory = 0;
    bool operator==(const ScoredRequests&) const = default;
};

// All that the scheduler knows about a pod but its name and owner. Replicas share one.
struct PodShape {
    Symbol ns;
    Labels labels;
    PodSpec spec;

    Resources requests; // the effective request, with one pod slot
    // The two differ only under pod-level requests, which the score leaves out for the pod being placed.
    ScoredRequests scoredWhenPlaced;
    ScoredRequests scoredWhenIncoming;
    std::vector<ContainerPort> hostPorts;

    std::int32_t priority() const { return spec.priority.value_or(0); }
    bool isSystemCritical() const { return priority() >= 2'000'000'000; }
    bool hasVolume(Volume::Source source) const;
    // The node selector and the required node affinity together.
    bool selectsNode(Symbol nodeName, const Labels& nodeLabels) const;
};

using ShapePtr = std::shared_ptr<const PodShape>;

// Works out the derived members.
ShapePtr makeShape(Symbol ns, Labels labels, PodSpec spec);

// Containers, sidecars and init containers combined as Kubernetes does, before pod-level values and overhead.
ResourceList containerRequests(const PodSpec& spec);
// With pod-level values and overhead.
ResourceList podRequests(const PodSpec& spec);
ResourceList podLimits(const PodSpec& spec);

// Hands out one shape for all the pods that are alike, on any thread. It lets go of those that no pod has any more.
class ShapePool {
public:
    ShapePtr share(Symbol ns, Labels labels, PodSpec spec);

private:
    std::mutex m_mutex;
    std::unordered_multimap<std::size_t, ShapePtr> m_shapes;
    std::size_t m_sweepAt = 1024;
};

} // namespace whatif
