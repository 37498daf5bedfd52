#include "simulation/controllers/workload_controller.h"
#include "simulation/creation.h"
#include "simulation/workload_state.h"

#include <algorithm>
#include <bit>

namespace whatif::controllers {
namespace {

// Ages are compared by their power of two in nanoseconds, so that near ages count as equal.
int ageBucket(Seconds since, Seconds now) {
    constexpr Seconds oldest = 9'000'000'000;
    return static_cast<int>(
        std::bit_width(static_cast<std::uint64_t>(std::clamp<Seconds>(now - since, 0, oldest)) * 1'000'000'000));
}

// Lower goes first.
auto standingOf(const Pod& pod, int siblingsOnNode, Seconds now) {
    int phase = pod.phase == Phase::Running ? 2 : 0;
    phase += pod.phase == Phase::Unknown ? 1 : 0;
    return std::tuple(!pod.nodeName.empty(), phase, pod.ready, pod.deletionCost, -siblingsOnNode,
                      pod.ready ? ageBucket(pod.readySince, now) : 0);
}

// Among pods of one standing that became Ready at different times, the UID decides before restarts and age can.
void sortForRemoval(const Cluster& cluster, std::vector<PodId>& pods, std::map<Symbol, int> siblings, Seconds now) {
    const auto standing = [&](PodId id) { return standingOf(cluster[id], siblings[cluster[id].nodeName], now); };
    std::map<decltype(standing({})), std::set<Seconds>> readyTimes;
    for (const PodId id : pods) {
        readyTimes[standing(id)].insert(cluster[id].ready ? cluster[id].readySince : 0);
    }
    std::ranges::stable_sort(pods, {}, [&](PodId id) {
        const Pod& pod = cluster[id];
        const auto own = standing(id);
        const bool tied = readyTimes[own].size() == 1;
        return std::tuple(own, tied ? -pod.restarts : 0, tied ? ageBucket(pod.created, now) : 0, pod.uidRank);
    });
}

class ReplicaSets final : public Cloneable<ReplicaSets, WorkloadController> {
    bool handles(WorkloadKind kind) const override {
        return kind == WorkloadKind::ReplicaSet || kind == WorkloadKind::ReplicationController;
    }

    void sync(Simulation& simulation, WorkloadId id, const Workload& set) override {
        claimPods(simulation, id, set);
        std::vector<PodId> pods = activePodsOf(simulation.cluster(), id);
        const std::int32_t lacking = std::max(0, set.replicas) - static_cast<std::int32_t>(pods.size());
        if (lacking > 0) {
            createPodsFor(simulation, id, set.podTemplate, lacking);
            return;
        }
        simulation.refusedCreations().erase(id);
        if (lacking < 0) {
            removeSurplus(simulation, id, std::move(pods), static_cast<std::size_t>(-lacking));
        }
    }

    static void removeSurplus(Simulation& simulation, WorkloadId id, std::vector<PodId> pods, std::size_t surplus) {
        const Cluster& cluster = simulation.cluster();
        const WorkloadId parent = cluster.ownerOf(id);
        std::map<Symbol, int> siblings;
        for (const PodId each : parent.valid() ? cluster.podsUnder(parent) : std::vector<PodId>()) {
            siblings[cluster[each].nodeName] += cluster[each].active() ? 1 : 0;
        }
        sortForRemoval(cluster, pods, std::move(siblings), simulation.now());
        const bool superseded = parent.valid() && cluster[parent].type == WorkloadKind::Deployment &&
                                !cluster[parent].inferred && currentSetOf(cluster, parent) != id;
        pods.resize(surplus);
        for (const PodId each : pods) {
            simulation.deletePod(each, superseded ? Mechanism::Rollout : Mechanism::ScaleDown);
        }
    }
};

} // namespace

std::unique_ptr<Controller> replicaSet() {
    return std::make_unique<ReplicaSets>();
}

} // namespace whatif::controllers
