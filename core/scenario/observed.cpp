#include "scenario/observed.h"

#include "model/names.h"
#include "simulation/admission.h"
#include "simulation/workload_state.h"

#include <algorithm>
#include <map>

namespace whatif {
namespace {

Workload standInFor(Symbol ns, const OwnerRef& owner, const PodTemplate& example) {
    Labels shared = example.shape->labels;
    for (const char* ownToEachPod :
         {"statefulset.kubernetes.io/pod-name", "apps.kubernetes.io/pod-index", "controller-revision-hash"}) {
        shared.erase(Symbol(ownToEachPod));
    }
    return {.meta = {.name = owner.name, .ns = ns, .labels = shared, .observed = true},
            .type = workloadKindOf(owner),
            .kindName = owner.kind,
            .group = owner.group,
            .replicas = 0,
            .selector = Selector::equalTo(shared),
            .podTemplate = {.shape = example.shape, .json = example.json},
            .inferred = true};
}

// A ReplicaSet is named after its Deployment and its template's hash.
const Workload* deploymentBehind(const Cluster& cluster, const Pod& pod) {
    const std::string& set = pod.controller.name.str();
    const std::string suffix = "-" + pod.labels().valueOf(names::podTemplateHash).str();
    if (workloadKindOf(pod.controller) != WorkloadKind::ReplicaSet || !set.ends_with(suffix)) {
        return nullptr;
    }
    return cluster.all<Workload>().find(pod.ns(), Symbol(set.substr(0, set.size() - suffix.size())),
                                        Symbol("Deployment"));
}

void inferOwners(Cluster& cluster, const std::vector<Pod>& pods) {
    std::map<std::tuple<Symbol, Symbol, Symbol>, Workload> absent;
    for (const Pod& pod : pods) {
        if (pod.controller.empty() || pod.controller.kind == "Node" ||
            cluster.findWorkload(pod.ns(), pod.controller).valid()) {
            continue;
        }
        const auto [entry, isNew] = absent.try_emplace({pod.ns(), pod.controller.kind, pod.controller.name});
        Workload& owner = entry->second;
        if (isNew) {
            owner = standInFor(pod.ns(), pod.controller, {.shape = pod.shape, .json = pod.json});
            owner.meta.created = pod.created;
            if (const Workload* deployment = deploymentBehind(cluster, pod)) {
                owner.meta.controller = deployment->reference();
                owner.inferred = false; // its Deployment scales it like any other
            }
        }
        owner.meta.created = std::min(owner.meta.created, pod.created);
        owner.replicas += pod.active() || (owner.type == WorkloadKind::StatefulSet && !pod.finished()) ? 1 : 0;
    }
    for (auto& entry : absent) {
        cluster.put(std::move(entry.second));
    }
}

void inferDeployments(Cluster& cluster) {
    for (const WorkloadId id : std::vector(cluster.all<Workload>().ids())) {
        const Workload& set = cluster[id];
        const WorkloadId known = cluster.ownerOf(id);
        if (set.type == WorkloadKind::ReplicaSet && workloadKindOf(set.meta.controller) == WorkloadKind::Deployment &&
            (!known.valid() || cluster[known].inferred)) {
            Workload parent =
                known.valid() ? cluster[known] : standInFor(set.meta.ns, set.meta.controller, set.podTemplate);
            parent.replicas = set.replicas > 0 && set.sizedForReplicas ? *set.sizedForReplicas
                                                                       : std::max(parent.replicas, set.replicas);
            cluster.put(std::move(parent));
        }
    }
}

void inferClasses(Cluster& cluster, const PodSpec& spec) {
    if (!spec.priorityClassName.empty() && spec.priority &&
        cluster.all<PriorityClass>().find(spec.priorityClassName) == nullptr) {
        cluster.put(PriorityClass{.meta = {.name = spec.priorityClassName},
                                  .value = *spec.priority,
                                  .preempts = spec.preempts.value_or(true)});
    }
    if (!spec.runtimeClassName.empty() && cluster.all<RuntimeClass>().find(spec.runtimeClassName) == nullptr) {
        cluster.put(RuntimeClass{.meta = {.name = spec.runtimeClassName}, .overhead = spec.overhead});
    }
}

void inferClaims(Cluster& cluster, const Pod& pod) {
    for (const Volume& volume : pod.spec().volumes) {
        if (!volume.usesClaim() || cluster.all<Claim>().find(pod.ns(), volume.target) != nullptr) {
            continue;
        }
        const bool knownAbsent =
            pod.observedMessage &&
            pod.observedMessage->find(fmt::format("\"{}\" not found", volume.target)) != std::string::npos;
        const bool inUse = !pod.nodeName.empty() && pod.phase == Phase::Running;
        if (inUse || (!cluster.settings().claimsCollected && !knownAbsent)) {
            cluster.put(Claim{.meta = {.name = volume.target, .ns = pod.ns()}, .unseen = true});
        }
    }
}

PodId newestOf(const Cluster& cluster, const std::vector<PodId>& pods) {
    return pods.empty() ? PodId{} : *std::ranges::max_element(pods, {}, [&](PodId id) { return cluster[id].created; });
}

std::vector<Container> containersBeyond(const std::vector<Container>& written, std::vector<Container> running) {
    std::erase_if(running,
                  [&](const Container& each) { return std::ranges::count(written, each.name, &Container::name) > 0; });
    return running;
}

// Returns whether any container had resources on the pod and none in the template.
bool learnResources(std::vector<Container>& written, const std::vector<Container>& running) {
    bool learnt = false;
    for (Container& own : written) {
        const auto real = std::ranges::find(running, own.name, &Container::name);
        if (real != running.end() && own.requests.empty() && own.limits.empty() && !real->requests.empty()) {
            own.requests = real->requests;
            own.limits = real->limits;
            learnt = true;
        }
    }
    return learnt;
}

// A toleration can also be added to one pod by hand, so one is believed only with a pool that the pod was confined to,
// or for an extended resource that it requests, as the ExtendedResourceToleration plugin gives.
void learnPool(const PodSpec& admitted, const PodShape& running, Injection& injected) {
    for (const auto& [key, value] : running.spec.nodeSelector) {
        if (!admitted.nodeSelector.has(key)) {
            injected.nodeSelector.set(key, value);
        }
    }
    std::ranges::copy_if(running.spec.tolerations, std::back_inserter(injected.tolerations),
                         [&](const Toleration& each) {
                             return std::ranges::count(admitted.tolerations, each) == 0 &&
                                    (!injected.nodeSelector.empty() || running.requests.amountOf(each.key) > 0);
                         });
}

void learnFromPod(Cluster& cluster, WorkloadId id, const Pod& pod) {
    Workload workload = cluster[id];
    const ShapePtr written = workload.podTemplate.shape;
    PodSpec spec = written->spec;
    workload.injected = {containersBeyond(spec.containers, pod.spec().containers),
                         containersBeyond(spec.initContainers, pod.spec().initContainers)};
    // A DaemonSet picks its nodes by the template alone.
    if (workload.type != WorkloadKind::DaemonSet) {
        learnPool(admit(cluster, *written).value_or(written)->spec, *pod.shape, workload.injected);
    }
    // Without a LimitRange in the input, requests that only the pod has came from one that was not collected.
    if (cluster.all<LimitRange>().inNamespace(written->ns).empty()) {
        const bool regular = learnResources(spec.containers, pod.spec().containers);
        if (learnResources(spec.initContainers, pod.spec().initContainers) || regular) {
            workload.podTemplate.shape = makeShape(written->ns, written->labels, std::move(spec));
        }
    }
    if (const WorkloadId parent = cluster.ownerOf(id); parent.valid() && workload.injected != Injection{}) {
        Workload above = cluster[parent];
        above.injected = workload.injected;
        cluster.put(std::move(above));
    }
    cluster.put(std::move(workload));
}

// ControllerRevisions are not read, so without a status that names it, the newest pod's revision is the current one.
void learnRevision(Cluster& cluster, WorkloadId id, PodId newest) {
    Workload workload = cluster[id];
    if (workload.revision.empty()) {
        const bool allOutdated = workload.rollout.type == Rollout::Type::OnDelete && workload.observedPods > 0 &&
                                 workload.observedUpdated == 0;
        workload.revision = allOutdated ? Symbol("current") : cluster[newest].labels().valueOf(names::revisionHash);
    }
    if (workload.statefulSet.currentRevision.empty()) {
        workload.statefulSet.currentRevision = workload.revision;
    }
    cluster.put(std::move(workload));
}

// When no set's template reads as the Deployment's, yet one must be current, it is the newest that is in use.
void learnCurrentSet(Cluster& cluster, WorkloadId id) {
    const std::vector<WorkloadId> sets = cluster.childrenOf(id);
    if (sets.empty() || currentSetOf(cluster, id).valid()) {
        return;
    }
    Workload newest = cluster[*std::ranges::max_element(
        sets, {}, [&](WorkloadId set) { return std::pair(cluster[set].replicas > 0, cluster[set].meta.created); })];
    if (!newest.meta.json || cluster[id].observedUpdated > 0) {
        newest.podTemplate.digest = cluster[id].podTemplate.digest;
        cluster.put(std::move(newest));
    }
}

} // namespace

void addObservedPods(Cluster& cluster, std::vector<Pod> pods) {
    inferOwners(cluster, pods);
    inferDeployments(cluster);
    for (Pod& pod : pods) {
        inferClasses(cluster, pod.spec());
        inferClaims(cluster, pod);
        cluster.add(std::move(pod));
    }
}

void completeWorkloads(Cluster& cluster) {
    for (const WorkloadId id : std::vector(cluster.all<Workload>().ids())) {
        const WorkloadKind kind = cluster[id].type;
        if (cluster[id].inferred) {
            continue;
        }
        if (kind == WorkloadKind::Deployment) {
            learnCurrentSet(cluster, id);
        }
        const PodId newest = newestOf(cluster, activePodsOf(cluster, id));
        if (!newest.valid()) {
            continue;
        }
        const bool revised = kind == WorkloadKind::StatefulSet || kind == WorkloadKind::DaemonSet;
        if (revised) {
            learnRevision(cluster, id, newest);
        }
        if (!revised || cluster[newest].labels().valueOf(names::revisionHash) == cluster[id].revision) {
            learnFromPod(cluster, id, cluster[newest]);
        }
    }
}

} // namespace whatif
