#include "timeline/ready_series.h"

#include "style/plain_text.h"

namespace whatif::ui {
namespace {

bool isHealthy(const PodPlace& place) {
    return PodTile::lookAt(place) == PodTile::Look::Ready;
}

// The one that blocks a drain and is short of pods; failing that, the one that ends or dips lowest.
WorkloadId worstWorkload(const Scene& scene) {
    struct Fate {
        int change = 0;
        int lowest = 0;
        bool refused = false;
    };
    const Outcome& outcome = *scene.outcome;
    std::map<WorkloadId, Fate> fates;
    for (std::size_t index = 0; index < outcome.events.size(); ++index) {
        const Event& event = outcome.events[index];
        if (const WorkloadId top =
                event.pod.valid() ? scene.colours.topOwnerOf(outcome.after[event.pod]) : WorkloadId();
            top.valid()) {
            Fate& fate = fates[top];
            fate.change += static_cast<int>(isHealthy(event.after)) - static_cast<int>(isHealthy(event.before));
            fate.lowest = std::min(fate.lowest, fate.change);
            fate.refused = fate.refused || event.type == EventType::EvictionRefused;
        }
    }
    const auto worst = std::ranges::min_element(fates, {}, [&](const auto& entry) {
        const bool isDaemon = outcome.after[entry.first].type == WorkloadKind::DaemonSet;
        const Fate& fate = entry.second;
        return std::tuple(isDaemon, !(fate.refused && fate.change < 0), std::min(fate.change, 0), fate.lowest);
    });
    return worst != fates.end() ? worst->first : WorkloadId();
}

// On either side, so that a workload that was deleted still finds the budget that it had.
BudgetId budgetOver(const Scene& scene, WorkloadId workload) {
    const Outcome& outcome = *scene.outcome;
    for (const Cluster* side : {&outcome.after, &outcome.before}) {
        const bool known = workload.index < side->all<Workload>().capacity();
        for (const PodId pod : known ? side->podsUnder(workload) : std::vector<PodId>()) {
            if (const std::vector<BudgetId> budgets = side->budgetsOf((*side)[pod]); !budgets.empty()) {
                return budgets.front();
            }
        }
    }
    return {};
}

// The pods that are charted.
struct Subject {
    const Scene& scene;
    WorkloadId workload;
    BudgetId budget;

    const Budget& budgetIn(const Cluster& cluster) const {
        return (budget.index < cluster.all<Budget>().capacity() ? cluster : scene.cluster())[budget];
    }
    bool has(const Cluster& cluster, PodId id) const {
        const Pod& pod = cluster[id];
        if (!budget.valid()) {
            return scene.colours.topOwnerOf(pod) == workload;
        }
        return pod.ns() == budgetIn(cluster).meta.ns && budgetIn(cluster).selector.matches(pod.labels());
    }
    int readyIn(const Cluster& cluster) const {
        const Symbol ns = budget.valid() ? budgetIn(cluster).meta.ns : scene.cluster()[workload].meta.ns;
        return static_cast<int>(std::ranges::count_if(
            cluster.podIndex().inNamespace(ns), [&](PodId id) { return cluster[id].healthy() && has(cluster, id); }));
    }
    int neededIn(const Cluster& cluster) const {
        return cluster.all<Budget>().contains(budget) ? cluster[budget].status.desiredHealthy : -1;
    }
};

} // namespace

ReadySeries::ReadySeries(const Story& story, const Selection& selection) {
    const Scene& scene = *story.scene;
    const Outcome& outcome = story.outcome();
    const PodId pod = selected<Pod>(selection);
    Subject subject{scene, pod.valid() ? scene.colours.topOwnerOf(outcome.after[pod]) : selected<Workload>(selection),
                    selected<Budget>(selection)};
    if (!subject.budget.valid()) {
        subject.workload = subject.workload.valid() ? outcome.after.topOwnerOf(subject.workload) : worstWorkload(scene);
        if (!subject.workload.valid()) {
            return;
        }
        subject.budget = budgetOver(scene, subject.workload);
    }
    const auto isOfOthers = [&](PodId id) { return scene.colours.topOwnerOf(outcome.after[id]) != subject.workload; };
    const bool ofBudget = subject.budget.valid() &&
                          (!subject.workload.valid() || std::ranges::any_of(scene.podsOf(subject.budget), isOfOthers));
    name = ofBudget ? Tr::tr("PDB %1").arg(shown(outcome.after[subject.budget].meta.qualifiedName()))
                    : shown(outcome.after[subject.workload].meta.qualifiedName());

    points.push_back({0, subject.readyIn(outcome.before), subject.neededIn(outcome.before)});
    for (const Stretch& stretch : stretchesOf(outcome)) {
        Point point = points.back();
        point.needed = subject.neededIn(*stretch.end);
        for (std::size_t index = stretch.firstEvent; index < stretch.endEvent; ++index) {
            const Event& event = outcome.events[index];
            if (isHealthy(event.before) != isHealthy(event.after) && subject.has(*stretch.end, event.pod)) {
                point.ready += isHealthy(event.after) ? 1 : -1;
            }
            point.moment = index + 1;
            if (point.ready != points.back().ready || point.needed != points.back().needed) {
                points.push_back(point);
            }
        }
        // A step can also change which pods count, and no event tells of that.
        points.push_back({stretch.endEvent, subject.readyIn(*stretch.end), point.needed});
    }
}

const ReadySeries::Point& ReadySeries::at(std::size_t moment) const {
    return *std::prev(std::ranges::upper_bound(points, moment, {}, &Point::moment));
}

} // namespace whatif::ui
