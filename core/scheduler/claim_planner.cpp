#include "scheduler/claim_planner.h"

#include "model/language.h"

#include <algorithm>

namespace whatif {
namespace {

const StorageClass* classOf(const Cluster& cluster, const Claim& claim) {
    return cluster.all<StorageClass>().find(claim.spec.storageClass.value_or(Symbol()));
}

bool hasCapacity(const Cluster& cluster, const Claim& claim, const StorageClass& storageClass, const Node& node) {
    const CsiDriver* driver = cluster.all<CsiDriver>().find(storageClass.provisioner);
    return driver == nullptr || !driver->tracksCapacity ||
           std::ranges::any_of(cluster.all<StorageCapacity>().ids(), [&](Id<StorageCapacity> id) {
               const StorageCapacity& pool = cluster[id];
               return pool.storageClass == storageClass.meta.name && pool.largestVolume &&
                      pool.largestVolume->units() >= claim.spec.size.units() &&
                      pool.nodeTopology.matches(node.meta.labels);
           });
}

} // namespace

std::vector<const PersistentVolume*> volumesFor(const Cluster& cluster, const Claim& claim) {
    const ClaimSpec& wanted = claim.spec;
    std::vector<const PersistentVolume*> suitable;
    for (const auto id : cluster.all<PersistentVolume>().ids()) {
        const PersistentVolume& volume = cluster[id];
        if (volume.storageClass != wanted.storageClass.value_or(Symbol()) || volume.capacity < wanted.size ||
            volume.block != wanted.block || volume.attributesClass != wanted.attributesClass || volume.meta.deleting) {
            continue;
        }
        if (volume.claimName == claim.meta.name && volume.claimNamespace == claim.meta.ns) {
            return {&volume};
        }
        if (volume.claimName.empty() && volume.available && volume.accessModes.includes(wanted.accessModes) &&
            (!wanted.selector.present || wanted.selector.matches(volume.meta.labels))) {
            suitable.push_back(&volume);
        }
    }
    std::ranges::stable_sort(suitable, {}, &PersistentVolume::capacity);
    return suitable;
}

bool waitsForConsumer(const Cluster& cluster, const Claim& claim) {
    const StorageClass* storageClass = classOf(cluster, claim);
    return claim.spec.volumeName.empty() && storageClass != nullptr && storageClass->waitForFirstConsumer;
}

bool canProvision(const StorageClass& storageClass) {
    return !storageClass.provisioner.empty() && storageClass.provisioner != "kubernetes.io/no-provisioner";
}

ClaimPlanner::ClaimPlanner(const Cluster& cluster, const PodShape& shape) : m_cluster(cluster) {
    for (const Volume& volume : shape.spec.volumes) {
        const Claim* claim = volume.usesClaim() ? cluster.all<Claim>().find(shape.ns, volume.target) : nullptr;
        if (claim != nullptr && !claim->unseen && waitsForConsumer(cluster, *claim)) {
            m_waiting.push_back({claim, volumesFor(cluster, *claim)});
        }
    }
    std::ranges::stable_sort(m_waiting, {}, [](const Waiting& waiting) { return waiting.claim->spec.size; });
}

ClaimPlan ClaimPlanner::provision(const Claim& claim, const Node& node) const {
    const StorageClass& storageClass = *classOf(m_cluster, claim);
    const Symbol name = storageClass.meta.name;
    if (!canProvision(storageClass)) {
        return {.claim = &claim,
                .obstacle = say("no free volume of class {} and at least {} is within reach of the node, and the "
                                "class makes none",
                                name, claim.spec.size.str())};
    }
    if (!storageClass.allowedTopologies.matches(node.meta.name, node.meta.labels)) {
        return {.claim = &claim,
                .obstacle = say("class {} makes volumes only where {}", name, storageClass.allowedTopologies.str())};
    }
    if (!hasCapacity(m_cluster, claim, storageClass, node)) {
        return {.claim = &claim,
                .source = ClaimPlan::Source::NoCapacity,
                .obstacle = say("class {} reports no room for {} here", name, claim.spec.size.str())};
    }
    return {.claim = &claim, .source = ClaimPlan::Source::Provisioned};
}

std::vector<ClaimPlan> ClaimPlanner::planOn(const Node& node) const {
    std::vector<ClaimPlan> plans;
    for (const auto& [claim, volumes] : m_waiting) {
        if (!claim->selectedNode.empty() && claim->selectedNode != node.meta.name) {
            return {{.claim = claim, .obstacle = say("its volume is being made for {}", claim->selectedNode)}};
        }
        const auto match = std::ranges::find_if(volumes, [&](const PersistentVolume* volume) {
            return volume->nodeAffinity.matches(node.meta.name, node.meta.labels) &&
                   std::ranges::count(plans, volume, &ClaimPlan::volume) == 0;
        });
        plans.push_back(match != volumes.end() && claim->selectedNode.empty()
                            ? ClaimPlan{claim, ClaimPlan::Source::ExistingVolume, *match}
                            : provision(*claim, node));
    }
    return plans;
}

} // namespace whatif
