#include "scenario/object_store.h"

#include "addons/hpa/replica_scaler.h"
#include "model/language.h"
#include "model/text.h"
#include "scenario/object_json.h"
#include "scenario/three_way.h"
#include "simulation/creation.h"
#include "simulation/quota.h"
#include "simulation/workload_state.h"

#include <algorithm>

namespace whatif {
namespace {

// Stores a decoded object, keeping what its namesake's controllers had written.
class Writer {
public:
    Writer(Simulation& simulation, bool writesStatus)
        : m_simulation(simulation), m_cluster(simulation.cluster()), m_writesStatus(writesStatus) {}

    template <class T>
    Result<void> operator()(T& object) const {
        if constexpr (requires { object.meta; }) {
            keepState(object);
            m_simulation.put(std::move(object));
        } else {
            m_simulation.setSettings(withConfiguration(m_cluster.settings(), std::move(object)), T::kind);
        }
        return {};
    }

    Result<void> operator()(Pod& pod) const {
        if (const PodId old = m_cluster.findPod(pod.ns(), pod.name); old.valid()) {
            m_simulation.deletePod(old, Mechanism::Deletion, say("to be created anew"), 0);
            if (!m_cluster[old].gone) {
                return failureAsIs("pods \"{}\" already exists", pod.name);
            }
        }
        return createPod(m_simulation, std::move(pod)).map([](PodId) {});
    }

    Result<void> operator()(Claim& claim) const {
        const Claim* old = m_cluster.all<Claim>().find(claim.meta.ns, claim.meta.name);
        if (old == nullptr || !old->meta.json) {
            return createClaim(m_simulation, std::move(claim));
        }
        Claim updated = *old;
        updated.meta = claim.meta;
        updated.spec.size = claim.spec.size;
        if (!old->spec.storageClass && claim.spec.storageClass) {
            updated.spec.storageClass = claim.spec.storageClass;
            updated.meta.observed = false; // no provisioner has been asked yet, so none is seen to be stuck
        }
        m_simulation.put(std::move(updated));
        return {};
    }

private:
    template <class T>
    void keepState(T& /*object*/) const {}

    void keepState(Budget& budget) const {
        const Budget* old = m_cluster.all<Budget>().find(budget.meta.ns, budget.meta.name);
        budget.status = old != nullptr ? old->status : BudgetStatus{};
        budget.hasStatus = false;
    }

    void keepState(PersistentVolume& volume) const {
        const PersistentVolume* old = m_cluster.all<PersistentVolume>().find(volume.meta.name);
        if (old != nullptr && volume.claimName.empty() &&
            m_cluster.all<Claim>().find(old->claimNamespace, old->claimName) != nullptr) {
            volume.claimNamespace = old->claimNamespace;
            volume.claimName = old->claimName;
            volume.available = old->available;
        }
    }

    void keepState(Node& node) const {
        const Node* old = m_cluster.all<Node>().find(node.meta.name);
        node.meta.created = old != nullptr && old->meta.created != 0 ? old->meta.created : node.meta.created;
        if (old != nullptr && !m_writesStatus) {
            node.capacity = old->capacity;
            node.allocatable = old->allocatable;
            node.conditions = old->conditions;
            node.otherConditions = old->otherConditions;
            node.images = old->images;
            node.kubeletDown = old->kubeletDown;
        }
    }

    void keepState(Workload& workload) const {
        const Workload* old = m_cluster.all<Workload>().find(workload.meta.ns, workload.meta.name, workload.kindName);
        const auto newRevision = [&] {
            Symbol revision;
            do {
                revision = Symbol(randomSuffix(m_simulation.chance(), 10));
            } while (std::ranges::count(workload.pastRevisions, revision, &std::pair<Symbol, PodTemplate>::first) > 0);
            return revision;
        };
        if (old == nullptr) {
            workload.meta.created = m_simulation.now();
            workload.revision = workload.statefulSet.currentRevision = newRevision();
            return;
        }
        workload.meta.created = old->meta.created;
        workload.replicas = workload.replicasGiven ? workload.replicas : old->replicas;
        workload.job.succeeded = old->job.succeeded;
        workload.job.failed = old->job.failed;
        workload.job.started = old->job.started;
        workload.job.complete = old->job.complete;
        workload.job.gaveUp = old->job.gaveUp;
        workload.statefulSet.currentRevision = old->statefulSet.currentRevision;
        workload.sizedForReplicas = old->sizedForReplicas;
        workload.sizedForMaximum = old->sizedForMaximum;
        workload.injected = old->injected;
        workload.lastApplied |= old->lastApplied;
        workload.revision = old->revision;
        workload.pastRevisions = old->pastRevisions;
        if (workload.podTemplate.digest == old->podTemplate.digest) {
            workload.podTemplate = old->podTemplate;
        } else {
            workload.pastRevisions.emplace_back(old->revision, old->podTemplate);
            const auto earlier = std::ranges::find_if(workload.pastRevisions, [&](const auto& past) {
                return past.second.digest == workload.podTemplate.digest;
            });
            workload.revision = earlier != workload.pastRevisions.end() ? earlier->first : newRevision();
        }
        if (workload.replicas != old->replicas || workload.revision != old->revision) {
            noteOtherWriters(m_simulation, workload);
        }
    }

    Simulation& m_simulation;
    const Cluster& m_cluster;
    bool m_writesStatus;
};

// The live pod has been through admission and its JSON may not have, so only what can change is carried over.
void updatePod(Simulation& simulation, PodId id, const Pod& edited) {
    Pod pod = simulation.cluster()[id];
    PodSpec spec = pod.spec();
    if (!spec.schedulingGates.empty()) {
        spec.nodeSelector = edited.spec().nodeSelector;
        spec.nodeAffinity = edited.spec().nodeAffinity;
    }
    spec.schedulingGates = edited.spec().schedulingGates;
    for (const Toleration& toleration : edited.spec().tolerations) {
        const auto same = std::ranges::find_if(spec.tolerations, [&](Toleration own) {
            own.seconds = toleration.seconds;
            return own == toleration;
        });
        (same != spec.tolerations.end() ? *same : spec.tolerations.emplace_back()) = toleration;
    }
    for (std::size_t index = 0; index < std::min(spec.containers.size(), edited.spec().containers.size()); ++index) {
        spec.containers[index].image = edited.spec().containers[index].image;
    }
    pod.shape = makeShape(pod.ns(), edited.labels(), std::move(spec));
    pod.json = edited.json;
    pod.deletionCost = edited.deletionCost;
    pod.heldByFinalizer = edited.heldByFinalizer;
    const bool released = pod.terminating() && *pod.deleteBy <= simulation.now() && !pod.heldByFinalizer &&
                          simulation.cluster()[id].heldByFinalizer;
    simulation.updatePod(id, std::move(pod), EventType::Changed, say("edited"));
    if (released) {
        simulation.erasePod(id);
    }
}

Result<void> recreatePod(Simulation& simulation, PodId id, std::string_view json) {
    if (!id.valid() || !simulation.cluster()[id].controller.empty()) {
        return failure("--recreate is for a pod without a controller; patch the workload instead");
    }
    return decodeObject(json).and_then([&](Object decoded) {
        const Pod& old = simulation.cluster()[id];
        Pod& pod = std::get<Pod>(decoded);
        PodSpec spec = pod.spec();
        // What the scheduler and admission gave the old pod is theirs to give again.
        pod.nodeName = old.observed && pod.nodeName == old.nodeName ? Symbol() : pod.nodeName;
        spec.priority.reset();
        spec.preempts.reset();
        spec.overhead = {};
        pod.shape = makeShape(pod.ns(), pod.labels(), std::move(spec));
        return replaceObject(simulation, std::move(decoded));
    });
}

Result<void> storeUpdate(Simulation& simulation, const ObjectRef& ref, std::string_view stored, std::string_view edited,
                         bool status) {
    return decodeUpdate(stored, edited).and_then([&](Object object) -> Result<void> {
        if (const Pod* pod = std::get_if<Pod>(&object)) {
            updatePod(simulation, podOf(simulation.cluster(), ref), *pod);
            return {};
        }
        if (auto* workload = std::get_if<Workload>(&object)) {
            workload->replicasGiven = true; // an edit that removes them sets the default
        }
        simulation.log({.detail = say("{} is edited", ref.key())});
        return std::visit(Writer(simulation, status), object);
    });
}

// Without the last-applied annotation there is no telling whether kubectl would keep a field that the manifest omits.
void noteKeptFields(Simulation& simulation, const Object& manifest) {
    const Workload* written = std::get_if<Workload>(&manifest);
    const Workload* merged =
        written == nullptr ? nullptr : &simulation.cluster()[workloadOf(simulation.cluster(), refOf(manifest))];
    if (merged == nullptr || !merged->lastApplied || merged->podTemplate.digest == written->podTemplate.digest) {
        return;
    }
    const PodShape& kept = *merged->podTemplate.shape;
    const PodShape& given = *written->podTemplate.shape;
    const auto rules = [](const PodShape& shape) {
        const PodSpec& spec = shape.spec;
        return std::tie(shape.labels, shape.requests, shape.hostPorts, spec.nodeSelector, spec.nodeAffinity,
                        spec.podAffinity, spec.podAntiAffinity, spec.spread, spec.tolerations, spec.volumes,
                        spec.priorityClassName, spec.runtimeClassName, spec.schedulerName);
    };
    if (rules(kept) != rules(given)) {
        simulation.noteUnknown(
            say("The manifest of {} omits placement fields that it has now. They are kept here, but kubectl "
                "removes those that an earlier apply set. To see that, give the earlier manifests to --old.",
                merged->key()));
    }
}

void noteInjectedContainers(Simulation& simulation, const ObjectRef& ref) {
    const WorkloadId id = workloadOf(simulation.cluster(), ref);
    const Injection injected = id.valid() ? simulation.cluster()[id].injected : Injection();
    std::vector<std::string> names;
    for (const auto* containers : {&injected.containers, &injected.initContainers}) {
        std::ranges::transform(*containers, std::back_inserter(names),
                               [](const Container& container) { return container.name.str(); });
    }
    if (!names.empty()) {
        simulation.note({"injected-container", Severity::Info, ref.key(),
                         say("The running pods of {} also have {}, which the manifest lacks. New pods are "
                             "assumed to get the same.",
                             ref.key(), listSome(names))});
    }
}

Result<void> mergeManifest(Simulation& simulation, const std::string& stored, const Object& manifest,
                           const Object* previous) {
    const ObjectRef ref = refOf(manifest);
    std::string kept = stored;
    if (previous != nullptr) {
        const WorkloadId workload = workloadOf(simulation.cluster(), ref);
        const bool autoscaled =
            workload.valid() && autoscalerOf(simulation.cluster(), simulation.cluster()[workload]) != nullptr;
        kept = withoutDroppedFields(stored, jsonOf(*previous), jsonOf(manifest), autoscaled);
    }
    return applyManifest(kept, jsonOf(manifest))
        .and_then([&](const std::string& merged) { return storeUpdate(simulation, ref, stored, merged, false); })
        .map([&] {
            noteInjectedContainers(simulation, ref);
            if (previous == nullptr) {
                noteKeptFields(simulation, manifest);
            }
        });
}

Result<void> checkCreation(const Cluster& cluster, const Object& manifest) {
    const ObjectRef ref = refOf(manifest);
    const auto* priority = std::get_if<PriorityClass>(&manifest);
    for (const auto id : cluster.all<PriorityClass>().ids()) {
        if (priority != nullptr && priority->globalDefault && cluster[id].globalDefault) {
            return failureAsIs("PriorityClass {} is already marked as default. Only one default can exist",
                               cluster[id].meta.name);
        }
    }
    const auto kind = findKind(ref.kind);
    if (!kind || ref.ns.empty() || ref.kind == Pod::kind || ref.kind == Claim::kind ||
        cluster.all<ResourceQuota>().inNamespace(ref.ns).empty()) {
        return {};
    }
    return checkCountQuota(cluster, ref.ns, kind->plural,
                           std::ssize(listObjects(cluster, ref.kind, ref.ns, Selector::everything())));
}

} // namespace

Result<void> replaceObject(Simulation& simulation, Object object) {
    const Cluster& cluster = simulation.cluster();
    if (const Symbol ns = refOf(object).ns; !ns.empty() && cluster.all<Namespace>().find(ns) == nullptr) {
        simulation.put(Namespace{.meta = {.name = ns, .labels = cluster.namespaceLabels(ns)}});
    }
    return std::visit(Writer(simulation, true), object);
}

Result<void> applyObject(Simulation& simulation, Object manifest, const Object* previous) {
    const Cluster& cluster = simulation.cluster();
    const ObjectRef ref = refOf(manifest);
    if (const auto stored = currentJson(cluster, ref)) {
        return mergeManifest(simulation, *stored, manifest, previous);
    }
    // An input that holds the system's own namespaces came from listing them all.
    const Namespace* system = cluster.all<Namespace>().find(Symbol("kube-public"));
    if (!ref.ns.empty() && system != nullptr && system->meta.observed &&
        cluster.all<Namespace>().find(ref.ns) == nullptr) {
        return failureAsIs("namespaces \"{}\" not found", ref.ns);
    }
    if (auto allowed = checkCreation(cluster, manifest); !allowed) {
        return allowed;
    }
    simulation.log({.type = EventType::Created, .detail = ref.key()});
    return replaceObject(simulation, std::move(manifest));
}

Result<void> patchObject(Simulation& simulation, const ObjectRef& ref, std::string_view patch,
                         const PatchOptions& options) {
    return currentJson(simulation.cluster(), ref).and_then([&](const std::string& stored) {
        return applyPatch(stored, patch, options.type).and_then([&](const std::string& patched) {
            const std::vector<std::string> known = unknownFieldsOf(stored);
            for (const std::string& field : unknownFieldsOf(patched)) {
                if (std::ranges::count(known, field) == 0) {
                    simulation.note(
                        {"unknown-field", Severity::Warning, ref.key(),
                         say("The patch sets {}, which {} does not have, so it is dropped.", field, ref.key())});
                }
            }
            return options.recreate ? recreatePod(simulation, podOf(simulation.cluster(), ref), patched)
                                    : storeUpdate(simulation, ref, stored, patched, options.status);
        });
    });
}

void noteOtherWriters(Simulation& simulation, const Workload& workload) {
    const Cluster& cluster = simulation.cluster();
    const OwnerRef& owner = workload.meta.controller;
    if (!owner.empty() && workloadKindOf(owner) == WorkloadKind::Other) {
        simulation.noteUnknown(
            say("{} belongs to {} {}, whose operator may undo the change.", workload.key(), owner.kind, owner.name));
    }
    const Workload* stored = cluster.all<Workload>().find(workload.meta.ns, workload.meta.name, workload.kindName);
    const PodAutoscaler* scaler = autoscalerOf(cluster, workload);
    if (scaler == nullptr || stored == nullptr || workload.replicas == 0 || isAutoscaled(simulation, workload)) {
        return;
    }
    const bool raisedToItsFloor = workload.replicas > stored->replicas && workload.replicas == scaler->minReplicas;
    if (stored->replicas != workload.replicas && !raisedToItsFloor) {
        simulation.noteUnknown(
            say("The HorizontalPodAutoscaler {} keeps {} between {} and {} replicas, and may undo the change.",
                scaler->meta.name, workload.key(), scaler->minReplicas, scaler->maxReplicas));
    }
}

ClusterSettings withConfiguration(ClusterSettings settings, SchedulerConfiguration configuration) {
    settings.scheduler = std::make_shared<const SchedulerConfiguration>(std::move(configuration));
    return settings;
}

ClusterSettings withConfiguration(ClusterSettings settings, KubeletConfiguration configuration) {
    settings.kubelet = std::make_shared<const KubeletConfiguration>(std::move(configuration));
    return settings;
}

} // namespace whatif
