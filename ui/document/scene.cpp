#include "document/scene.h"

#include "model/text.h"

#include <algorithm>

namespace whatif::ui {
namespace {

std::vector<BudgetId> budgetsByTightness(const Cluster& cluster) {
    std::vector<std::tuple<bool, bool, std::int32_t, std::string_view, std::string_view, BudgetId>> keys;
    for (const BudgetId id : cluster.all<Budget>().ids()) {
        const Budget& budget = cluster[id];
        keys.emplace_back(budget.status.expectedPods == 0, budget.status.currentHealthy >= budget.status.desiredHealthy,
                          budget.status.disruptionsAllowed, budget.meta.ns.str(), budget.meta.name.str(), id);
    }
    std::ranges::sort(keys);
    std::vector<BudgetId> budgets(keys.size());
    std::ranges::transform(keys, budgets.begin(), [](const auto& key) { return std::get<BudgetId>(key); });
    return budgets;
}

std::vector<WorkloadTally> tallyWorkloads(const Scene& scene, const Scene* former, const std::vector<PodId>& changed) {
    const std::size_t known = scene.cluster().all<Workload>().capacity();
    std::vector<WorkloadTally> tallies(
        std::max(known, former != nullptr ? former->cluster().all<Workload>().capacity() : 0));
    const auto count = [&](const Scene& side, int sign) {
        const Cluster& cluster = side.cluster();
        for (const PodId id : changed) {
            const bool exists = id.index < cluster.podCapacity() && !cluster[id].gone;
            if (const WorkloadId top = exists ? side.colours.topOwnerOf(cluster[id]) : WorkloadId(); side.knows(top)) {
                WorkloadTally& tally = tallies[top.index];
                tally = {top, tally.pods + (cluster[id].active() ? sign : 0),
                         tally.ready + (cluster[id].healthy() ? sign : 0), tally.existing + sign};
            }
        }
    };
    if (former != nullptr) {
        for (const WorkloadTally& tally : former->workloads) {
            tallies[tally.workload.index] = tally;
        }
        count(*former, -1);
    }
    count(scene, 1);
    std::erase_if(tallies, [](const WorkloadTally& tally) { return tally.existing == 0; });
    std::ranges::sort(tallies, {}, [&](const WorkloadTally& tally) {
        const int colour = scene.colours.of(tally.workload);
        return std::tuple(colour < 0, std::abs(colour), tally.workload);
    });
    return tallies;
}

bool addsNodes(const Outcome& outcome) {
    return outcome.after.all<Node>().capacity() > outcome.before.all<Node>().capacity();
}

bool startAlike(const Outcome& outcome, const Scene* former) {
    return former != nullptr && outcome.settled && outcome.settled == former->outcome->settled;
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
      colours(startAlike(*outcome, former)
                  ? former->colours.forOtherSteps(outcome->before, outcome->after)
                  : WorkloadColours(outcome->before, outcome->after, former != nullptr ? &former->colours : nullptr)),
      stepsLeavingPending(stepsThatLeavePending(*outcome)),
      successions(side == Side::After ? Successions(*outcome) : Successions()) {
    const Scene* base = startAlike(*outcome, former) && colours.agreesWith(former->colours) ? former : nullptr;
    // Steps change the side before them only by the places that it keeps for their nodes.
    if (base != nullptr && side == Side::Before && base->side == side && !addsNodes(*outcome) &&
        !addsNodes(*base->outcome)) {
        std::tie(map, pending, budgets, workloads) = std::tie(base->map, base->pending, base->budgets, base->workloads);
        return;
    }
    budgets = budgetsByTightness(cluster());
    const std::vector<PodId> changed = changedPods(base != nullptr ? &base->cluster() : nullptr, cluster());
    map = buildMapData(*outcome, cluster(), colours, base != nullptr ? &base->map : nullptr, changed);
    std::ranges::transform(map.waiting, std::back_inserter(pending), &PodTile::pod);
    sortPending(pending, cluster(), outcome->before);
    workloads = tallyWorkloads(*this, base, changed);
}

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

void sortPending(std::vector<PodId>& pods, const Cluster& cluster, const Cluster& before) {
    std::ranges::sort(pods, {}, [&](PodId id) {
        return std::tuple(id.index < before.podCapacity(), cluster[id].ns(), std::string_view(cluster[id].name));
    });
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
