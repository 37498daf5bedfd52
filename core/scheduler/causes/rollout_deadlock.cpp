#include "model/language.h"
#include "model/names.h"
#include "scheduler/causes/root_cause.h"
#include "scheduler/scheduler.h"

#include <algorithm>

namespace whatif {
namespace {

bool isOutdated(const Cluster& cluster, const Workload& top, const Pod& pod) {
    return top.type == WorkloadKind::Deployment ? cluster[pod.owner].podTemplate.digest != top.podTemplate.digest
                                                : pod.labels().valueOf(names::revisionHash) != top.revision;
}

// Empty while the strategy would still take an old pod away.
std::string limitOf(const Workload& top, std::int64_t ready) {
    const Rollout& rollout = top.rollout;
    if (top.type == WorkloadKind::DaemonSet) {
        return rollout.maxSurge.value > 0 ? say("maxSurge is {}", rollout.maxSurge.str()) : "";
    }
    const std::int32_t allowed = rollout.maxUnavailable.roundedDown(top.replicas);
    if (ready > top.replicas - allowed) {
        return {};
    }
    if (allowed > 0) {
        return say("maxUnavailable {} is used up", rollout.maxUnavailable.str());
    }
    return rollout.maxUnavailable.value > 0
               ? say("maxUnavailable {} of {} rounds down to 0", rollout.maxUnavailable.str(), top.replicas)
               : say("maxUnavailable is 0");
}

} // namespace

std::string rolloutDeadlockOf(const Cluster& cluster, const Pod& pod) {
    if (!pod.owner.valid()) {
        return {};
    }
    const WorkloadId topId = cluster.topOwnerOf(pod.owner);
    const Workload& top = cluster[topId];
    if ((top.type != WorkloadKind::Deployment && top.type != WorkloadKind::DaemonSet) || top.inferred ||
        top.rollout.type != Rollout::Type::RollingUpdate || isOutdated(cluster, top, pod)) {
        return {};
    }
    std::vector<PodId> old = cluster.podsUnder(topId);
    std::string limit = limitOf(top, std::ranges::count_if(old, [&](PodId id) { return cluster[id].healthy(); }));
    std::erase_if(old, [&](PodId id) { return !cluster[id].healthy() || !isOutdated(cluster, top, cluster[id]); });
    if (limit.empty() || old.empty()) {
        return {};
    }
    Cluster without = cluster;
    for (const PodId id : old) {
        without.remove(id);
    }
    return Scheduler(without).filterMessage(without.findPod(pod.ns(), pod.name)).empty() ? limit : std::string();
}

} // namespace whatif
