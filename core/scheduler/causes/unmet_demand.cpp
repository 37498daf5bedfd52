#include "scheduler/causes/unmet_demand.h"

#include "model/language.h"
#include "model/names.h"
#include "model/text.h"
#include "scheduler/causes/root_cause.h"

#include <algorithm>
#include <set>

namespace whatif {
namespace {

using Kind = Cause::Kind;

std::string demandOf(const Reason& reason) {
    switch (reason.rule) {
    case Rule::VolumeReach:
        return say("its disk {} {}", reason.key, placeOf(reason));
    case Rule::NodeSelector:
        return say("its nodeSelector {}", labelsIn(reason));
    case Rule::NodeAffinity:
        return say("its node affinity {}", labelsIn(reason));
    case Rule::NoVolume:
        return say("a volume for its claim {}", reason.key);
    case Rule::TopologyLabel:
        return say("its topologyKey {}", reason.key);
    case Rule::Resource:
    case Rule::Size:
        return say("its request for {}", reason.key);
    default:
        return say("its nodeName");
    }
}

std::vector<std::string> extendedResourcesOf(const Cluster& cluster) {
    std::set<std::string> offered;
    for (const NodeId id : cluster.nodes()) {
        for (const Resources::Extended& each : cluster[id].allocatable.extended) {
            if (each.amount > 0) {
                offered.insert(each.name.str());
            }
        }
    }
    return {offered.begin(), offered.end()};
}

Cause absent(const Cluster& cluster, const Pod& pod, NodeId nearest, const Reason& reason) {
    const auto unmet = std::ranges::find_if(reason.wanted, [&](const Requirement& wanted) {
        return std::ranges::none_of(cluster.nodes(), [&](NodeId id) {
            const Meta& node = cluster[id].meta;
            return wanted.key == names::nameField ? wanted.accepts(node.name) : wanted.matches(node.labels);
        });
    });
    if (reason.rule == Rule::VolumeReach) {
        return {Kind::Volume, say("its disk is {}, and no node is", placeOf(reason)),
                say("Its claim {} is bound to volume {}, which is {}, and no node is there.", reason.key,
                    cluster.all<Claim>().find(pod.ns(), reason.key)->spec.volumeName, placeOf(reason))};
    }
    if (reason.rule == Rule::Resource) {
        return {Kind::MissingLabel, say("no node has {}", reason.key),
                say("It needs {} {}, and no node has any.", formatAmount(reason.key, reason.amount), reason.key) +
                    didYouMean(reason.key.str(), extendedResourcesOf(cluster))};
    }
    if (reason.wanted.empty()) {
        return {reason.rule == Rule::NoVolume ? Kind::Volume : Kind::Contradiction, reason.cause,
                say("No node can take it: {}.", reason.detail)};
    }
    if (unmet == reason.wanted.end()) {
        return {Kind::Contradiction, say("no node meets all of its node affinity"),
                say("No node can ever satisfy all of its node affinity at once. The nearest miss is {}: {}.",
                    cluster[nearest].meta.name, reason.detail)};
    }
    if (unmet->key == names::nameField) {
        return {Kind::MissingLabel, say("its node does not exist"),
                say("It may run only {}, and there is no such node.", placeOf(reason))};
    }
    Reason narrowed = reason;
    narrowed.wanted = {*unmet};
    const bool oneOfSeveral = reason.rule == Rule::NodeAffinity && pod.spec().nodeAffinity.required.terms.size() > 1;
    return {Kind::MissingLabel, say("no node has {}", unmet->str()),
            oneOfSeveral ? say("No node matches {}, or any other of its terms.", demandOf(narrowed))
                         : say("No node matches {}.", demandOf(narrowed)),
            describeAbsence(cluster, *unmet)};
}

Cause contradiction(const Funnel& funnel, const Reason& reason) {
    const Sieve& last = funnel.last;
    const auto described = [&](const Sieve& sieve) {
        const auto passing = static_cast<std::int64_t>(sieve.rejects.size() - sieve.rejected);
        return say("{} ({})", demandOf(*sieve.example), counted(passing, "node"));
    };
    const auto opposed = std::ranges::find_if(funnel.narrowing, [&](const Sieve& sieve) {
        return std::ranges::equal(sieve.rejects, last.rejects, std::logical_or());
    });
    if (opposed != funnel.narrowing.end()) {
        return {Kind::Contradiction,
                say("no node satisfies both {} and {}", demandOf(*opposed->example), demandOf(reason)),
                say("No node can ever satisfy both {} and {}.", described(*opposed), described(last))};
    }
    return {Kind::Contradiction, say("no node satisfies all of its rules"),
            say("No node can ever satisfy all of {} and {}.", joinEach(funnel.narrowing, say(", "), described),
                described(last))};
}

} // namespace

std::string labelsIn(const Reason& reason) {
    return Selector{true, reason.wanted}.str();
}

std::string placeOf(const Reason& reason) {
    if (reason.wanted.size() == 1 && reason.wanted.front().op == Operator::In) {
        const Requirement& wanted = reason.wanted.front();
        const std::string values = joinEach(wanted.values, say(" or "), [](Symbol value) { return value.str(); });
        if (wanted.key.str().ends_with("zone")) {
            return say("in zone {}", values);
        }
        if (wanted.key == names::hostname || wanted.key == names::nameField) {
            return say("on {}", values);
        }
    }
    return say("where {}", labelsIn(reason));
}

Cause unmetDemandOf(const Cluster& cluster, const Pod& pod, const Funnel& funnel, const Reason& reason) {
    return funnel.narrowing.empty() ? absent(cluster, pod, funnel.left.front()->node, reason)
                                    : contradiction(funnel, reason);
}

} // namespace whatif
