#include "analysis/fixes/goal.h"

#include "analysis/fixes/breach.h"
#include "analysis/maintenance.h"
#include "model/text.h"
#include "scheduler/scheduler.h"
#include "simulation/simulation.h"
#include "simulation/workload_state.h"

#include <algorithm>

namespace whatif::fixes {
namespace {

const Simulation& stateBefore(const Outcome& outcome, std::size_t step) {
    return step == 0 ? *outcome.settled : *outcome.steps[step - 1].checkpoint;
}

bool isOnLostNode(const Cluster& cluster, const Pod& pod) {
    return pod.occupies() && cluster[pod.node].kubeletDown;
}

std::vector<PodId> podsOf(const Cluster& cluster, const ObjectRef& subject) {
    if (const PodId pod = podOf(cluster, subject); pod.valid()) {
        return {pod};
    }
    const WorkloadId workload = workloadOf(cluster, subject);
    return workload.valid() ? cluster.podsUnder(workload) : std::vector<PodId>();
}

// The one to go by among the Pending pods: of the newest template, and then the one that was asked about.
PodId pendingAmong(const Cluster& cluster, std::vector<PodId> pods, const std::string& asked = {}) {
    std::erase_if(pods, [&](PodId id) { return !cluster[id].unscheduled(); });
    const auto chosen = std::ranges::max_element(pods, {}, [&](PodId id) {
        const WorkloadId owner = cluster[id].owner;
        const bool current = !owner.valid() ||
                             cluster[owner].podTemplate.digest == cluster[cluster.topOwnerOf(owner)].podTemplate.digest;
        return std::tuple(current, cluster[id].name == asked, id);
    });
    return chosen == pods.end() ? PodId{} : *chosen;
}

void setPending(Obstacle& obstacle, PodId pod) {
    obstacle.pending = pod;
    obstacle.workload = pod.valid() ? obstacle.cluster.topOwnerOf(obstacle.cluster[pod].owner) : obstacle.workload;
}

std::string refusalOf(const Simulation& state, WorkloadId workload) {
    for (const auto& [owner, reason] : state.refusedCreations()) {
        if (workload.valid() && state.cluster().topOwnerOf(owner) == workload) {
            return reason;
        }
    }
    return {};
}

// One for each set of budgets that refuses a pod, each pod or node that is stuck, and kubectl's own complaint.
std::vector<Obstacle> holdupsOf(const Outcome& outcome, std::size_t step, const Cluster& atFix) {
    const StepOutcome& failed = outcome.steps[step];
    const Cluster& cluster = failed.checkpoint->cluster();
    const Obstacle blank{outcome, cluster, atFix};
    std::vector<Obstacle> obstacles;
    std::set<std::pair<std::vector<BudgetId>, bool>> seen;
    for (std::size_t index = 0; failed.result != StepResult::Ok && index < outcome.events.size(); ++index) {
        const Event& event = outcome.events[index];
        if (event.step != static_cast<int>(step)) {
            continue;
        }
        if (event.type == EventType::EvictionRefused && cluster[event.pod].active()) {
            const std::vector<BudgetId> budgets = cluster.budgetsOf(cluster[event.pod]);
            if (!budgets.empty() && seen.emplace(budgets, cluster[event.pod].ready).second) {
                Obstacle& obstacle = obstacles.emplace_back(blank);
                const Budget& budget = cluster[budgets.front()];
                obstacle.guarded = event.pod;
                obstacle.workload = cluster.topOwnerOf(cluster[event.pod].owner);
                setPending(obstacle, budgets.size() == 1
                                         ? pendingAmong(cluster, cluster.podsMatching(budget.meta.ns, budget.selector))
                                         : PodId{});
                obstacle.refusal = refusalOf(*failed.checkpoint, obstacle.workload);
            }
        } else if (event.type == EventType::Blocked && event.node.valid()) {
            const std::vector<PodId>& pods = cluster.podsOn(event.node);
            if (const auto stuck = std::ranges::find_if(pods, [&](PodId id) { return cluster[id].terminating(); });
                stuck != pods.end()) {
                obstacles.emplace_back(blank).stuck = *stuck;
            }
        }
    }
    if (failed.result != StepResult::Ok && failed.step.verb == "drain") {
        Obstacle& first = obstacles.empty() ? obstacles.emplace_back(blank) : obstacles.front();
        first.complaint = failed.message;
        const auto ofStep =
            std::span(failed.checkpoint->record().holdups).subspan(stateBefore(outcome, step).record().holdups.size());
        first.timedOut = std::ranges::count(ofStep, Holdup::Kind::TimedOut, &Holdup::kind) > 0;
    }
    return obstacles;
}

bool isHeldBy(const Obstacle& obstacle, const std::string& budget) {
    return obstacle.guarded.valid() &&
           std::ranges::any_of(obstacle.cluster.budgetsOf(obstacle.cluster[obstacle.guarded]),
                               [&](BudgetId id) { return keyOf(obstacle.cluster[id]) == budget; });
}

PodId podOnBadNode(const Goal& goal, const Cluster& cluster) {
    const PodId id = goal.badNode.empty() ? PodId() : cluster.findPod(goal.subject.ns, goal.pod);
    return id.valid() && cluster[id].active() && cluster[id].nodeName == goal.badNode ? id : PodId();
}

template <class Test>
std::optional<std::size_t> firstStepHeldUp(const Outcome& outcome, const Test& test) {
    for (std::size_t step = 0; step < outcome.steps.size(); ++step) {
        if (std::ranges::any_of(holdupsOf(outcome, step, outcome.after), test)) {
            return step;
        }
    }
    return std::nullopt;
}

} // namespace

std::size_t shifted(std::size_t step, const Fix& fix) {
    return step < fix.position ? step : step + fix.steps.size() - fix.replaced;
}

std::optional<Goal> Goal::of(const Outcome& outcome, const std::string& object) {
    const std::vector<std::string> parts = split(object, '/');
    if (parts.size() == 2 && parts[0] == "Step") {
        const std::int64_t number = parseInteger(parts[1]).value_or(0);
        return number > 0 && number <= std::ssize(outcome.steps)
                   ? std::optional(Goal{.step = static_cast<std::size_t>(number) - 1})
                   : std::nullopt;
    }
    if (parts.size() != 3) {
        return std::nullopt;
    }
    if (parts[0] == Budget::kind) {
        const auto step = firstStepHeldUp(outcome, [&](const Obstacle& each) { return isHeldBy(each, object); });
        return step || isBroken(outcome, object) ? std::optional(Goal{.step = step, .budget = object}) : std::nullopt;
    }
    const ObjectRef ref{parts[0], Symbol(parts[1]), parts[2]};
    if (const PodId pod = podOf(outcome.after, ref); pod.valid()) {
        return of(outcome.after, pod);
    }
    const WorkloadId workload = workloadOf(outcome.after, ref);
    return workload.valid() ? std::optional(Goal{.subject = refOf(outcome.after[outcome.after.topOwnerOf(workload)])})
                            : std::nullopt;
}

Goal Goal::of(const Cluster& cluster, PodId pod) {
    const Pod& asked = cluster[pod];
    return {.subject = asked.owner.valid() ? refOf(cluster[cluster.topOwnerOf(asked.owner)]) : refOf(asked),
            .pod = asked.name};
}

Goal Goal::after(const Fix& fix) const {
    Goal moved = *this;
    if (step) {
        moved.step = shifted(*step, fix);
    }
    return moved;
}

bool Goal::isMetBy(const Outcome& outcome) const {
    if (step) {
        const auto held = [&](const Obstacle& each) { return isHeldBy(each, budget); };
        return budget.empty() ? outcome.steps[*step].result == StepResult::Ok
                              : std::ranges::none_of(holdupsOf(outcome, *step, outcome.after), held);
    }
    if (isBreach()) {
        return !isBroken(outcome, budget);
    }
    const Cluster& cluster = outcome.after;
    if (podOnBadNode(*this, cluster).valid()) {
        return false;
    }
    const std::vector<PodId> pods = podsOf(cluster, subject);
    const WorkloadId workload = workloadOf(cluster, subject);
    if (!workload.valid()) {
        return !pods.empty() && cluster[pods.front()].occupies();
    }
    // A pod that has a node and does not start is not a matter of scheduling.
    const auto broken = std::ranges::count_if(pods, [&](PodId id) {
        const Pod& each = cluster[id];
        return each.active() && each.observed && !each.ready && each.occupies() && !isOnLostNode(cluster, each);
    });
    const WorkloadHealth health = healthOf(cluster, workload);
    return !health.rollingOut && health.shortfall() <= broken && !pendingAmong(cluster, pods).valid();
}

std::vector<Obstacle> Goal::obstaclesIn(const Outcome& outcome, std::size_t position) const {
    const Cluster& atFix = position == outcome.steps.size() ? outcome.after : stateBefore(outcome, position).cluster();
    std::vector<Obstacle> obstacles;
    if (step) {
        std::ranges::copy_if(holdupsOf(outcome, *step, atFix), std::back_inserter(obstacles),
                             [&](const Obstacle& each) { return budget.empty() || isHeldBy(each, budget); });
    } else if (isBreach()) {
        if (auto obstacle = breachFrom(outcome, budget, position, atFix)) {
            // A replica that has nowhere to go is none to spare, so finding it a place may be the rest of the fix.
            const Budget& broken = atFix[obstacle->breach->budget];
            setPending(*obstacle, pendingAmong(atFix, atFix.podsMatching(broken.meta.ns, broken.selector)));
            obstacles.push_back(std::move(*obstacle));
        }
    } else {
        const Cluster& cluster = outcome.after;
        const std::vector<PodId> pods = podsOf(cluster, subject);
        Obstacle& obstacle = obstacles.emplace_back(Obstacle{outcome, cluster, atFix, workloadOf(cluster, subject)});
        setPending(obstacle, pendingAmong(cluster, pods, pod));
        obstacle.refusal = refusalOf(stateBefore(outcome, outcome.steps.size()), obstacle.workload);
        const auto stuck = std::ranges::find_if(
            pods, [&](PodId id) { return cluster[id].terminating() || isOnLostNode(cluster, cluster[id]); });
        obstacle.unstarted = podOnBadNode(*this, cluster);
        obstacle.stuck = stuck == pods.end() ? PodId{} : *stuck;
    }
    if (!obstacles.empty() && obstacles.front().pending.valid()) {
        obstacles.front().judgement = Scheduler(obstacles.front().cluster).judge(obstacles.front().pending);
    }
    return obstacles;
}

std::size_t Goal::position(const Outcome& outcome) const {
    if (isBreach()) {
        return onsetOfBreach(outcome, budget);
    }
    const auto waitsForSubject = [&](const Obstacle& each) {
        return each.pending.valid() && each.cluster.workloadKeyOf(each.cluster[each.pending]) == subject.key();
    };
    return step ? *step : firstStepHeldUp(outcome, waitsForSubject).value_or(outcome.steps.size());
}

std::size_t Goal::onset(const Outcome& outcome) const {
    const PodId pending = pendingAmong(outcome.after, podsOf(outcome.after, subject), pod);
    std::size_t first = 0;
    while (first < outcome.steps.size() &&
           (!pending.valid() || pending.index >= outcome.steps[first].checkpoint->cluster().podCapacity())) {
        ++first;
    }
    const bool waitedBefore = pending.index < outcome.before.podCapacity();
    return step || isBreach() || waitedBefore ? position(outcome) : std::min(first, position(outcome));
}

} // namespace whatif::fixes
