#include "simulation/deletion.h"

#include "model/language.h"

#include <algorithm>

namespace whatif {

namespace {

// Whatever its reclaim policy, the volume serves no later claim, not even a namesake.
void releaseVolume(Simulation& simulation, const Claim& claim) {
    const auto id = simulation.cluster().all<PersistentVolume>().idOf({}, claim.spec.volumeName);
    if (!id.valid() || !claim.bound()) {
        return;
    }
    PersistentVolume volume = simulation.cluster()[id];
    if (volume.meta.deleting) {
        simulation.remove(id);
        return;
    }
    volume.claimNamespace = volume.claimName = {};
    volume.available = false;
    simulation.put(std::move(volume));
}

} // namespace

void deleteWorkload(Simulation& simulation, WorkloadId id, bool orphan) {
    const Cluster& cluster = simulation.cluster();
    const Workload workload = cluster[id];
    const std::vector<WorkloadId> children = cluster.childrenOf(id);
    simulation.remove(id);
    for (const WorkloadId child : children) {
        if (orphan) {
            Workload freed = cluster[child];
            freed.meta.controller = {};
            simulation.put(std::move(freed));
        } else if (cluster.all<Workload>().contains(child)) {
            deleteWorkload(simulation, child);
        }
    }
    for (const PodId pod : std::vector(cluster.podsOf(id))) {
        Pod freed = cluster[pod];
        if (orphan) {
            freed.controller = {};
            simulation.updatePod(pod, std::move(freed), EventType::Changed, say("left without a controller"));
            continue;
        }
        simulation.deletePod(pod, Mechanism::GarbageCollection, say("its owner was deleted"));
        for (const Volume& volume : freed.spec().volumes) {
            const auto claim = cluster.all<Claim>().idOf(freed.ns(), volume.target);
            if (workload.statefulSet.deleteClaimsWhenDeleted && claim.valid() &&
                volume.target.str().ends_with("-" + freed.name)) {
                deleteClaim(simulation, claim);
            }
        }
    }
}

void deleteClaim(Simulation& simulation, Id<Claim> id) {
    const Cluster& cluster = simulation.cluster();
    Claim claim = cluster[id];
    if (std::ranges::none_of(cluster.podIndex().usingClaim(claim.meta.ns, claim.meta.name),
                             [&](PodId pod) { return !cluster[pod].nodeName.empty(); })) {
        simulation.remove(id);
        releaseVolume(simulation, claim);
    } else if (!claim.meta.deleting) {
        claim.meta.deleting = true;
        simulation.put(std::move(claim));
    }
}

} // namespace whatif
