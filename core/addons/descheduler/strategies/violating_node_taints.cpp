#include "addons/descheduler/cycle.h"
#include "model/language.h"

#include <algorithm>

namespace whatif::strategies {
namespace {

struct TaintChoice {
    std::vector<std::string> included;
    std::vector<std::string> excluded;
    bool preferNoSchedule = false;

    bool covers(const Taint& taint) const {
        const auto isIt = [&](const std::string& entry) {
            return taint.key == entry || entry == fmt::format("{}={}", taint.key, taint.value);
        };
        return (taint.effect == Effect::NoSchedule || (preferNoSchedule && taint.effect == Effect::PreferNoSchedule)) &&
               (included.empty() || std::ranges::any_of(included, isIt)) && std::ranges::none_of(excluded, isIt);
    }
};

void enforceTaints(DeschedulingCycle& cycle, NodeId node, const StrategyScope& scope, const TaintChoice& choice) {
    std::vector<Taint> taints = cycle.cluster()[node].taints;
    std::erase_if(taints, [&](const Taint& taint) { return !choice.covers(taint); });
    for (const PodId id : taints.empty() ? std::vector<PodId>() : cycle.podsOn(node, scope)) {
        const auto untolerated = std::ranges::find_if(taints, [&](const Taint& taint) {
            return findToleration(cycle.cluster()[id].spec().tolerations, taint) == nullptr;
        });
        if (untolerated != taints.end()) {
            cycle.evict(id, say("it does not tolerate {}", untolerated->str()));
        }
    }
}

} // namespace

DeschedulingStrategy violatingNodeTaints(const PolicyField& args) {
    args.expectOnly({"namespaces", "labelSelector", "includedTaints", "excludedTaints", "includePreferNoSchedule"});
    const TaintChoice choice{args["includedTaints"].texts(), args["excludedTaints"].texts(),
                             args["includePreferNoSchedule"].flag()};
    if (!choice.included.empty() && !choice.excluded.empty()) {
        args.refuse(say("takes includedTaints or excludedTaints, not both"));
    }
    return [choice, scope = StrategyScope::read(args)](DeschedulingCycle& cycle) {
        for (const NodeId node : cycle.nodes()) {
            enforceTaints(cycle, node, scope, choice);
        }
    };
}

} // namespace whatif::strategies
