#include "scheduler/claim_planner.h"
#include "simulation/deletion.h"
#include "simulation/provisioning.h"

#include <utility>

namespace whatif::controllers {
namespace {

// Binds the claims that do not wait for a pod, and lets go of those whose last pod has gone.
// A claim that was observed unbound is not provisioned: something we cannot see is holding it up.
class VolumeBinder final : public Cloneable<VolumeBinder> {
    void objectChanged(Simulation& simulation, std::string_view kind, const Meta& meta) override {
        const Cluster& cluster = simulation.cluster();
        if (kind == Claim::kind) {
            m_unbound.insert(cluster.all<Claim>().idOf(meta.ns, meta.name));
        } else if (kind == StorageClass::kind || kind == PersistentVolume::kind) {
            const PersistentVolume* volume = cluster.all<PersistentVolume>().find(meta.name);
            if (kind == StorageClass::kind || (volume != nullptr && volume->available)) {
                m_unbound.insert(cluster.all<Claim>().ids().begin(), cluster.all<Claim>().ids().end());
            }
        }
    }

    void podChanged(Simulation& simulation, PodId id, const Pod& before) override {
        const Cluster& cluster = simulation.cluster();
        if (!cluster[id].gone || before.gone) {
            return;
        }
        for (const Volume& volume : before.spec().volumes) {
            const auto claim = volume.usesClaim() ? cluster.all<Claim>().idOf(before.ns(), volume.target) : Id<Claim>{};
            if (claim.valid() && (volume.source == Volume::Source::Ephemeral || cluster[claim].meta.deleting)) {
                m_released.insert(claim);
            }
        }
    }

    bool work(Simulation& simulation) override {
        const Cluster& cluster = simulation.cluster();
        const bool busy = !m_unbound.empty() || !m_released.empty();
        for (const auto id : std::exchange(m_released, {})) {
            if (cluster.all<Claim>().contains(id)) {
                deleteClaim(simulation, id);
            }
        }
        for (const auto id : std::exchange(m_unbound, {})) {
            if (cluster.all<Claim>().contains(id) && !cluster[id].bound() && !cluster[id].unseen) {
                bind(simulation, Claim(cluster[id]));
            }
        }
        return busy;
    }

    static void bind(Simulation& simulation, const Claim& claim) {
        const Cluster& cluster = simulation.cluster();
        if (!claim.spec.volumeName.empty()) {
            const PersistentVolume* named = cluster.all<PersistentVolume>().find(claim.spec.volumeName);
            if (named != nullptr && ((named->claimName.empty() && named->available) ||
                                     (named->claimName == claim.meta.name && named->claimNamespace == claim.meta.ns))) {
                bindClaim(simulation, claim, *named);
            }
            return;
        }
        const auto volumes = volumesFor(cluster, claim);
        const bool waits = waitsForConsumer(cluster, claim);
        if (!volumes.empty() && (!waits || !volumes.front()->claimName.empty())) {
            bindClaim(simulation, claim, *volumes.front());
            return;
        }
        const StorageClass* storageClass = cluster.all<StorageClass>().find(claim.spec.storageClass.value_or(Symbol()));
        if (waits || claim.meta.observed || storageClass == nullptr || !canProvision(*storageClass)) {
            return;
        }
        std::vector<NodeId> places = cluster.nodes();
        std::erase_if(places, [&](NodeId node) {
            return !storageClass->allowedTopologies.matches(cluster[node].meta.name, cluster[node].meta.labels);
        });
        if (!places.empty()) {
            provisionVolume(simulation, claim, cluster[places[simulation.chance().below(places.size())]]);
        }
    }

    std::set<Id<Claim>> m_unbound;
    std::set<Id<Claim>> m_released;
};

} // namespace

std::unique_ptr<Controller> volumeBinder() {
    return std::make_unique<VolumeBinder>();
}

} // namespace whatif::controllers
