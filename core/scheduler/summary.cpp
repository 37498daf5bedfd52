#include "scheduler/summary.h"

#include "model/language.h"
#include "model/text.h"
#include "scheduler/causes/root_cause.h"

#include <algorithm>

namespace whatif {
namespace {

std::string describeFit(const Cluster& cluster, const Judgement& judgement) {
    const NodeJudgement& best = judgement.nodes.front();
    std::vector<std::string> tied;
    for (const NodeJudgement& judged : judgement.nodes) {
        if (judged.feasible() && judged.total == best.total) {
            tied.push_back(cluster[judged.node].meta.name.str());
        }
    }
    const auto feasible = std::ranges::count_if(judgement.nodes, &NodeJudgement::feasible);
    if (feasible == 1) {
        return say("It fits only on {}.", tied.front());
    }
    return say("It fits on {} of {} nodes. {} {}.", feasible, judgement.nodes.size(), listSome(tied),
               tied.size() == 1 ? say("scores highest") : say("tie for the highest score"));
}

} // namespace

Cause causeOf(const Cluster& cluster, const Pod& pod, const Judgement& judgement) {
    switch (judgement.standing) {
    case Judgement::Standing::Gated: {
        const std::string gates =
            joinEach(pod.spec().schedulingGates, say(" and "), [](Symbol gate) { return gate.str(); });
        return {
            Cause::Kind::Gated, say("held by {}", gates),
            say("It is gated: the scheduler does not look at it until {} is removed from its schedulingGates.", gates)};
    }
    case Judgement::Standing::OtherScheduler:
        return {
            Cause::Kind::OtherScheduler, say("left to {}", pod.spec().schedulerName.str()),
            say("It is left to the scheduler {}, whose profile is not in the input, so where it would go is unknown.",
                pod.spec().schedulerName)};
    case Judgement::Standing::Fits:
        return {Cause::Kind::None, say("fits now"), describeFit(cluster, judgement)};
    case Judgement::Standing::Unschedulable:
        break;
    }
    if (judgement.nodes.empty()) {
        return {Cause::Kind::NoNodes, say("no nodes"), say("The cluster has no nodes.")};
    }
    if (judgement.preemptionBar == PreemptionBar::AwaitsVictims) {
        return {Cause::Kind::Nominated, say("waits for its victims to leave {}", pod.nominatedNodeName),
                say("It is nominated to {}, and waits for the pods that it preempted there to stop.",
                    pod.nominatedNodeName)};
    }
    Cause cause = rootCauseOf(cluster, pod, judgement);
    if (const auto& plan = judgement.preemption) {
        std::vector<std::string> victims;
        std::ranges::transform(plan->victims, std::back_inserter(victims),
                               [&](PodId id) { return cluster[id].qualifiedName(); });
        cause.aside = say("It would preempt {} on {}{}.", listSome(victims), cluster[plan->node].meta.name,
                          plan->budgetViolations > 0 ? say(", breaking a disruption budget") : "");
    } else if (const std::string limit = rolloutDeadlockOf(cluster, pod); !limit.empty()) {
        return {Cause::Kind::RolloutDeadlock, say("rollout deadlock; {}", cause.brief),
                say("This is a rollout deadlock: it needs an old pod to go, and none may go first ({}).", limit),
                cause.sentence};
    }
    return cause;
}

std::string summarize(const Cluster& cluster, const Pod& pod, const Judgement& judgement) {
    return causeOf(cluster, pod, judgement).summary();
}

} // namespace whatif
