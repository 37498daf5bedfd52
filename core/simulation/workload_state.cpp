#include "simulation/workload_state.h"

#include "model/names.h"
#include "model/text.h"

#include <algorithm>

namespace whatif {
namespace {

WorkloadHealth daemonHealth(const Cluster& cluster, WorkloadId id) {
    const Workload& daemons = cluster[id];
    enum class Need : std::uint8_t { None, Unmet, Met };
    std::vector<Need> needs(cluster.all<Node>().capacity());
    for (const PodId each : cluster.podsOf(id)) {
        const Pod& pod = cluster[each];
        if (const NodeId node = pod.node.valid() ? pod.node : cluster.findNode(daemonTarget(pod));
            pod.active() && node.valid()) {
            needs[node.index] = std::max(needs[node.index], pod.ready ? Need::Met : Need::Unmet);
        }
    }
    const auto placement = daemons.inferred ? std::nullopt : std::optional(DaemonPlacement(daemons.podTemplate));
    WorkloadHealth health;
    for (const NodeId node : cluster.nodes()) {
        const Need need = needs[node.index];
        if (!cluster[node].lost() && (need != Need::None || (placement && placement->wants(cluster[node])))) {
            ++health.desired;
            health.ready += need == Need::Met ? 1 : 0;
        }
    }
    return health;
}

bool isRollingOut(const Cluster& cluster, WorkloadId id) {
    const Workload& workload = cluster[id];
    if (workload.inferred || workload.rollout.paused || workload.rollout.type == Rollout::Type::OnDelete) {
        return false;
    }
    if (workload.type == WorkloadKind::Deployment) {
        const WorkloadId current = currentSetOf(cluster, id);
        return std::ranges::any_of(cluster.childrenOf(id),
                                   [&](WorkloadId set) { return set != current && cluster[set].replicas > 0; });
    }
    const bool stateful = workload.type == WorkloadKind::StatefulSet;
    const std::int64_t firstRolled = std::int64_t{workload.statefulSet.firstOrdinal} + workload.rollout.partition;
    return (stateful || workload.type == WorkloadKind::DaemonSet) &&
           std::ranges::any_of(cluster.podsOf(id), [&](PodId each) {
               const Pod& pod = cluster[each];
               return pod.active() && pod.labels().valueOf(names::revisionHash) != workload.revision &&
                      (!stateful || ordinalOf(pod) >= firstRolled);
           });
}

} // namespace

bool isAvailable(const Pod& pod, const Rollout& rollout, Seconds now) {
    return pod.healthy() && pod.readySince + rollout.minReady <= now;
}

std::vector<PodId> activePodsOf(const Cluster& cluster, WorkloadId workload) {
    std::vector<PodId> pods = cluster.podsOf(workload);
    std::erase_if(pods, [&](PodId id) { return !cluster[id].active(); });
    return pods;
}

WorkloadId currentSetOf(const Cluster& cluster, WorkloadId deployment) {
    WorkloadId current;
    for (const WorkloadId set : cluster.childrenOf(deployment)) {
        if (cluster[set].podTemplate.digest == cluster[deployment].podTemplate.digest &&
            (!current.valid() || cluster[set].meta.created < cluster[current].meta.created)) {
            current = set;
        }
    }
    return current;
}

DaemonPlacement::DaemonPlacement(const PodTemplate& podTemplate)
    : m_template(podTemplate), m_tolerations(podTemplate.shape->spec.tolerations) {
    const auto tolerate = [&](Symbol key, Effect effect) {
        std::erase_if(m_tolerations, [&](const Toleration& own) {
            return own.key == key && own.effect == effect && own.match == Toleration::Match::Exists;
        });
        m_tolerations.push_back({key, Toleration::Match::Exists, {}, effect});
    };
    for (const Symbol key : {names::notReady, names::unreachable}) {
        tolerate(key, Effect::NoExecute);
    }
    for (const Symbol key : {names::diskPressure, names::memoryPressure, names::pidPressure, names::unschedulable}) {
        tolerate(key, Effect::NoSchedule);
    }
    if (podTemplate.shape->spec.hostNetwork) {
        tolerate(names::networkUnavailable, Effect::NoSchedule);
    }
}

bool DaemonPlacement::allows(const Node& node, bool arriving) const {
    return (m_template.nodeName.empty() || m_template.nodeName == node.meta.name) &&
           m_template.shape->selectsNode(node.meta.name, node.meta.labels) &&
           std::ranges::none_of(node.taints, [&](const Taint& taint) {
               return (arriving ? taint.blocksScheduling() : taint.effect == Effect::NoExecute) &&
                      findToleration(m_tolerations, taint) == nullptr;
           });
}

PodTemplate DaemonPlacement::templateFor(const Node& node) const {
    PodSpec spec = m_template.shape->spec;
    spec.tolerations = m_tolerations;
    spec.nodeAffinity.required = {true, {{.fields = {{names::nameField, Operator::In, {node.meta.name}}}}}};
    PodTemplate pinned = m_template;
    pinned.shape = makeShape(m_template.shape->ns, m_template.shape->labels, std::move(spec));
    return pinned;
}

bool belongsToNode(const Pod& pod) {
    return pod.mirror || pod.controller.kind == "Node" || workloadKindOf(pod.controller) == WorkloadKind::DaemonSet;
}

Symbol daemonTarget(const Pod& pod) {
    if (!pod.nodeName.empty()) {
        return pod.nodeName;
    }
    for (const NodeSelectorTerm& term : pod.spec().nodeAffinity.required.terms) {
        for (const Requirement& field : term.fields) {
            if (field.op == Operator::In && field.values.size() == 1) {
                return field.values.front();
            }
        }
    }
    return {};
}

std::optional<std::int64_t> ordinalOf(const Pod& pod) {
    const std::string prefix = pod.controller.name.str() + "-";
    return pod.name.starts_with(prefix) ? parseInteger(std::string_view(pod.name).substr(prefix.size())) : std::nullopt;
}

std::int32_t podsWantedBy(const Workload& job) {
    const JobFields& fields = job.job;
    if (fields.complete || fields.gaveUp || fields.suspended) {
        return 0;
    }
    if (!fields.completions) {
        return fields.succeeded > 0 ? 0 : job.replicas;
    }
    return std::max(0, std::min(job.replicas, *fields.completions - fields.succeeded));
}

const PodAutoscaler* autoscalerOf(const Cluster& cluster, const Workload& workload) {
    for (const auto id : cluster.all<PodAutoscaler>().inNamespace(workload.meta.ns)) {
        if (cluster[id].target.kind == workload.kindName && cluster[id].target.name == workload.meta.name) {
            return &cluster[id];
        }
    }
    return nullptr;
}

WorkloadHealth healthOf(const Cluster& cluster, WorkloadId id) {
    if (!cluster.all<Workload>().contains(id)) {
        return {};
    }
    const Workload& workload = cluster[id];
    WorkloadHealth health;
    if (workload.type == WorkloadKind::DaemonSet) {
        health = daemonHealth(cluster, id);
    } else {
        health.ready = static_cast<std::int32_t>(
            std::ranges::count_if(cluster.podsUnder(id), [&](PodId pod) { return cluster[pod].healthy(); }));
        health.desired = workload.type == WorkloadKind::Job ? podsWantedBy(workload) : workload.replicas;
    }
    if (workload.type == WorkloadKind::CronJob) {
        health.desired = 0;
        for (const WorkloadId job : cluster.childrenOf(id)) {
            health.desired += podsWantedBy(cluster[job]);
        }
    }
    health.rollingOut = isRollingOut(cluster, id);
    return health;
}

} // namespace whatif
