#include "simulation/eviction.h"

#include "model/language.h"
#include "model/text.h"
#include "scheduler/scheduler.h"
#include "scheduler/summary.h"
#include "simulation/budget_status.h"
#include "simulation/webhooks.h"

#include <algorithm>

namespace whatif {
namespace {

std::string describeUnhealthy(Simulation& simulation, PodId id) {
    const Pod& pod = simulation.cluster()[id];
    if (pod.unscheduled() && !simulation.scheduler().canAffordJudging()) {
        return say("{} is {}", pod.name, pod.status());
    }
    if (pod.unscheduled()) {
        return say("{} is Pending ({})", pod.name,
                   causeOf(simulation.cluster(), pod, simulation.scheduler().judge(id)).brief);
    }
    return say("{} is not Ready{}", pod.name, pod.trouble.empty() ? "" : say(" ({})", pod.trouble));
}

} // namespace

std::string describeRule(const Budget& budget) {
    if (budget.maxUnavailable) {
        return "maxUnavailable " + budget.maxUnavailable->str();
    }
    return budget.minAvailable ? "minAvailable " + budget.minAvailable->str()
                               : say("neither minAvailable nor maxUnavailable");
}

EvictionAnswer judgeEviction(const Cluster& cluster, const Pod& pod) {
    if (!pod.active() || pod.phase == Phase::Pending) {
        return {};
    }
    const std::vector<BudgetId> budgets = cluster.budgetsOf(pod);
    if (budgets.empty()) {
        return {};
    }
    if (budgets.size() > 1) {
        return {
            .status = EvictionAnswer::Status::Error,
            .message = fmt::format(
                "This pod has more than one PodDisruptionBudget, which the eviction subresource does not support. ({})",
                joinEach(budgets, ", ", [&](BudgetId id) { return cluster[id].meta.name.str(); }))};
    }
    const Budget& budget = cluster[budgets.front()];
    const BudgetStatus& status = budget.status;
    const bool met = status.currentHealthy >= status.desiredHealthy && status.desiredHealthy > 0;
    if (!pod.ready && (budget.alwaysAllowUnhealthy || met)) {
        return {};
    }
    if (status.disruptionsAllowed > 0) {
        return {.budget = budgets.front()};
    }
    const bool namesFailedSync = status.syncFailed && cluster.settings().minorVersion >= 35;
    return {
        EvictionAnswer::Status::TooManyRequests, budgets.front(),
        namesFailedSync
            ? fmt::format("The disruption budget {} does not allow evicting pods currently because it failed sync: {}",
                          budget.meta.name, budgetSyncProblem(cluster, budget))
            : fmt::format("The disruption budget {} needs {} healthy pods and has {} currently", budget.meta.name,
                          status.desiredHealthy, status.currentHealthy)};
}

EvictionAnswer evict(Simulation& simulation, PodId id, std::optional<Seconds> grace, std::string_view reason) {
    const Cluster& cluster = simulation.cluster();
    simulation.record().consultedBudgets = true;
    noteEvictionWebhooks(simulation, *cluster[id].shape);
    EvictionAnswer answer = judgeEviction(cluster, cluster[id]);
    if (answer.status != EvictionAnswer::Status::Granted) {
        return answer;
    }
    std::string detail(reason);
    if (answer.budget.valid()) {
        BudgetStatus status = cluster[answer.budget].status;
        --status.disruptionsAllowed;
        status.currentHealthy -= cluster[id].ready ? 1 : 0;
        simulation.setBudgetStatus(answer.budget, status);
        detail += say("{}PDB {} now allows {}", reason.empty() ? "" : say("; "), cluster[answer.budget].meta.name,
                      status.disruptionsAllowed);
    }
    simulation.deletePod(id, Mechanism::EvictionApi, std::move(detail), grace);
    return answer;
}

PodId podAwaitedBy(const Cluster& cluster, const Budget& budget) {
    if (const BudgetStatus status = computeBudgetStatus(cluster, budget);
        status.syncFailed || status.expectedPods == 0) {
        return {};
    }
    const std::vector<PodId> pods = cluster.podsMatching(budget.meta.ns, budget.selector);
    const auto unhealthy =
        std::ranges::find_if(pods, [&](PodId pod) { return cluster[pod].active() && !cluster[pod].ready; });
    return unhealthy == pods.end() ? PodId{} : *unhealthy;
}

std::string explainRefusal(Simulation& simulation, BudgetId id) {
    const Cluster& cluster = simulation.cluster();
    const Budget& budget = cluster[id];
    // The stored count lags behind evictions that were granted a moment ago.
    const BudgetStatus status = computeBudgetStatus(cluster, budget);
    const std::string name = "PDB " + budget.meta.qualifiedName();
    if (status.syncFailed) {
        return say("{} allows no eviction, because {} needs a replica count and {}", name, describeRule(budget),
                   budgetSyncProblem(cluster, budget));
    }
    if (status.expectedPods == 0) {
        return say("{} allows no eviction, because with {} it expects no pods", name, describeRule(budget));
    }
    std::string counts =
        say("{} needs {} and has {}", name, counted(status.desiredHealthy, "healthy pod"), status.currentHealthy);
    if (const PodId unhealthy = podAwaitedBy(cluster, budget); unhealthy.valid()) {
        return say("{}, while {}", counts, describeUnhealthy(simulation, unhealthy));
    }
    if (status.desiredHealthy >= status.expectedPods) {
        return say("{}: {} of {} leaves none to spare", counts, describeRule(budget), status.expectedPods);
    }
    return counts;
}

} // namespace whatif
