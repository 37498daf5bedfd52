#include "addons/descheduler/cycle.h"
#include "addons/descheduler/pod_details.h"
#include "model/language.h"

namespace whatif::strategies {

DeschedulingStrategy removeFailedPods(const PolicyField& args) {
    constexpr Seconds defaultAge = 3600;
    args.expectOnly({"namespaces", "labelSelector", "minPodLifetimeSeconds", "reasons", "exitCodes",
                     "excludeOwnerKinds", "includingInitContainers"});
    const Seconds age = args["minPodLifetimeSeconds"].count().value_or(defaultAge);
    const std::vector<std::string> reasons = args["reasons"].texts();
    const std::vector<std::int64_t> exitCodes = args["exitCodes"].integers();
    const std::vector<std::string> excluded = args["excludeOwnerKinds"].texts();
    const ContainersRead also{.init = args["includingInitContainers"].flag()};
    return [=, scope = StrategyScope::read(args)](DeschedulingCycle& cycle) {
        for (const NodeId node : cycle.nodes()) {
            for (const PodId id : cycle.allPodsOn(node, scope)) {
                const Pod& pod = cycle.cluster()[id];
                if (pod.phase != Phase::Failed || hasOwnerOfKind(pod, excluded)) {
                    continue;
                }
                if (const PodHistory history = historyOf(pod, also);
                    history.isInAnyOf(reasons) && history.exitedWithAnyOf(exitCodes) && cycle.hasReachedAge(pod, age)) {
                    cycle.evict(id, say("it has failed, and is at least {} old", formatDuration(age)));
                }
            }
        }
    };
}

} // namespace whatif::strategies
