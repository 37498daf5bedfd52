#include "addons/descheduler/cycle.h"
#include "addons/descheduler/pod_details.h"
#include "model/language.h"
#include "model/text.h"

#include <algorithm>

namespace whatif::strategies {

DeschedulingStrategy tooManyRestarts(const PolicyField& args) {
    args.expectOnly({"namespaces", "labelSelector", "podRestartThreshold", "includingInitContainers", "states"});
    const std::int64_t threshold = args["podRestartThreshold"].count().value_or(0);
    if (threshold < 1) {
        args["podRestartThreshold"].refuse(say("must be at least 1"));
    }
    const ContainersRead also{.init = args["includingInitContainers"].flag()};
    const std::vector<std::string> states = args["states"].texts();
    return [=, scope = StrategyScope::read(args)](DeschedulingCycle& cycle) {
        for (const NodeId node : cycle.nodes()) {
            std::multimap<std::int64_t, PodId, std::greater<>> restless;
            for (const PodId id : cycle.allPodsOn(node, scope)) {
                const Pod& pod = cycle.cluster()[id];
                const PodHistory history = pod.restarts > 0 ? historyOf(pod, also) : PodHistory();
                if (history.restarts >= threshold && history.isInAnyOf(states)) {
                    restless.emplace(history.restarts, id);
                }
            }
            for (const auto& [restarts, id] : restless) {
                cycle.evict(id, say("it has {}, and the threshold is {}", counted(restarts, "restart"), threshold));
            }
        }
    };
}

} // namespace whatif::strategies
