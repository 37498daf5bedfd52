#include "model/language.h"
#include "model/text.h"
#include "scheduler/causes/root_cause.h"
#include "scheduler/claim_planner.h"

namespace whatif {
namespace {

template <class T>
std::string hintAmong(const Cluster& cluster, Symbol ns, Symbol name) {
    std::vector<std::string> present;
    for (const Id<T> id : cluster.all<T>().inNamespace(ns)) {
        present.push_back(cluster[id].meta.name.str());
    }
    const auto nearest = nearestName(name.str(), present);
    return nearest ? say("; the closest name is {}", *nearest) : "";
}

std::string whyUnbound(const Cluster& cluster, const Claim& claim) {
    const Symbol className = claim.spec.storageClass.value_or(Symbol());
    const StorageClass* storageClass = cluster.all<StorageClass>().find(className);
    if (!claim.spec.volumeName.empty()) {
        return say("it names the volume {}, and is not bound to it yet", claim.spec.volumeName);
    }
    if (className.empty()) {
        return say("it has no StorageClass, and no volume of {} or more was made for it", claim.spec.size.str());
    }
    if (storageClass == nullptr) {
        return say("its StorageClass {} does not exist{}", className, hintAmong<StorageClass>(cluster, {}, className));
    }
    return canProvision(*storageClass)
               ? say("the provisioner {} of class {} has not made its volume", storageClass->provisioner, className)
               : say("class {} makes no volumes, and none of {} or more is bound to it", className,
                     claim.spec.size.str());
}

// What is wrong with it in two words, and the rest of a sentence. Both are empty for a claim that is in order.
std::pair<std::string, std::string> troubleWith(const Cluster& cluster, Symbol ns, Symbol name) {
    const Claim* claim = cluster.all<Claim>().find(ns, name);
    if (claim == nullptr) {
        return {say("does not exist"), say(" in the namespace {}{}", ns, hintAmong<Claim>(cluster, ns, name))};
    }
    if (claim->meta.deleting) {
        return {say("is being deleted"), ""};
    }
    if (claim->unseen) {
        return {};
    }
    if (claim->lost || (claim->bound() && cluster.all<PersistentVolume>().find(claim->spec.volumeName) == nullptr)) {
        return {say("has lost its volume"), say(": {} does not exist", claim->spec.volumeName)};
    }
    if (!claim->bound() && !waitsForConsumer(cluster, *claim)) {
        return {say("is unbound"), say(": {}", whyUnbound(cluster, *claim))};
    }
    return {};
}

} // namespace

Cause claimCauseOf(const Cluster& cluster, const Pod& pod, const std::string& refusal) {
    for (const Volume& volume : pod.spec().volumes) {
        if (!volume.usesClaim()) {
            continue;
        }
        if (const auto [trouble, rest] = troubleWith(cluster, pod.ns(), volume.target); !trouble.empty()) {
            return {Cause::Kind::Claim, say("claim {} {}", volume.target, trouble),
                    say("It waits for the claim {}, which {}{}.", volume.target, trouble, rest)};
        }
    }
    return {Cause::Kind::Claim, refusal, say("No node can take it: {}.", refusal)};
}

} // namespace whatif
