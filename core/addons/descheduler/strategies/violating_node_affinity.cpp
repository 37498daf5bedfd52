#include "addons/descheduler/cycle.h"
#include "formats/decode.h"
#include "model/language.h"

#include <algorithm>

namespace whatif::strategies {
namespace {

std::int64_t preferenceFor(const PodShape& shape, const Node& node) {
    std::int64_t sum = 0;
    for (const auto& [weight, term] : shape.spec.nodeAffinity.preferred) {
        sum += term.matches(node.meta.name, node.meta.labels) ? weight : 0;
    }
    return sum;
}

std::string brokenRequirement(const Cluster& cluster, const Pod& pod) {
    const Meta& node = cluster[pod.node].meta;
    const NodeSelector& required = pod.spec().nodeAffinity.required;
    if (!required.present || pod.shape->selectsNode(node.name, node.labels)) {
        return {};
    }
    return say("its node no longer matches {}",
               required.matches(node.name, node.labels) ? pod.spec().nodeSelector.str() : required.str());
}

// The better node need not be one that the pod fits, which is how this strategy comes to evict for ever.
std::string betterNode(const DeschedulingCycle& cycle, const Pod& pod, std::map<ShapePtr, NodeId>& favourites) {
    if (pod.spec().nodeAffinity.preferred.empty()) {
        return {};
    }
    const auto weightOf = [&](NodeId id) { return preferenceFor(*pod.shape, cycle.cluster()[id]); };
    NodeId& best = favourites[pod.shape];
    best = best.valid() ? best : std::ranges::max(cycle.nodes(), {}, weightOf);
    return weightOf(best) <= weightOf(pod.node)
               ? ""
               : say("it prefers {} (weight {}) to its own node (weight {})", cycle.cluster()[best].meta.name,
                     weightOf(best), weightOf(pod.node));
}

void enforceAffinity(DeschedulingCycle& cycle, const StrategyScope& scope, bool required) {
    std::map<ShapePtr, NodeId> favourites;
    for (const NodeId node : cycle.nodes()) {
        for (const PodId id : cycle.podsOn(node, scope)) {
            const Pod& pod = cycle.cluster()[id];
            const std::string reason =
                required ? brokenRequirement(cycle.cluster(), pod) : betterNode(cycle, pod, favourites);
            if (reason.empty()) {
                continue;
            }
            if (cycle.fit().fitsAnyOf(pod, cycle.nodes())) {
                cycle.evict(id, reason);
            } else {
                cycle.spare(id, say("it fits no node"));
            }
        }
    }
}

} // namespace

DeschedulingStrategy violatingNodeAffinity(const PolicyField& args) {
    args.expectOnly({"namespaces", "labelSelector", "nodeAffinityType"});
    const std::vector<std::string> types = args["nodeAffinityType"].texts({requiredTerms, preferredTerms});
    if (types.empty()) {
        args["nodeAffinityType"].refuse(say("must list at least one type"));
    }
    return [types, scope = StrategyScope::read(args)](DeschedulingCycle& cycle) {
        for (const std::string& type : types) {
            enforceAffinity(cycle, scope, type == requiredTerms);
        }
    };
}

} // namespace whatif::strategies
