#include "simulation/controllers/workload_controller.h"

#include "model/language.h"

#include <algorithm>
#include <utility>

namespace whatif {

void WorkloadController::enqueue(const Cluster& cluster, WorkloadId id) {
    if (id.valid() && handles(cluster[id].type) && !cluster[id].inferred) {
        m_queue.insert(id);
    }
}

void WorkloadController::start(Simulation& simulation) {
    for (const WorkloadId id : simulation.cluster().all<Workload>().ids()) {
        enqueue(simulation.cluster(), id);
    }
}

void WorkloadController::retryRefused(Simulation& simulation) {
    for (const auto& refused : simulation.refusedCreations()) {
        enqueue(simulation.cluster(), refused.first);
    }
}

void WorkloadController::podChanged(Simulation& simulation, PodId id, const Pod& before) {
    const Cluster& cluster = simulation.cluster();
    const Pod& pod = cluster[id];
    if (pod.owner.valid()) {
        workloadChanged(simulation, pod.owner);
    }
    if (before.owner.valid() && before.owner != pod.owner) {
        workloadChanged(simulation, before.owner);
    }
    if (pod.controller.empty() && pod.active() &&
        (before.gone || before.shape != pod.shape || !before.controller.empty())) {
        for (const WorkloadId adopter : cluster.all<Workload>().inNamespace(pod.ns())) {
            if (cluster[adopter].selector.matches(pod.labels())) {
                enqueue(cluster, adopter);
            }
        }
    }
    if (pod.gone || (pod.finished() && !before.finished())) {
        retryRefused(simulation); // it has given back its quota
    }
}

void WorkloadController::nodeChanged(Simulation& simulation, NodeId /*id*/, const Node* /*before*/) {
    retryRefused(simulation); // it may no longer turn pods away
}

void WorkloadController::workloadChanged(Simulation& simulation, WorkloadId id) {
    enqueue(simulation.cluster(), id);
    if (handles(WorkloadKind::Deployment)) {
        enqueue(simulation.cluster(), simulation.cluster().ownerOf(id));
    }
}

void WorkloadController::objectChanged(Simulation& simulation, std::string_view kind, const Meta& /*meta*/) {
    if (kind == ResourceQuota::kind || kind == LimitRange::kind || kind == PriorityClass::kind ||
        kind == RuntimeClass::kind || kind == Namespace::kind) {
        retryRefused(simulation);
    }
}

bool WorkloadController::work(Simulation& simulation) {
    const std::set<WorkloadId> queue = std::exchange(m_queue, {});
    for (const WorkloadId id : queue) {
        if (simulation.cluster().all<Workload>().contains(id) && !simulation.cluster()[id].meta.deleting) {
            sync(simulation, id, *simulation.cluster().all<Workload>().hold(id));
        }
    }
    return !queue.empty();
}

void WorkloadController::onTimer(Simulation& simulation, Timer timer) {
    enqueue(simulation.cluster(), {timer.subject});
}

void WorkloadController::claimPods(Simulation& simulation, WorkloadId id, const Workload& workload) {
    const Cluster& cluster = simulation.cluster();
    if (workload.selector.requirements.empty() || !workload.selector.matches(workload.podTemplate.shape->labels)) {
        return;
    }
    const auto setController = [&](PodId each, OwnerRef controller, std::string_view verb) {
        Pod pod = cluster[each];
        pod.controller = controller;
        simulation.updatePod(each, std::move(pod), EventType::Changed, say("{} by {}", verb, workload.key()));
    };
    const PodShape* matched = nullptr;
    for (const PodId each : std::vector(cluster.podsOf(id))) {
        const Pod& pod = cluster[each];
        if (pod.shape.get() == matched || workload.selector.matches(pod.labels())) {
            matched = pod.shape.get();
        } else if (pod.active()) {
            setController(each, {}, say("released"));
        }
    }
    if (cluster.barePodsIn(workload.meta.ns).empty()) {
        return;
    }
    for (const PodId each : cluster.podIndex().candidates(workload.meta.ns, workload.selector)) {
        const Pod& pod = cluster[each];
        const bool wellNamed =
            workload.type != WorkloadKind::StatefulSet || pod.name.starts_with(workload.meta.name.str() + "-");
        if (pod.controller.empty() && pod.active() && !pod.mirror && wellNamed &&
            workload.selector.matches(pod.labels())) {
            setController(each, workload.reference(), say("adopted"));
        }
    }
}

void WorkloadController::awaitAvailability(Simulation& simulation, WorkloadId id,
                                           const std::vector<PodId>& pods) const {
    const Cluster& cluster = simulation.cluster();
    const Seconds minReady = cluster[id].rollout.minReady;
    std::optional<Seconds> soonest;
    for (const PodId each : pods) {
        const Seconds left = cluster[each].readySince + minReady - simulation.now();
        if (cluster[each].healthy() && left > 0) {
            soonest = std::min(left, soonest.value_or(left));
        }
    }
    if (soonest) {
        simulation.clock().set(timerFor(id.index), *soonest, Pace::Brief);
    }
}

} // namespace whatif
