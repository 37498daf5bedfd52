#include "addons/descheduler/default_evictor.h"

#include "addons/descheduler/pod_details.h"
#include "addons/objects.h"
#include "model/language.h"
#include "model/text.h"
#include "simulation/node_admission.h"

#include <algorithm>

namespace whatif {
namespace {

void readProtections(const PolicyField& args, DefaultEvictor& evictor) {
    const PolicyField protections = args["podProtections"];
    protections.expectOnly({"defaultDisabled", "extraEnabled", "config"});
    const auto disabled = protections["defaultDisabled"].texts(
        {"PodsWithLocalStorage", "DaemonSetPods", "SystemCriticalPods", "FailedBarePods"});
    const auto enabled = protections["extraEnabled"].texts({"PodsWithPVC", "PodsWithoutPDB", "PodsWithResourceClaims"});
    const auto switched = [&](std::string_view older, const std::vector<std::string>& listed, std::string_view name) {
        return args[older].flag() || std::ranges::count(listed, name) > 0;
    };
    evictor.sparesLocalStorage = !switched("evictLocalStoragePods", disabled, "PodsWithLocalStorage");
    evictor.sparesDaemons = !switched("evictDaemonSetPods", disabled, "DaemonSetPods");
    evictor.sparesCritical = !switched("evictSystemCriticalPods", disabled, "SystemCriticalPods");
    evictor.sparesFailedBarePods = !switched("evictFailedBarePods", disabled, "FailedBarePods");
    evictor.sparesClaims = switched("ignorePvcPods", enabled, "PodsWithPVC");
    evictor.sparesPodsWithoutBudget = switched("ignorePodsWithoutPDB", enabled, "PodsWithoutPDB");
    evictor.sparesResourceClaims = std::ranges::count(enabled, "PodsWithResourceClaims") > 0;

    protections["config"].expectOnly({"PodsWithPVC"});
    protections["config"]["PodsWithPVC"].expectOnly({"protectedStorageClasses"});
    for (const PolicyField& each : protections["config"]["PodsWithPVC"]["protectedStorageClasses"].elements()) {
        each.expectOnly({"name"});
        evictor.sparedStorageClasses.push_back(each["name"].text());
    }
}

bool holdsSparedClaim(const DefaultEvictor& evictor, const Pod& pod, const Cluster& cluster) {
    return std::ranges::any_of(pod.spec().volumes, [&](const Volume& volume) {
        if (volume.source != Volume::Source::Claim) {
            return false;
        }
        const Claim* claim = cluster.all<Claim>().find(pod.ns(), volume.target);
        return evictor.sparedStorageClasses.empty() || claim == nullptr || !claim->spec.storageClass ||
               std::ranges::count(evictor.sparedStorageClasses, claim->spec.storageClass->str()) > 0;
    });
}

std::string objectionToItsKind(const DefaultEvictor& evictor, const Pod& pod, const Cluster& cluster) {
    if (pod.mirror) {
        return say("it is a static pod");
    }
    if (!hasOwner(pod) && (evictor.sparesFailedBarePods || pod.phase != Phase::Failed)) {
        return say("it has no owner");
    }
    if (evictor.sparesDaemons && pod.controller.kind == "DaemonSet") {
        return say("it belongs to a DaemonSet");
    }
    if (evictor.sparesCritical && isCritical(pod)) {
        return say("it is system-critical");
    }
    if (const auto limit = evictor.priorityLimit(cluster);
        evictor.sparesCritical && limit && pod.shape->priority() >= *limit) {
        return say("its priority of {} is not below the threshold of {}", pod.shape->priority(), *limit);
    }
    if (evictor.sparesLocalStorage && usesLocalStorage(pod)) {
        return say("it has local storage");
    }
    if (evictor.sparesClaims && holdsSparedClaim(evictor, pod, cluster)) {
        return say("it has a PersistentVolumeClaim");
    }
    return evictor.sparesResourceClaims && pod.spec().hasResourceClaims ? say("it has a resource claim") : "";
}

} // namespace

DefaultEvictor DefaultEvictor::read(const PolicyField& args) {
    args.expectOnly({"nodeSelector", "evictLocalStoragePods", "evictDaemonSetPods", "evictSystemCriticalPods",
                     "evictFailedBarePods", "ignorePvcPods", "ignorePodsWithoutPDB", "podProtections", "labelSelector",
                     "namespaceLabelSelector", "priorityThreshold", "nodeFit", "minReplicas", "minPodAge",
                     "noEvictionPolicy"});
    const PolicyField threshold = args["priorityThreshold"];
    threshold.expectOnly({"name", "value"});
    const std::string age = args["minPodAge"].text();
    DefaultEvictor evictor{.heedsPreferNoEviction =
                               args["noEvictionPolicy"].text({"", "Preferred", "Mandatory"}) == "Mandatory",
                           .priorityValue = threshold["value"].integer(),
                           .priorityClass = Symbol(threshold["name"].text()),
                           .pods = args["labelSelector"].labelSelector(),
                           .namespaces = args["namespaceLabelSelector"].labelSelector(),
                           .minReplicas = args["minReplicas"].count().value_or(0),
                           .minAge = parseDuration(age).value_or(0),
                           .nodeFit = args["nodeFit"].flag(),
                           .fitNodes = args["nodeSelector"].selectorText()};
    if (evictor.priorityValue && !evictor.priorityClass.empty()) {
        threshold.refuse(say("takes a name or a value, not both"));
    }
    if (!age.empty() && !parseDuration(age)) {
        args["minPodAge"].refuse(say("must be a duration, such as 10m"));
    }
    readProtections(args, evictor);
    return evictor;
}

std::optional<std::int64_t> DefaultEvictor::priorityLimit(const Cluster& cluster) const {
    if (const PriorityClass* named = cluster.all<PriorityClass>().find(priorityClass)) {
        return named->value;
    }
    // The built-in classes draw no line that the protection of critical pods does not.
    const bool known = priorityClass.empty() || priorityClass.str().starts_with("system-");
    return known ? std::optional(priorityValue.value_or(std::numeric_limits<std::int64_t>::max())) : std::nullopt;
}

DefaultEvictor::Objection DefaultEvictor::objectionTo(const Pod& pod, const Cluster& cluster, Seconds now) const {
    if (annotationOf(pod.json, "descheduler.alpha.kubernetes.io/evict")) {
        return {};
    }
    if (std::string reason = objectionToItsKind(*this, pod, cluster); !reason.empty()) {
        return {std::move(reason)};
    }
    if (heedsPreferNoEviction && annotationOf(pod.json, preferNoEviction)) {
        return {say("it is annotated prefer-no-eviction")};
    }
    if (!pods.matches(pod.labels())) {
        return {say("the evictor's labelSelector leaves it out")};
    }
    if (!namespaces.selectsAll() && !namespaces.matches(cluster.namespaceLabels(pod.ns()))) {
        return {say("the evictor's namespaceLabelSelector leaves it out")};
    }
    if (sparesPodsWithoutBudget && cluster.budgetsOf(pod).empty()) {
        return {say("it has no PodDisruptionBudget")};
    }
    if (const std::int64_t replicas = pod.owner.valid() ? std::ssize(cluster.podsOf(pod.owner)) : minReplicas;
        replicas < minReplicas) {
        return {say("its owner has {}, and minReplicas is {}", counted(replicas, "pod"), minReplicas)};
    }
    if (minAge > 0 && (!pod.started || now < *pod.started + minAge)) {
        return {say("it is younger than the minPodAge of {}", formatDuration(minAge)),
                pod.started ? std::optional(*pod.started + minAge) : std::nullopt};
    }
    return {};
}

} // namespace whatif
