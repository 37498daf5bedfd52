#include "simulation/provisioning.h"

#include "model/language.h"
#include "model/names.h"
#include "scheduler/claim_planner.h"
#include "simulation/creation.h"

#include <algorithm>

namespace whatif {
namespace {

std::vector<Symbol> topologyKeys(const Cluster& cluster, Symbol driver, const Node& node) {
    if (const CsiNode* installed = cluster.all<CsiNode>().find(node.meta.name)) {
        const auto found = std::ranges::find(installed->drivers, driver, &CsiNode::Driver::name);
        if (found != installed->drivers.end()) {
            return found->topologyKeys;
        }
    }
    return {names::zone};
}

} // namespace

void bindClaim(Simulation& simulation, Claim claim, PersistentVolume volume) {
    claim.spec.volumeName = volume.meta.name;
    claim.bindCompleted = true;
    volume.claimNamespace = claim.meta.ns;
    volume.claimName = claim.meta.name;
    volume.available = false;
    simulation.log({.detail = say("claim {} is bound to volume {}", claim.meta.qualifiedName(), volume.meta.name)});
    simulation.put(std::move(volume));
    simulation.put(std::move(claim));
}

void provisionVolume(Simulation& simulation, const Claim& claim, const Node& node) {
    const StorageClass& storageClass = *simulation.cluster().all<StorageClass>().find(*claim.spec.storageClass);
    Symbol name;
    do {
        name = Symbol("pvc-" + randomSuffix(simulation.chance(), 10));
    } while (simulation.cluster().all<PersistentVolume>().find(name) != nullptr);
    PersistentVolume volume{.meta = {.name = name},
                            .storageClass = storageClass.meta.name,
                            .capacity = claim.spec.size,
                            .accessModes = claim.spec.accessModes,
                            .block = claim.spec.block,
                            .driver = storageClass.provisioner,
                            .handle = name};
    NodeSelectorTerm place;
    for (const Symbol key : topologyKeys(simulation.cluster(), storageClass.provisioner, node)) {
        if (const auto value = node.meta.labels.find(key)) {
            place.expressions.push_back({key, Operator::In, {*value}});
        }
    }
    if (!place.expressions.empty()) {
        volume.nodeAffinity = {true, {place}};
    }
    bindClaim(simulation, claim, std::move(volume));
}

void bindWaitingClaims(Simulation& simulation, const PodShape& shape, NodeId node) {
    const Cluster& cluster = simulation.cluster();
    std::vector<std::pair<Claim, std::optional<PersistentVolume>>> bindings;
    for (const ClaimPlan& plan : ClaimPlanner(cluster, shape).planOn(cluster[node])) {
        if (plan.obstacle.empty()) {
            bindings.emplace_back(*plan.claim, plan.volume != nullptr ? std::optional(*plan.volume) : std::nullopt);
        }
    }
    for (auto& [claim, volume] : bindings) {
        if (volume) {
            bindClaim(simulation, std::move(claim), std::move(*volume));
        } else {
            provisionVolume(simulation, claim, cluster[node]);
        }
    }
}

void noteContestedClaims(Simulation& simulation, PodId id) {
    const Cluster& cluster = simulation.cluster();
    const Pod& pod = cluster[id];
    const auto holdsElsewhere = [&](PodId each) {
        const Pod& other = cluster[each];
        return other.occupies() && other.node != pod.node && (other.active() || cluster[other.node].kubeletDown);
    };
    for (const Volume& volume : pod.spec().volumes) {
        const Claim* claim = volume.usesClaim() ? cluster.all<Claim>().find(pod.ns(), volume.target) : nullptr;
        if (claim == nullptr || !claim->spec.accessModes.readWriteOnce || claim->spec.accessModes.readWriteMany ||
            claim->spec.accessModes.readOnlyMany) {
            continue;
        }
        if (std::ranges::any_of(cluster.podIndex().usingClaim(pod.ns(), volume.target), holdsElsewhere)) {
            simulation.noteUnknown(say("Claim {} is ReadWriteOnce and still in use on another node, so a new "
                                       "pod of {} may be stuck on a Multi-Attach error.",
                                       claim->meta.qualifiedName(), cluster.workloadKeyOf(pod)));
        }
    }
}

} // namespace whatif
