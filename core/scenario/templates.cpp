#include "scenario/templates.h"

#include "addons/capacity/turnover.h"
#include "model/language.h"
#include "model/names.h"
#include "model/text.h"
#include "scheduler/scheduler.h"
#include "scheduler/summary.h"
#include "simulation/admission.h"
#include "simulation/workload_state.h"

#include <algorithm>

namespace whatif {
namespace {

std::int64_t nodesWanting(const Cluster& cluster, const Workload& daemonSet) {
    const DaemonPlacement placement(daemonSet.podTemplate);
    return std::ranges::count_if(cluster.nodes(), [&](NodeId id) { return placement.wants(cluster[id]); });
}

std::optional<Finding> shutOutFinding(const Workload& daemonSet, std::int64_t was, std::int64_t is) {
    if (is >= was) {
        return std::nullopt;
    }
    return Finding{
        "shut-out", Severity::Warning, daemonSet.key(),
        say("{} runs on {} before, and is meant for only {} after.", daemonSet.key(), counted(was, "node"), is)};
}

// It is an error unless no pod is wanted, or a node autoscaler may make room when one is.
Severity gravityOfMisfit(const Cluster& cluster, const Workload& workload) {
    const bool unwanted = isScalable(workload.type) ? workload.replicas == 0 : workload.cronJob.suspended;
    return unwanted || !runningNodeAutoscalers(cluster).empty() ? Severity::Warning : Severity::Error;
}

bool mayNameNode(const PodTemplate& podTemplate) {
    const PodShape& shape = *podTemplate.shape;
    return !podTemplate.nodeName.empty() || shape.spec.nodeSelector.has(names::hostname) ||
           !shape.spec.nodeAffinity.required.terms.empty() || shape.hasVolume(Volume::Source::Claim);
}

} // namespace

std::string whyTemplateWouldNotRun(Cluster cluster, WorkloadId workload) {
    const Workload owner = cluster[workload];
    if (!owner.podTemplate.shape) {
        return {};
    }
    if (const Symbol node = owner.podTemplate.nodeName; !node.empty()) {
        return cluster.findNode(node).valid() ? std::string()
                                              : say("It is bound to {}, which is not among the nodes.", node);
    }
    const auto admitted = admit(cluster, *owner.podTemplate.shape, &owner);
    if (!admitted) {
        return say("It would be refused: {}.", admitted.error());
    }
    for (const PodId id : cluster.podsUnder(workload)) {
        cluster.remove(id);
    }
    // The claims that come with a pod, or that were not collected, are not there to be judged.
    PodSpec spec = (*admitted)->spec;
    std::erase_if(spec.volumes, [&](const Volume& volume) {
        return volume.usesClaim() && cluster.all<Claim>().find(owner.meta.ns, volume.target) == nullptr;
    });
    const PodId probe = cluster.add(
        Pod{.name = owner.meta.name.str(), .shape = makeShape(owner.meta.ns, (*admitted)->labels, std::move(spec))});
    Scheduler scheduler(cluster);
    if (!scheduler.takes(cluster[probe])) {
        return {};
    }
    const Judgement judgement = scheduler.judge(probe);
    return judgement.standing == Judgement::Standing::Fits || judgement.preemption
               ? std::string()
               : summarize(cluster, cluster[probe], judgement);
}

std::optional<Finding> judgeNewTemplate(const Cluster& before, const Cluster& after, WorkloadId id) {
    const Workload& workload = after[id];
    const bool existed = before.all<Workload>().contains(id);
    if (workload.inferred || !workload.podTemplate.shape || (existed && !before[id].podTemplate.shape)) {
        return std::nullopt;
    }
    const std::vector<PodId> pods = after.podsUnder(id);
    if (workload.type == WorkloadKind::DaemonSet) {
        const std::int64_t was = existed ? nodesWanting(after, before[id]) : 0;
        if (auto lost = shutOutFinding(workload, was, nodesWanting(after, workload)); lost || pods.empty()) {
            return lost;
        }
    }
    // A CronJob, or a workload that is paused, scaled to zero or updated on deletion, tries its template only later.
    const bool tried = std::ranges::any_of(pods, [&](PodId pod) { return pod.index >= before.podCapacity(); });
    const std::string cause = tried ? std::string() : whyTemplateWouldNotRun(after, id);
    if (cause.empty()) {
        return std::nullopt;
    }
    const bool nothingNew = existed && !whyTemplateWouldNotRun(before, id).empty();
    return Finding{"template-does-not-fit", nothingNew ? Severity::Warning : gravityOfMisfit(after, workload),
                   workload.key(), say("{} makes no pod now, and its next would not run. {}", workload.key(), cause)};
}

std::optional<Finding> judgeTemplateOnNewNodes(const Cluster& before, const Cluster& after, WorkloadId id, bool alike) {
    const Workload& workload = after[id];
    if (workload.inferred || !workload.podTemplate.shape || after.topOwnerOf(id) != id) {
        return std::nullopt;
    }
    if (workload.type == WorkloadKind::DaemonSet) {
        return shutOutFinding(workload, healthOf(before, id).desired, healthOf(after, id).desired);
    }
    const bool idle = workload.type == WorkloadKind::CronJob || (isScalable(workload.type) && workload.replicas == 0);
    // Judging a template on every node is costly.
    const bool atRisk = idle && (!alike || mayNameNode(workload.podTemplate));
    const std::string cause = atRisk ? whyTemplateWouldNotRun(after, id) : std::string();
    if (cause.empty() || !whyTemplateWouldNotRun(before, id).empty()) {
        return std::nullopt;
    }
    return Finding{"template-does-not-fit", gravityOfMisfit(after, workload), workload.key(),
                   say("The next pod of {} would not run. {}", workload.key(), cause)};
}

} // namespace whatif
