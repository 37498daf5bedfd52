#include "scheduler/preemption.h"

#include "scheduler/tally.h"

#include <algorithm>
#include <limits>

namespace whatif {
namespace {

constexpr std::string_view noVictims = "No preemption victims found for incoming pod";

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
class Trial {
public:
    Trial(Cycle& cycle, NodeId node)
        : m_cycle(cycle), m_node(node), m_load(cycle.cluster().load(node)), m_pods(cycle.cluster().podsOn(node)) {}
    Trial(const Trial&) = delete;
    Trial& operator=(const Trial&) = delete;
    ~Trial() {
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

// The pods that would overdraw a budget if all were taken in this order.
std::vector<PodId> overdrawing(const Cluster& cluster, const std::vector<PodId>& pods) {
    std::map<BudgetId, int> taken;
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

std::optional<PreemptionPlan> planOn(Cycle& cycle, NodeId node, ReasonTally& failures) {
    const Cluster& cluster = cycle.cluster();
    std::vector<PodId> lower;
    std::ranges::copy_if(cluster.podsOn(node), std::back_inserter(lower), [&](PodId id) {
        return cluster[id].occupies() && cluster[id].shape->priority() < cycle.shape().priority();
    });
    if (lower.empty()) {
        failures.add(std::string(noVictims));
        return std::nullopt;
    }
    Trial trial(cycle, node);
    for (const PodId id : lower) {
        trial.remove(id);
    }
    if (const NodeFailure failure = cycle.filter(trial.view())) {
        failures.add(cycle.messages(failure));
        return std::nullopt;
    }

    // Pods that a budget protects get the first chance to stay.
    sortByImportance(cluster, lower);
    const std::vector<PodId> protectedPods = overdrawing(cluster, lower);
    const auto isProtected = [&](PodId id) { return std::ranges::count(protectedPods, id) > 0; };
    std::ranges::stable_partition(lower, isProtected);
    for (const PodId id : lower) {
        trial.putBack(id);
        if (cycle.filter(trial.view())) {
            trial.remove(id);
        }
    }
    if (trial.removed().empty()) {
        failures.add(fmt::format("expected at least one victim pod on node \"{}\"", cluster[node].meta.name));
        return std::nullopt;
    }
    PreemptionPlan plan{node, trial.removed(), static_cast<int>(std::ranges::count_if(trial.removed(), isProtected))};
    sortByImportance(cluster, plan.victims);
    return plan;
}

auto harmOf(const Cluster& cluster, const PreemptionPlan& plan) {
    std::int64_t prioritySum = 0;
    for (const PodId id : plan.victims) {
        prioritySum += cluster[id].shape->priority() + (std::int64_t{1} << 31);
    }
    const Pod& dearest = cluster[plan.victims.front()];
    return std::tuple(plan.budgetViolations, dearest.shape->priority(), prioritySum, plan.victims.size(),
                      -startOf(dearest));
}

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

} // namespace

PreemptionOutcome planPreemption(Cycle& cycle, const Pod& pod, const std::vector<FailedNode>& failed, Random* chance) {
    if (!pod.spec().preempts.value_or(true)) {
        return {.message = "not eligible due to preemptionPolicy=Never.", .eligible = false};
    }
    if (waitsForVictims(cycle, pod)) {
        return {.message = "not eligible due to a terminating pod on the nominated node.", .eligible = false};
    }
    const Cluster& cluster = cycle.cluster();
    const auto mendable = static_cast<std::size_t>(
        std::ranges::count_if(failed, [](const FailedNode& each) { return !each.failure.rejection.unresolvable; }));
    ReasonTally failures;
    failures.add("Preemption is not helpful for scheduling", cluster.nodes().size() - mendable);
    if (pod.shape->priority() <= cluster.lowestPriority()) {
        failures.add(std::string(noVictims), mendable);
        return {.message = failures.sentence(cluster.nodes().size())};
    }
    std::vector<NodeId> resolvable = resolvableAmong(cycle, failed);
    std::size_t enough = resolvable.size();
    if (chance != nullptr && !resolvable.empty()) {
        const SchedulerProfile& settings = cycle.profile().settings;
        enough = std::max(static_cast<std::size_t>(settings.minCandidateNodesAbsolute),
                          resolvable.size() * static_cast<std::size_t>(settings.minCandidateNodesPercentage) / 100);
        std::ranges::rotate(resolvable,
                            resolvable.begin() + static_cast<std::ptrdiff_t>(chance->below(resolvable.size())));
    }
    std::optional<PreemptionPlan> best;
    std::size_t found = 0;
    for (const NodeId node : resolvable) {
        auto plan = planOn(cycle, node, failures);
        found += plan ? 1 : 0;
        if (plan && (!best || harmOf(cluster, *plan) < harmOf(cluster, *best))) {
            best = std::move(plan);
        }
        if (best && found >= enough && best->budgetViolations == 0) {
            break;
        }
    }
    return best ? PreemptionOutcome{.plan = best}
                : PreemptionOutcome{.message = failures.sentence(cluster.nodes().size())};
}

} // namespace whatif
