#include "document/scene.h"

#include "analysis/explain.h"
#include "model/text.h"

#include <algorithm>

namespace whatif::ui {
namespace {

std::vector<PodId> pendingPods(const Cluster& cluster, const Cluster& before) {
    const std::vector<PodId> byName = unscheduledPods(cluster);
    const auto isNew = [&](PodId id) { return id.index >= before.podCapacity(); };
    std::vector<PodId> pending;
    std::ranges::copy_if(byName, std::back_inserter(pending), isNew);
    std::ranges::remove_copy_if(byName, std::back_inserter(pending), isNew);
    return pending;
}

std::vector<BudgetId> budgetsByTightness(const Cluster& cluster) {
    std::vector<BudgetId> budgets = cluster.all<Budget>().ids();
    std::ranges::sort(budgets, {}, [&](BudgetId id) {
        const Budget& budget = cluster[id];
        return std::tuple(budget.status.expectedPods == 0, budget.status.currentHealthy >= budget.status.desiredHealthy,
                          budget.status.disruptionsAllowed, budget.meta.ns, budget.meta.name);
    });
    return budgets;
}

std::vector<WorkloadTally> tallyWorkloads(const Cluster& cluster, const WorkloadColours& colours) {
    std::vector<WorkloadTally> tallies(cluster.all<Workload>().capacity());
    for (const PodId id : cluster.pods()) {
        if (const WorkloadId top = colours.topOwnerOf(cluster[id]); top.valid() && top.index < tallies.size()) {
            tallies[top.index].workload = top;
            tallies[top.index].pods += cluster[id].active() ? 1 : 0;
            tallies[top.index].ready += cluster[id].healthy() ? 1 : 0;
        }
    }
    std::erase_if(tallies, [](const WorkloadTally& tally) { return !tally.workload.valid(); });
    std::ranges::sort(tallies, {}, [&](const WorkloadTally& tally) {
        const int colour = colours.of(tally.workload);
        return std::pair(colour < 0, std::abs(colour));
    });
    return tallies;
}

std::set<int> stepsThatLeavePending(const Outcome& outcome) {
    std::set<int> steps;
    for (std::size_t index = 0; index < outcome.events.size(); ++index) {
        const Event& event = outcome.events[index];
        if (event.type == EventType::Created && event.pod.valid() && outcome.after[event.pod].unscheduled()) {
            steps.insert(event.step);
        }
    }
    return steps;
}

Selection findIn(const Cluster& cluster, const std::vector<std::string>& parts) {
    const std::string kind = parts.empty() ? "" : lowercase(parts.front());
    if (parts.size() == 2 && kind == "node") {
        return selectionOf(cluster.findNode(Symbol(parts[1])));
    }
    if (parts.size() != 3) {
        return {};
    }
    const Symbol ns(parts[1]);
    if (kind == "pod") {
        return selectionOf(cluster.findPod(ns, parts[2]));
    }
    if (kind == "poddisruptionbudget" || kind == "pdb") {
        return selectionOf(cluster.all<Budget>().idOf(ns, Symbol(parts[2])));
    }
    for (const WorkloadId id : cluster.all<Workload>().inNamespace(ns)) {
        if (cluster[id].meta.name == parts[2] && lowercase(cluster[id].kindName.str()) == kind) {
            return id;
        }
    }
    return {};
}

} // namespace

Scene::Scene(std::shared_ptr<const Outcome> shownOutcome, Side shownSide, const Scene* former)
    : outcome(std::move(shownOutcome)), side(shownSide),
      colours(outcome->before, outcome->after, former != nullptr ? &former->colours : nullptr),
      map(buildMapData(*outcome, cluster(), colours)), pending(pendingPods(cluster(), outcome->before)),
      budgets(budgetsByTightness(cluster())), workloads(tallyWorkloads(cluster(), colours)),
      stepsLeavingPending(stepsThatLeavePending(*outcome)),
      successions(side == Side::After ? Successions(*outcome) : Successions()) {}

bool Scene::knows(const Selection& selection) const {
    return selected<Pod>(selection).index < cluster().podCapacity() ||
           selected<Node>(selection).index < cluster().all<Node>().capacity() ||
           selected<Workload>(selection).index < cluster().all<Workload>().capacity() ||
           selected<Budget>(selection).index < cluster().all<Budget>().capacity();
}

std::vector<PodId> Scene::podsOf(const Selection& selection) const {
    if (!knows(selection)) {
        return {};
    }
    if (const BudgetId budget = selected<Budget>(selection); budget.valid()) {
        return cluster().podsMatching(cluster()[budget].meta.ns, cluster()[budget].selector);
    }
    const PodId pod = selected<Pod>(selection);
    const WorkloadId workload = pod.valid() ? colours.topOwnerOf(cluster()[pod]) : selected<Workload>(selection);
    return knows(workload) ? cluster().podsUnder(workload) : std::vector<PodId>();
}

Selection findObject(const Outcome& outcome, std::string_view key) {
    const std::vector<std::string> parts = split(key, '/');
    const Selection found = findIn(outcome.after, parts);
    return isEmpty(found) ? findIn(outcome.before, parts) : found;
}

std::string keyOf(const Cluster& cluster, const Selection& selection) {
    if (const PodId pod = selected<Pod>(selection); pod.valid()) {
        return "pod/" + cluster[pod].qualifiedName();
    }
    if (const NodeId node = selected<Node>(selection); node.valid()) {
        return "node/" + cluster[node].meta.name.str();
    }
    if (const BudgetId budget = selected<Budget>(selection); budget.valid()) {
        return "pdb/" + cluster[budget].meta.qualifiedName();
    }
    const WorkloadId workload = selected<Workload>(selection);
    return workload.valid() ? cluster[workload].key() : std::string();
}

Selection carryOver(const Selection& selection, const Outcome& from, const Outcome& to) {
    return &from == &to ? selection : findObject(to, keyOf(from.after, selection));
}

} // namespace whatif::ui
