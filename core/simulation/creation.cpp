#include "simulation/creation.h"

#include "formats/pod_security.h"
#include "model/language.h"
#include "model/text.h"
#include "simulation/admission.h"
#include "simulation/quota.h"
#include "simulation/webhooks.h"

#include <algorithm>
#include <span>

namespace whatif {
namespace {

constexpr std::size_t longestNamePrefix = 58;
// A node that turns a pod away does so every time, and its controller would make more for ever.
constexpr int mostRejectionsAtOnce = 3;
// Pods that name their node can also trade places with a preemptor for ever, leaving failed ones behind each time.
constexpr std::ptrdiff_t mostRejectionsOnANamedNode = 30;

std::string freshName(Simulation& simulation, const Meta& owner) {
    const std::string prefix = (owner.name.str() + "-").substr(0, longestNamePrefix);
    std::string name;
    do {
        name = prefix + randomSuffix(simulation.chance(), 5);
    } while (simulation.cluster().findPod(owner.ns, name).valid());
    return name;
}

// An ephemeral volume's claim is named after its pod, so such a pod has a shape of its own.
void provideClaims(Simulation& simulation, Pod& pod) {
    const Cluster& cluster = simulation.cluster();
    if (pod.shape->hasVolume(Volume::Source::Ephemeral)) {
        PodSpec spec = pod.spec();
        for (Volume& volume : spec.volumes) {
            if (volume.source == Volume::Source::Ephemeral) {
                volume.target = Symbol(fmt::format("{}-{}", pod.name, volume.name));
                // When a quota refuses the claim, the scheduler says that the pod waits for it.
                std::ignore = createClaim(
                    simulation, {.meta = {.name = volume.target, .ns = pod.ns()}, .spec = volume.claimTemplate});
            }
        }
        pod.shape = makeShape(pod.ns(), pod.labels(), std::move(spec));
    }
    for (const Volume& volume : pod.spec().volumes) {
        if (volume.usesClaim() && !cluster.settings().claimsCollected &&
            cluster.all<Claim>().find(pod.ns(), volume.target) == nullptr) {
            simulation.put(Claim{.meta = {.name = volume.target, .ns = pod.ns()}, .unseen = true});
        }
    }
}

PodId add(Simulation& simulation, Pod pod) {
    pod.created = simulation.now();
    pod.uidRank = static_cast<std::uint32_t>(simulation.chance().next());
    provideClaims(simulation, pod);
    return simulation.addPod(std::move(pod));
}

void noteAssumptions(Simulation& simulation, const PodShape& shape) {
    for (std::string& assumption : admissionAssumptions(simulation.cluster(), shape.spec)) {
        simulation.noteUnknown(std::move(assumption));
    }
    noteCreationWebhooks(simulation, shape);
}

Result<void> checkRejections(const Simulation& simulation, WorkloadId owner, Symbol namedNode) {
    const Cluster& cluster = simulation.cluster();
    const auto rejected = [&](PodId id) {
        return cluster[id].owner == owner && cluster[id].removedBy == Mechanism::NodeAdmission;
    };
    if (std::ranges::count_if(cluster.podsNaming(namedNode), rejected) >= mostRejectionsOnANamedNode) {
        return failure("the kubelet on {} keeps rejecting its pods", namedNode);
    }
    // Only this instant counts here, so the controller tries again when something changes.
    const std::vector<PodId>& removed = simulation.record().removed;
    std::map<Symbol, int> rejections;
    const auto isNew = [&](const Pod& pod) { return pod.simulated && pod.created == simulation.now(); };
    for (auto id = removed.rbegin(); id != removed.rend() && isNew(cluster[*id]); ++id) {
        const Pod& pod = cluster[*id];
        const bool byKubelet = pod.removedBy == Mechanism::NodeAdmission;
        if (pod.owner == owner && (byKubelet || pod.removedBy == Mechanism::NoExecuteTaint) &&
            ++rejections[pod.nodeName] >= mostRejectionsAtOnce) {
            return byKubelet ? failure("the kubelet on {} rejects each new pod ({})", pod.nodeName, pod.trouble)
                             : failure("a NoExecute taint on {} removes each new pod", pod.nodeName);
        }
    }
    return {};
}

// When a pod of the same template passes, a webhook mends them on their way in.
Result<void> checkPodSecurity(const Cluster& cluster, Symbol ns, const JsonText& json,
                              std::span<const PodId> siblings) {
    static const Symbol enforced("pod-security.kubernetes.io/enforce");
    const std::string level = cluster.namespaceLabels(ns).valueOf(enforced).str();
    const auto violations = json ? podSecurityViolations(*json, level) : std::vector<std::string>();
    const auto passes = [&](PodId id) {
        return cluster[id].observed && podSecurityViolations(*cluster[id].json, level).empty();
    };
    if (violations.empty() || std::ranges::any_of(siblings, passes)) {
        return {};
    }
    return failureAsIs("violates PodSecurity \"{}\": {}", level, join(violations, ", "));
}

// Replicas that are made at different times share a shape too, and so all that the scheduler remembers of it.
ShapePtr sharedWithSibling(const Cluster& cluster, WorkloadId owner, const ShapePtr& own) {
    const std::vector<PodId>& siblings = cluster.podsOf(owner);
    const ShapePtr& latest = siblings.empty() ? own : cluster[siblings.back()].shape;
    return latest->labels == own->labels && latest->spec == own->spec ? latest : own;
}

Result<void> tryCreating(Simulation& simulation, WorkloadId ownerId, const PodTemplate& podTemplate, std::int32_t count,
                         std::string_view name) {
    const Cluster& cluster = simulation.cluster();
    const auto held = cluster.all<Workload>().hold(ownerId);
    const Workload& owner = *held;
    if (count > replicaLimit || cluster.podCapacity() + static_cast<std::size_t>(count) > podLimit) {
        simulation.noteUnknown(
            say("{} wants {} more pods, which is past the limits of {} replicas and {} pods in a run.", owner.key(),
                count, replicaLimit, podLimit));
        return failure("{}", tooManyPods);
    }
    const auto shape = (owner.inferred ? podTemplate.shape : admit(cluster, *podTemplate.shape, &owner))
                           .map([&](const ShapePtr& admitted) { return simulation.mutate(ownerId, admitted); })
                           .map([&](const ShapePtr& own) { return sharedWithSibling(cluster, ownerId, own); });
    if (!shape) {
        return tl::unexpected(shape.error());
    }
    const bool sameTemplate = owner.pastRevisions.empty();
    if (auto secure = checkPodSecurity(cluster, owner.meta.ns, podTemplate.json,
                                       sameTemplate ? std::span(cluster.podsOf(ownerId)) : std::span<const PodId>());
        !secure) {
        return secure;
    }
    if (auto welcome = checkRejections(simulation, ownerId, podTemplate.nodeName); !welcome) {
        return welcome;
    }
    noteAssumptions(simulation, **shape);
    QuotaCheck quota(cluster, **shape, simulation.now());
    for (std::int32_t made = 0; made < count; ++made) {
        if (auto allowed = quota.charge(); !allowed) {
            return allowed;
        }
        add(simulation, {.name = name.empty() ? freshName(simulation, owner.meta) : std::string(name),
                         .shape = *shape,
                         .json = podTemplate.json,
                         .controller = owner.reference(),
                         .nodeName = podTemplate.nodeName,
                         .simulated = true});
    }
    return {};
}

} // namespace

Result<PodId> createPod(Simulation& simulation, Pod pod) {
    const auto shape = admit(simulation.cluster(), *pod.shape);
    const auto allowed = shape.and_then([&](const ShapePtr& admitted) {
        return checkPodSecurity(simulation.cluster(), pod.ns(), pod.json, {}).and_then([&] {
            return QuotaCheck(simulation.cluster(), *admitted, simulation.now()).charge();
        });
    });
    if (!allowed) {
        return failureAsIs("pods \"{}\" is forbidden: {}", pod.name, allowed.error());
    }
    noteAssumptions(simulation, **shape);
    return add(simulation, {.name = pod.name,
                            .shape = *shape,
                            .json = pod.json,
                            .controller = pod.controller,
                            .nodeName = pod.nodeName,
                            .deletionCost = pod.deletionCost,
                            .heldByFinalizer = pod.heldByFinalizer});
}

bool createPodsFor(Simulation& simulation, WorkloadId owner, const PodTemplate& podTemplate, std::int32_t count,
                   std::string_view name) {
    const auto created = tryCreating(simulation, owner, podTemplate, count, name);
    if (created) {
        simulation.refusedCreations().erase(owner);
    } else {
        noteRefusedCreation(simulation, owner, created.error());
    }
    return created.has_value();
}

void noteRefusedCreation(Simulation& simulation, WorkloadId owner, std::string reason) {
    if (simulation.refusedCreations().insert_or_assign(owner, reason).second) {
        simulation.log({.type = EventType::CreationRefused, .workload = owner, .detail = std::move(reason)});
    }
}

bool restsOnUnseenStorage(const Cluster& cluster, const Claim& claim) {
    if (!claim.spec.volumeName.empty()) {
        return !cluster.settings().volumesCollected &&
               cluster.all<PersistentVolume>().find(claim.spec.volumeName) == nullptr;
    }
    return !cluster.settings().storageClassesCollected && claim.spec.storageClass != Symbol();
}

Result<void> createClaim(Simulation& simulation, Claim claim) {
    const Cluster& cluster = simulation.cluster();
    if (!claim.spec.storageClass) {
        Seconds newest = -1;
        for (const auto id : cluster.all<StorageClass>().ids()) {
            if (cluster[id].isDefault && cluster[id].meta.created > newest) {
                newest = cluster[id].meta.created;
                claim.spec.storageClass = cluster[id].meta.name;
            }
        }
    }
    if (const auto allowed = checkClaimQuota(cluster, claim); !allowed) {
        return failureAsIs("persistentvolumeclaims \"{}\" is forbidden: {}", claim.meta.name, allowed.error());
    }
    claim.unseen = claim.unseen || restsOnUnseenStorage(cluster, claim);
    simulation.put(std::move(claim));
    return {};
}

std::string randomSuffix(Random& chance, int length) {
    constexpr std::string_view alphabet = "bcdfghjklmnpqrstvwxz2456789";
    std::string suffix;
    for (int index = 0; index < length; ++index) {
        suffix += alphabet[chance.below(alphabet.size())];
    }
    return suffix;
}

PodTemplate withLabels(const PodTemplate& podTemplate, const Labels& added) {
    Labels labels = podTemplate.shape->labels;
    for (const auto& [key, value] : added) {
        labels.set(key, value);
    }
    PodTemplate labelled = podTemplate;
    labelled.shape = makeShape(podTemplate.shape->ns, std::move(labels), podTemplate.shape->spec);
    return labelled;
}

} // namespace whatif
