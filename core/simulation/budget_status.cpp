#include "simulation/budget_status.h"

#include "model/result.h"

#include <algorithm>
#include <limits>
#include <set>

namespace whatif {
namespace {

bool needsScale(const Budget& budget) {
    return budget.maxUnavailable || (budget.minAvailable && budget.minAvailable->percent);
}

// The sum of the replicas that the pods' controllers want.
Result<std::int32_t> scaleOf(const Cluster& cluster, const std::vector<PodId>& pods) {
    std::set<WorkloadId> counted;
    std::int64_t scale = 0;
    WorkloadId previous;
    for (const PodId id : pods) {
        const Pod& pod = cluster[id];
        if (pod.controller.empty() || (pod.owner.valid() && pod.owner == previous)) {
            continue;
        }
        previous = pod.owner;
        if (!cluster.all<Workload>().contains(pod.owner)) {
            return failureAsIs("found no controllers for pod \"{}\"", pod.name);
        }
        const WorkloadKind kind = cluster[pod.owner].type;
        if (kind == WorkloadKind::DaemonSet || kind == WorkloadKind::Job) {
            return failureAsIs("{} does not implement the scale subresource",
                               kind == WorkloadKind::Job ? "jobs.batch" : "daemonsets.apps");
        }
        const WorkloadId parent = cluster.ownerOf(pod.owner);
        const bool ofDeployment = parent.valid() && cluster[parent].type == WorkloadKind::Deployment;
        if (const WorkloadId scaled = ofDeployment ? parent : pod.owner; counted.insert(scaled).second) {
            scale += cluster[scaled].replicas;
        }
    }
    return static_cast<std::int32_t>(std::min<std::int64_t>(scale, std::numeric_limits<std::int32_t>::max()));
}

} // namespace

BudgetStatus computeBudgetStatus(const Cluster& cluster, const Budget& budget) {
    const std::vector<PodId> pods = cluster.podsMatching(budget.meta.ns, budget.selector);
    BudgetStatus status;
    if (needsScale(budget)) {
        auto scale = scaleOf(cluster, pods);
        if (!scale) {
            status = budget.status; // a failed sync leaves the other figures stale
            status.disruptionsAllowed = 0;
            status.syncFailed = true;
            return status;
        }
        // An owner that is not in the input may want more pods than it has, and the observed status knew how many.
        if (std::ranges::any_of(
                pods, [&](PodId id) { return cluster[id].owner.valid() && cluster[cluster[id].owner].inferred; })) {
            scale = std::max(*scale, budget.status.expectedPods);
        }
        status.expectedPods = *scale;
        status.desiredHealthy = budget.maxUnavailable ? std::max(0, *scale - budget.maxUnavailable->roundedUp(*scale))
                                                      : budget.minAvailable->roundedUp(*scale);
    } else if (budget.minAvailable) {
        status.expectedPods = static_cast<std::int32_t>(pods.size());
        status.desiredHealthy = budget.minAvailable->value;
    }
    status.currentHealthy =
        static_cast<std::int32_t>(std::ranges::count_if(pods, [&](PodId id) { return cluster[id].healthy(); }));
    status.disruptionsAllowed =
        status.expectedPods > 0 ? std::max(0, status.currentHealthy - status.desiredHealthy) : 0;
    return status;
}

std::string budgetSyncProblem(const Cluster& cluster, const Budget& budget) {
    const auto scale = scaleOf(cluster, cluster.podsMatching(budget.meta.ns, budget.selector));
    return needsScale(budget) && !scale ? scale.error() : std::string();
}

} // namespace whatif
