#include "scenario/verb.h"
#include "simulation/eviction.h"

namespace whatif::verbs {
namespace {

// POD, pod POD, pod/POD or NAMESPACE/POD.
Result<std::vector<ObjectRef>> namedPods(const Cluster& cluster, Step step) {
    std::vector<std::string>& words = step.operands;
    const std::string lead = words.empty() ? "" : words.front().substr(0, words.front().find('/'));
    if (findKind(lead).value_or(KindName{}).kind != Pod::kind) {
        if (words.size() == 1 && lead != words.front()) {
            step.ns = Symbol(lead);
            words.front().erase(0, lead.size() + 1);
        }
        words.insert(words.begin(), "pods");
    }
    return resolveTargets(cluster, step, words);
}

// One request each, with no retry.
Ran runEvict(Simulation& simulation, const Step& step) {
    return forEach(namedPods(simulation.cluster(), step), [&](const ObjectRef& ref) -> Result<void> {
        const PodId id = podOf(simulation.cluster(), ref);
        if (!id.valid()) {
            return failure("{} is not a pod", ref.key());
        }
        const EvictionAnswer answer = whatif::evict(simulation, id);
        if (answer.status == EvictionAnswer::Status::Granted) {
            return {};
        }
        simulation.log(eventAbout(EventType::EvictionRefused, id, simulation.cluster()[id], answer.message));
        return failure("{}", answer.budget.valid()
                                 ? "Cannot evict pod as it would violate the pod's disruption budget: " +
                                       explainRefusal(simulation, answer.budget)
                                 : answer.message);
    });
}

} // namespace

Verb evict() {
    return {"evict", "evict POD... | -l SELECTOR", runEvict, {selectorFlag}};
}

} // namespace whatif::verbs
