#include "scheduler/queueing_hints.h"

#include "scheduler/taints.h"

#include <algorithm>

namespace whatif {
namespace {

bool namesLabels(const std::vector<PodAffinityTerm>& terms, const Labels& labels) {
    return std::ranges::any_of(terms, [&](const PodAffinityTerm& term) { return term.selector.matches(labels); });
}

// Whether the other pod counts for this one beyond its own node.
bool dependsOn(const PodShape& shape, const PodShape& other) {
    const PodSpec& spec = shape.spec;
    const auto counts = [&](const SpreadConstraint& constraint) { return constraint.selector.matches(other.labels); };
    if (shape.ns == other.ns && (std::ranges::any_of(spec.spread, counts) ||
                                 (shape.hasVolume(Volume::Source::Claim) && other.hasVolume(Volume::Source::Claim)))) {
        return true;
    }
    return namesLabels(spec.podAffinity.required, other.labels) ||
           namesLabels(spec.podAntiAffinity.required, other.labels) ||
           namesLabels(other.spec.podAntiAffinity.required, shape.labels);
}

bool admits(const Node& node, const PodShape& shape) {
    return shape.selectsNode(node.meta.name, node.meta.labels) && !taintsRepel(node, shape);
}

} // namespace

bool mightNowFit(const Cluster& cluster, const PodShape& shape, const ClusterChanges& changes) {
    // A profile can add rules or switch these off.
    return changes.anything || cluster.settings().scheduler != nullptr ||
           (changes.taints && std::ranges::any_of(shape.spec.spread, &SpreadConstraint::honorTaints)) ||
           std::ranges::any_of(changes.nodes, [&](NodeId node) { return admits(cluster[node], shape); }) ||
           std::ranges::any_of(changes.pods, [&](const ShapePtr& other) { return dependsOn(shape, *other); });
}

} // namespace whatif
