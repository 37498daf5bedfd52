#include "addons/descheduler/node_fit.h"

#include <algorithm>

namespace whatif {

NodeFit::NodeFit(const Cluster& cluster)
    : m_elsewhere(cluster,
                  {"NodeUnschedulable", "TaintToleration", "NodeAffinity", "NodeResourcesFit", "InterPodAffinity"}),
      m_inPlace(cluster, {"NodeUnschedulable", "TaintToleration", "NodeAffinity", "InterPodAffinity"}) {}

// Without labels and pod affinity, only the pod's own anti-affinity is left for InterPodAffinity to check.
const ShapePtr& NodeFit::probeFor(const Pod& pod) {
    ShapePtr& probe = m_probes[pod.shape];
    if (!probe) {
        PodSpec spec = pod.spec();
        spec.podAffinity = {};
        probe = makeShape(pod.ns(), {}, std::move(spec));
    }
    return probe;
}

bool NodeFit::fitsAnotherOf(const Pod& pod, std::span<const NodeId> nodes) {
    return m_elsewhere.firstFitting(probeFor(pod), nodes, pod, pod.node).valid();
}

bool NodeFit::fitsAnyOf(const Pod& pod, std::span<const NodeId> nodes) {
    return fitsAnotherOf(pod, nodes) || (std::ranges::count(nodes, pod.node) > 0 &&
                                         m_inPlace.firstFitting(probeFor(pod), {&pod.node, 1}, pod).valid());
}

} // namespace whatif
