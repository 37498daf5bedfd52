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

bool reachesFar(const std::vector<PodAffinityTerm>& terms) {
    return std::ranges::any_of(terms, &PodAffinityTerm::namesNamespaces);
}

// A profile can add rules or switch these off.
bool hasOtherRules(const Cluster& cluster) {
    const auto& configuration = cluster.settings().scheduler;
    return configuration && std::ranges::any_of(configuration->profiles, [](const SchedulerProfile& profile) {
               return !profile.plugins.empty() || !profile.defaultSpread.empty();
           });
}

} // namespace

void ClusterChanges::notePod(const ShapePtr& shape) {
    if (m_pods[shape->ns].insert(shape).second && reachesFar(shape->spec.podAntiAffinity.required)) {
        m_farReaching.insert(shape);
    }
}

Symbol ClusterChanges::scopeOf(const PodShape& shape) {
    const PodSpec& spec = shape.spec;
    const bool wide = reachesFar(spec.podAffinity.required) || reachesFar(spec.podAntiAffinity.required) ||
                      std::ranges::any_of(spec.spread, &SpreadConstraint::honorTaints);
    return wide ? Symbol() : shape.ns;
}

std::optional<std::vector<Symbol>> ClusterChanges::scopes(const Cluster& cluster) const {
    if (anything || hasOtherRules(cluster) || !nodes.empty() || !m_farReaching.empty()) {
        return std::nullopt;
    }
    std::vector<Symbol> touched{Symbol()};
    for (const auto& entry : m_pods) {
        touched.push_back(entry.first);
    }
    return touched;
}

bool ClusterChanges::touchNeighbours(const PodShape& shape) const {
    const auto anyCounts = [&](const std::set<ShapePtr>& others) {
        return std::ranges::any_of(others, [&](const ShapePtr& other) { return dependsOn(shape, *other); });
    };
    if (scopeOf(shape).empty()) {
        return std::ranges::any_of(m_pods, [&](const auto& each) { return anyCounts(each.second); });
    }
    const auto own = m_pods.find(shape.ns);
    return anyCounts(m_farReaching) || (own != m_pods.end() && anyCounts(own->second));
}

bool ClusterChanges::mightHelp(const Cluster& cluster, const PodShape& shape) const {
    return anything || hasOtherRules(cluster) ||
           (taints && std::ranges::any_of(shape.spec.spread, &SpreadConstraint::honorTaints)) ||
           std::ranges::any_of(nodes, [&](NodeId node) { return admits(cluster[node], shape); }) ||
           touchNeighbours(shape);
}

} // namespace whatif
