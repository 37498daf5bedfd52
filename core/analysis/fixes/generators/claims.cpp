#include "analysis/fixes/change.h"
#include "formats/scrub.h"
#include "model/language.h"
#include "model/text.h"
#include "scenario/object_json.h"
#include "scheduler/claim_planner.h"

#include <algorithm>

// Changes that give a pod the claim that it waits for. None deletes a claim.
namespace whatif::fixes {
namespace {

Result<Step> applying(const std::string& manifest, Symbol ns) {
    return holdsScrubbedValue(manifest) ? failure("it would write a digest")
                                        : makeStep({"apply", "-f", "-"}, {.ns = ns, .standardInput = manifest + "\n"});
}

template <class T>
std::optional<std::string> nearestAmong(const Cluster& cluster, Symbol ns, Symbol name) {
    std::vector<std::string> present;
    for (const Id<T> id : cluster.all<T>().inNamespace(ns)) {
        present.push_back(cluster[id].meta.name.str());
    }
    return nearestName(name.str(), present);
}

// Of those that make volumes: the one with a name like that, or else the default, or else the first. It may be null.
const StorageClass* likeliestClass(const Cluster& cluster, Symbol name) {
    const std::string nearest = name.empty() ? "" : nearestAmong<StorageClass>(cluster, {}, name).value_or("");
    const auto rank = [&](const StorageClass& each) {
        return std::pair(each.meta.name.str() == nearest, each.isDefault);
    };
    const StorageClass* best = nullptr;
    for (const auto id : cluster.all<StorageClass>().ids()) {
        if (canProvision(cluster[id]) && cluster[id].meta.json &&
            (best == nullptr || rank(cluster[id]) > rank(*best))) {
            best = &cluster[id];
        }
    }
    return best;
}

void provideClaim(const Obstacle& obstacle, const Volume& volume, Changes& changes) {
    const Symbol ns = obstacle.cluster[obstacle.pending].ns();
    const PodEditor editor(obstacle, obstacle.pending);
    if (const auto meant = nearestAmong<Claim>(obstacle.cluster, ns, volume.target); meant && editor.canEdit()) {
        const std::string entry =
            JsonBuilder().text({"name"}, volume.name.str()).text({"persistentVolumeClaim", "claimName"}, *meant).str();
        changes.push_back(editor.patched({.kind = "correct-claim",
                                          .subject = volume.name.str(),
                                          .harm = 20,
                                          .summary = say("Have {} mount the claim {} instead", editor.title(), *meant),
                                          .caveats = {say("Only if that claim's data is meant for it.")}},
                                         JsonBuilder().raw({"spec", "volumes"}, "[" + entry + "]").str()));
    }
    if (const StorageClass* storageClass = likeliestClass(obstacle.cluster, {})) {
        JsonBuilder claim;
        claim.text({"apiVersion"}, "v1").text({"kind"}, Claim::kind).text({"metadata", "name"}, volume.target.str());
        claim.text({"metadata", "namespace"}, ns.str()).raw({"spec", "accessModes"}, R"(["ReadWriteOnce"])");
        claim.text({"spec", "storageClassName"}, storageClass->meta.name.str());
        claim.text({"spec", "resources", "requests", "storage"}, "10Gi");
        changes.push_back({.kind = "create-claim",
                           .subject = volume.target.str(),
                           .harm = 45,
                           .summary = say("Create the claim {}, of class {}", volume.target, storageClass->meta.name),
                           .steps = {applying(claim.str(), ns)},
                           .caveats = {say("Its disk starts empty, and 10Gi is only a guess.")}});
    }
}

// A claim's class cannot change, so the class is made to suit the claim, and all others that name it.
Change classLike(const StorageClass& model, Symbol name, Symbol ns) {
    JsonDocument document;
    const JsonValue& written = *document.parse(*model.meta.json);
    JsonBuilder copy;
    copy.text({"apiVersion"}, "storage.k8s.io/v1")
        .text({"kind"}, StorageClass::kind)
        .text({"metadata", "name"}, name.str());
    copy.text({"volumeBindingMode"}, "WaitForFirstConsumer");
    for (const std::string field :
         {"provisioner", "parameters", "reclaimPolicy", "mountOptions", "allowVolumeExpansion", "allowedTopologies"}) {
        if (written[field].present()) {
            copy.raw({field}, written[field].compact());
        }
    }
    return {.kind = "create-class",
            .subject = name.str(),
            .harm = 25,
            .summary = say("Create the StorageClass {} as a copy of {}", name, model.meta.name),
            .steps = {applying(copy.str(), ns)},
            .caveats = {say("Only if that kind of disk will do.")}};
}

void provideClass(const Cluster& cluster, const Claim& claim, Changes& changes) {
    const Symbol name = claim.spec.storageClass.value_or(Symbol());
    const StorageClass* model = likeliestClass(cluster, name);
    if (model != nullptr && !claim.spec.storageClass) {
        changes.push_back(
            {.kind = "set-claim-class",
             .subject = claim.meta.name.str(),
             .harm = 15,
             .summary = say("Give the claim {} the StorageClass {}", claim.meta.name, model->meta.name),
             .steps = {patchStep(refOf(claim),
                                 JsonBuilder().text({"spec", "storageClassName"}, model->meta.name.str()).str())}});
    } else if (model != nullptr && !name.empty() && cluster.all<StorageClass>().find(name) == nullptr) {
        changes.push_back(classLike(*model, name, claim.meta.ns));
    }
}

} // namespace

void mendClaims(const Obstacle& obstacle, Changes& changes) {
    if (!obstacle.pending.valid()) {
        return;
    }
    const Pod& pod = obstacle.cluster[obstacle.pending];
    for (const Volume& volume : pod.spec().volumes) {
        const Claim* claim = volume.usesClaim() ? obstacle.cluster.all<Claim>().find(pod.ns(), volume.target) : nullptr;
        if (claim == nullptr && volume.source == Volume::Source::Claim) {
            provideClaim(obstacle, volume, changes);
        } else if (claim != nullptr && !claim->unseen && claim->spec.volumeName.empty()) {
            provideClass(obstacle.cluster, *claim, changes);
        }
    }
}

} // namespace whatif::fixes
