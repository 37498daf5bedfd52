#include "scheduler/preemption.h"

#include "scheduler/tally.h"

#include <algorithm>

namespace whatif {
namespace {

// In the order in which nodes are tried.
std::vector<NodeId> resolvableAmong(const Cycle& cycle, const std::vector<FailedNode>& failed) {
    std::vector<std::uint8_t> hopeless(cycle.cluster().all<Node>().capacity());
    for (const auto& [node, failure] : failed) {
        hopeless[node.index] = failure.rejection.unresolvable ? 1 : 0;
    }
    std::vector<NodeId> resolvable = cycle.candidates();
    std::erase_if(resolvable, [&](NodeId node) { return hopeless[node.index] != 0; });
    return resolvable;
}

bool waitsForVictims(Cycle& cycle, const Pod& pod) {
    const Cluster& cluster = cycle.cluster();
    const NodeId node = cluster.findNode(pod.nominatedNodeName);
    if (!node.valid() || cycle.filter(cycle.view(node)).rejection.unresolvable) {
        return false;
    }
    return std::ranges::any_of(cluster.podsOn(node), [&](PodId id) {
        const Pod& other = cluster[id];
        return other.occupies() && other.terminating() && other.preempted &&
               other.shape->priority() < pod.shape->priority();
    });
}

// False settles that the node holds none, without a look at its pods.
bool mayHoldVictims(const Cycle& cycle, NodeId node) {
    return cycle.cluster().totals(node).lowestPriority < cycle.shape().priority();
}

// The least harmful of the plans that it is shown, and the first among equals.
struct BestPlan {
    std::optional<PreemptionPlan> plan;
    PreemptionTrial::Harm harm;
    std::size_t seen = 0;

    void consider(const PreemptionTrial& trial) {
        if (trial.plan && (seen++ == 0 || trial.harm < harm)) {
            plan = trial.plan;
            harm = trial.harm;
        }
    }
};

} // namespace

PreemptionBar preemptionBarOf(Cycle& cycle, const Pod& pod) {
    if (!pod.spec().preempts.value_or(true)) {
        return PreemptionBar::PolicyNever;
    }
    return waitsForVictims(cycle, pod) ? PreemptionBar::AwaitsVictims : PreemptionBar::None;
}

PreemptionJudgement judgePreemption(Cycle& cycle, const Pod& pod, const std::vector<FailedNode>& failed) {
    PreemptionJudgement judgement;
    if (const PreemptionBar bar = preemptionBarOf(cycle, pod); bar != PreemptionBar::None) {
        judgement.message = bar == PreemptionBar::PolicyNever
                                ? "not eligible due to preemptionPolicy=Never."
                                : "not eligible due to a terminating pod on the nominated node.";
        return judgement;
    }
    const std::size_t nodeCount = cycle.cluster().nodes().size();
    std::vector<NodeId> nodes = resolvableAmong(cycle, failed);
    ReasonTally objections;
    objections.add("Preemption is not helpful for scheduling", nodeCount - nodes.size());
    objections.add(std::string(noVictimsMessage),
                   std::erase_if(nodes, [&](NodeId node) { return !mayHoldVictims(cycle, node); }));
    BestPlan best;
    for (const NodeId node : nodes) {
        const PreemptionTrial trial = tryPreempting(cycle, node);
        objections.add(trial.objections);
        best.consider(trial);
    }
    judgement.message = best.plan ? "" : objections.sentence(nodeCount);
    judgement.plan = std::move(best.plan);
    return judgement;
}

const PreemptionTrial& Preemptor::recall(Cycle& cycle, NodeId node) {
    const Cluster& cluster = cycle.cluster();
    Remembered& known = m_trials[node.index];
    const auto stands = [&](const auto& allowance) {
        return cluster[allowance.first].status.disruptionsAllowed == allowance.second;
    };
    if (known.changes != cluster.totals(node).changes || !std::ranges::all_of(known.trial.allowances, stands)) {
        known = {cluster.totals(node).changes, tryPreempting(cycle, node)};
    }
    return known.trial;
}

std::optional<PreemptionPlan> Preemptor::search(Cycle& cycle, const Pod& pod, const std::vector<FailedNode>& failed,
                                                Random& chance) {
    const Cluster& cluster = cycle.cluster();
    std::vector<NodeId> nodes =
        pod.shape->priority() > cluster.lowestPriority() ? resolvableAmong(cycle, failed) : std::vector<NodeId>();
    if (nodes.empty()) {
        return std::nullopt;
    }
    const SchedulerProfile& settings = cycle.profile().settings;
    const std::size_t enough =
        std::max(static_cast<std::size_t>(settings.minCandidateNodesAbsolute),
                 nodes.size() * static_cast<std::size_t>(settings.minCandidateNodesPercentage) / 100);
    std::ranges::rotate(nodes, nodes.begin() + static_cast<std::ptrdiff_t>(chance.below(nodes.size())));
    cycle.siftForPreemption(nodes);

    // A pod's own nomination does not count against it, though it does against its replicas.
    const bool remembers = cycle.judgesNodesAlone() && pod.nominatedNodeName.empty();
    if (remembers && (pod.shape != m_shape || cluster.rulesRevision() != m_rulesRevision)) {
        m_trials.clear();
        m_shape = pod.shape;
        m_rulesRevision = cluster.rulesRevision();
    }
    BestPlan best;
    for (const NodeId node : nodes) {
        if (mayHoldVictims(cycle, node)) {
            remembers ? best.consider(recall(cycle, node)) : best.consider(tryPreempting(cycle, node));
        }
        if (best.plan && best.seen >= enough && best.harm.budgetViolations == 0) {
            break;
        }
    }
    return std::move(best.plan);
}

} // namespace whatif
