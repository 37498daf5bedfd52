#include "scheduler/preemption_trial.h"

#include <algorithm>
#include <limits>
#include <map>

namespace whatif {
namespace {

// A pod that has not started is the youngest of all.
Seconds startOf(const Pod& pod) {
    return pod.started.value_or(std::numeric_limits<Seconds>::max());
}

void sortByImportance(const Cluster& cluster, std::vector<PodId>& pods) {
    std::ranges::stable_sort(pods, {}, [&](PodId id) {
        return std::pair(-static_cast<std::int64_t>(cluster[id].shape->priority()), startOf(cluster[id]));
    });
}

// A node with some of its pods imagined away. It puts the cycle's counts back when it ends.
class ImaginedNode {
public:
    ImaginedNode(Cycle& cycle, NodeId node)
        : m_cycle(cycle), m_node(node), m_load(cycle.cluster().load(node)), m_pods(cycle.cluster().podsOn(node)) {}
    ImaginedNode(const ImaginedNode&) = delete;
    ImaginedNode& operator=(const ImaginedNode&) = delete;
    ~ImaginedNode() {
        for (const PodId id : m_removed) {
            m_cycle.track(m_cycle.cluster()[id], m_node, PodTracker::Change::TrialAdded);
        }
    }

    void remove(PodId id) { move(id, m_pods, m_removed, PodTracker::Change::TrialRemoved); }
    void putBack(PodId id) { move(id, m_removed, m_pods, PodTracker::Change::TrialAdded); }
    NodeView view() const { return {m_cycle.cluster(), m_node, m_load, &m_pods}; }
    const std::vector<PodId>& removed() const { return m_removed; }

private:
    void move(PodId id, std::vector<PodId>& from, std::vector<PodId>& to, PodTracker::Change change) {
        const Pod& pod = m_cycle.cluster()[id];
        std::erase(from, id);
        to.push_back(id);
        m_load.add(*pod.shape, change == PodTracker::Change::TrialAdded ? 1 : -1);
        m_cycle.track(pod, m_node, change);
    }

    Cycle& m_cycle;
    NodeId m_node;
    NodeLoad m_load;
    std::vector<PodId> m_pods;
    std::vector<PodId> m_removed;
};

// The pods that would overdraw a budget if all were taken in this order. It counts in `taken` what each would lose.
std::vector<PodId> overdrawing(const Cluster& cluster, const std::vector<PodId>& pods, std::map<BudgetId, int>& taken) {
    std::vector<PodId> found;
    for (const PodId id : pods) {
        bool overdraws = false;
        for (const BudgetId budget : cluster.budgetsOf(cluster[id])) {
            if (!cluster[id].labels().empty() && !cluster[budget].selector.selectsAll()) {
                overdraws |= ++taken[budget] > cluster[budget].status.disruptionsAllowed;
            }
        }
        if (overdraws) {
            found.push_back(id);
        }
    }
    return found;
}

PreemptionTrial::Harm harmOf(const Cluster& cluster, const PreemptionPlan& plan) {
    std::int64_t prioritySum = 0;
    for (const PodId id : plan.victims) {
        prioritySum += cluster[id].shape->priority() + (std::int64_t{1} << 31);
    }
    const Pod& dearest = cluster[plan.victims.front()];
    return {plan.budgetViolations, dearest.shape->priority(), prioritySum, plan.victims.size(), -startOf(dearest)};
}

} // namespace

PreemptionTrial tryPreempting(Cycle& cycle, NodeId node) {
    const Cluster& cluster = cycle.cluster();
    PreemptionTrial trial;
    std::vector<PodId> lower;
    std::ranges::copy_if(cluster.podsOn(node), std::back_inserter(lower), [&](PodId id) {
        return cluster[id].occupies() && cluster[id].shape->priority() < cycle.shape().priority();
    });
    if (lower.empty()) {
        trial.objections.emplace_back(noVictimsMessage);
        return trial;
    }
    ImaginedNode imagined(cycle, node);
    for (const PodId id : lower) {
        imagined.remove(id);
    }
    if (const NodeFailure failure = cycle.filter(imagined.view())) {
        trial.objections = cycle.messages(failure);
        return trial;
    }

    // Pods that a budget protects get the first chance to stay.
    sortByImportance(cluster, lower);
    std::map<BudgetId, int> taken;
    const std::vector<PodId> protectedPods = overdrawing(cluster, lower, taken);
    for (const auto& entry : taken) {
        trial.allowances.emplace_back(entry.first, cluster[entry.first].status.disruptionsAllowed);
    }
    const auto isProtected = [&](PodId id) { return std::ranges::count(protectedPods, id) > 0; };
    std::ranges::stable_partition(lower, isProtected);
    for (const PodId id : lower) {
        imagined.putBack(id);
        if (cycle.filter(imagined.view())) {
            imagined.remove(id);
        }
    }
    std::vector<PodId> victims = imagined.removed();
    if (victims.empty()) {
        trial.objections.push_back(
            fmt::format("expected at least one victim pod on node \"{}\"", cluster[node].meta.name));
        return trial;
    }
    sortByImportance(cluster, victims);
    const auto violations = static_cast<int>(std::ranges::count_if(victims, isProtected));
    trial.plan = PreemptionPlan{node, std::move(victims), violations};
    trial.harm = harmOf(cluster, *trial.plan);
    return trial;
}

} // namespace whatif
