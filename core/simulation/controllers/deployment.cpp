#include "model/language.h"
#include "model/names.h"
#include "simulation/controllers/workload_controller.h"
#include "simulation/creation.h"
#include "simulation/quota.h"
#include "simulation/workload_state.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace whatif::controllers {
namespace {

const Symbol replicaSetKind("ReplicaSet");

std::int32_t narrowed(std::int64_t count) {
    return static_cast<std::int32_t>(std::clamp<std::int64_t>(count, 0, std::numeric_limits<std::int32_t>::max()));
}

// One look at a Deployment. It makes one round of changes, and each change brings another look.
class DeploymentSync {
public:
    DeploymentSync(Simulation& simulation, WorkloadId id, const Workload& deployment)
        : m_simulation(simulation), m_cluster(simulation.cluster()), m_id(id), m_deployment(deployment),
          m_sets(m_cluster.childrenOf(id)), m_current(currentSetOf(m_cluster, id)) {
        std::ranges::stable_sort(m_sets, {}, [&](WorkloadId set) { return m_cluster[set].meta.created; });
        if (deployment.rollout.type == Rollout::Type::RollingUpdate && deployment.replicas > 0) {
            m_surge = deployment.rollout.maxSurge.roundedUp(deployment.replicas);
            m_unavailable =
                std::min(deployment.replicas, deployment.rollout.maxUnavailable.roundedDown(deployment.replicas));
            m_unavailable = m_surge == 0 && m_unavailable == 0 ? 1 : m_unavailable;
        }
    }

    void run() {
        const bool resized = std::ranges::any_of(activeSets(), [&](WorkloadId set) {
            return m_cluster[set].sizedForReplicas.value_or(m_deployment.replicas) != m_deployment.replicas;
        });
        if (m_deployment.rollout.paused || resized) {
            followReplicas();
        } else if (m_deployment.rollout.type == Rollout::Type::Recreate) {
            recreate();
        } else if (!growCurrent()) {
            shrinkOld();
        }
    }

private:
    std::int64_t replicasOf(WorkloadId set) const { return set.valid() ? m_cluster[set].replicas : 0; }
    std::int64_t ceiling() const { return m_deployment.replicas + m_surge; }

    std::int64_t availableOf(WorkloadId set) const {
        return std::ranges::count_if(m_cluster.podsOf(set), [&](PodId pod) {
            return isAvailable(m_cluster[pod], m_deployment.rollout, m_simulation.now());
        });
    }

    std::int64_t total() const {
        std::int64_t sum = 0;
        for (const WorkloadId set : m_sets) {
            sum += replicasOf(set);
        }
        return sum;
    }

    std::vector<WorkloadId> activeSets() const {
        std::vector<WorkloadId> active = m_sets;
        std::erase_if(active, [&](WorkloadId set) { return replicasOf(set) <= 0; });
        return active;
    }

    std::vector<WorkloadId> oldActiveSets() const {
        std::vector<WorkloadId> old = activeSets();
        std::erase(old, m_current);
        return old;
    }

    // Returns whether the number of replicas changed.
    bool resize(WorkloadId id, std::int64_t replicas) {
        Workload set = m_cluster[id];
        const std::int32_t previous = set.replicas;
        if (previous == replicas && set.sizedForReplicas == m_deployment.replicas) {
            return false;
        }
        set.replicas = narrowed(replicas);
        set.sizedForReplicas = m_deployment.replicas;
        set.sizedForMaximum = narrowed(ceiling());
        const std::int32_t size = set.replicas;
        m_simulation.put(std::move(set));
        if (previous != size) {
            m_simulation.log({.type = EventType::Scaled, .workload = id, .detail = say("{} to {}", previous, size)});
        }
        return previous != size;
    }

    // The baseline's manifests were settled from the same seed, so a draw may well repeat one of theirs.
    Symbol freshHash() {
        Symbol hash;
        const auto taken = [&] {
            const Symbol name(fmt::format("{}-{}", m_deployment.meta.name, hash));
            return m_cluster.all<Workload>().find(m_deployment.meta.ns, name, replicaSetKind) != nullptr;
        };
        do {
            hash = Symbol(randomSuffix(m_simulation.chance(), 10));
        } while (taken());
        return hash;
    }

    bool createCurrent() {
        const auto& neighbours = m_cluster.all<Workload>().inNamespace(m_deployment.meta.ns);
        const auto sets = std::ranges::count_if(
            neighbours, [&](WorkloadId id) { return m_cluster[id].type == WorkloadKind::ReplicaSet; });
        if (const auto allowed = checkCountQuota(m_cluster, m_deployment.meta.ns, "replicasets", sets); !allowed) {
            noteRefusedCreation(m_simulation, m_id, allowed.error());
            return false;
        }
        m_simulation.refusedCreations().erase(m_id);
        const Symbol hash = freshHash();
        Workload set{.type = WorkloadKind::ReplicaSet,
                     .kindName = replicaSetKind,
                     .group = m_deployment.group,
                     .replicas = 0,
                     .selector = m_deployment.selector,
                     .podTemplate = withLabels(m_deployment.podTemplate, {{names::podTemplateHash, hash}}),
                     .injected = m_deployment.injected};
        set.selector.requirements.push_back({names::podTemplateHash, Operator::In, {hash}});
        set.meta = {.name = Symbol(fmt::format("{}-{}", m_deployment.meta.name, hash)),
                    .ns = m_deployment.meta.ns,
                    .labels = set.podTemplate.shape->labels,
                    .controller = m_deployment.reference(),
                    .created = m_simulation.now()};
        m_current = m_simulation.put(std::move(set));
        m_sets.push_back(m_current);
        return true;
    }

    // Returns whether this look is over.
    bool growCurrent() {
        if (!m_current.valid() && !createCurrent()) {
            return true;
        }
        const std::int64_t size = replicasOf(m_current);
        const std::int64_t wanted =
            std::min<std::int64_t>(m_deployment.replicas, size + std::max<std::int64_t>(0, ceiling() - total()));
        return wanted != size && resize(m_current, wanted);
    }

    // First the old replicas that are not available anyway, then as many as are available beyond the floor.
    void shrinkOld() {
        if (oldActiveSets().empty()) {
            return;
        }
        const std::int64_t floor = m_deployment.replicas - m_unavailable;
        std::int64_t spare = total() - floor - (replicasOf(m_current) - availableOf(m_current));
        if (spare <= 0) {
            return;
        }
        std::int64_t available = 0;
        for (const WorkloadId set : m_sets) {
            available += availableOf(set);
        }
        for (const WorkloadId set : oldActiveSets()) {
            spare -= takeFrom(set, std::min(spare, replicasOf(set) - availableOf(set)));
        }
        std::int64_t beyondFloor = available - floor;
        for (const WorkloadId set : oldActiveSets()) {
            beyondFloor -= takeFrom(set, std::min(beyondFloor, replicasOf(set)));
        }
    }

    std::int64_t takeFrom(WorkloadId set, std::int64_t count) {
        return count > 0 && resize(set, replicasOf(set) - count) ? count : 0;
    }

    void recreate() {
        for (const WorkloadId set : oldActiveSets()) {
            resize(set, 0);
        }
        const bool oldPodsRemain = std::ranges::any_of(m_sets, [&](WorkloadId set) {
            return set != m_current &&
                   std::ranges::any_of(m_cluster.podsOf(set), [&](PodId pod) { return !m_cluster[pod].finished(); });
        });
        if (!oldPodsRemain) {
            growCurrent();
        }
    }

    // A change of replicas in mid-rollout is shared among the sets in proportion to their sizes.
    void followReplicas() {
        std::vector<WorkloadId> active = activeSets();
        if (active.size() <= 1) {
            if (!m_sets.empty()) {
                const WorkloadId newest = m_current.valid() ? m_current : m_sets.back();
                resize(active.empty() ? newest : active.front(), m_deployment.replicas);
            }
            return;
        }
        const std::int64_t before = total();
        std::int64_t left = (m_deployment.replicas > 0 ? ceiling() : 0) - before;
        const bool growing = left > 0;
        if (growing) {
            std::ranges::reverse(active);
        }
        std::ranges::stable_sort(active, std::greater(), [&](WorkloadId set) { return replicasOf(set); });
        std::vector<std::int64_t> sizes;
        for (const WorkloadId set : active) {
            const auto formerCeiling = static_cast<double>(
                std::max<std::int64_t>(1, m_cluster[set].sizedForMaximum.value_or(narrowed(before))));
            const std::int64_t share =
                std::llround(static_cast<double>(replicasOf(set) * ceiling()) / formerCeiling) - replicasOf(set);
            std::int64_t change = growing ? std::min(share, left) : std::max(share, left);
            change = left == 0 ? 0 : change;
            sizes.push_back(replicasOf(set) + change);
            left -= change;
        }
        sizes.front() += left;
        for (std::size_t index = 0; index < active.size(); ++index) {
            resize(active[index], std::max<std::int64_t>(0, sizes[index]));
        }
    }

    Simulation& m_simulation;
    const Cluster& m_cluster;
    WorkloadId m_id;
    const Workload& m_deployment;
    std::vector<WorkloadId> m_sets; // the oldest first
    WorkloadId m_current;
    std::int64_t m_surge = 0;
    std::int64_t m_unavailable = 0;
};

class Deployments final : public Cloneable<Deployments, WorkloadController> {
    bool handles(WorkloadKind kind) const override { return kind == WorkloadKind::Deployment; }

    void sync(Simulation& simulation, WorkloadId id, const Workload& deployment) override {
        adoptSets(simulation, deployment);
        DeploymentSync(simulation, id, deployment).run();
        if (deployment.rollout.minReady > 0) {
            awaitAvailability(simulation, id, simulation.cluster().podsUnder(id));
        }
    }

    static void adoptSets(Simulation& simulation, const Workload& deployment) {
        const Cluster& cluster = simulation.cluster();
        for (const WorkloadId id : cluster.orphans(deployment.meta.ns, replicaSetKind)) {
            const Workload& set = cluster[id];
            if (set.type == WorkloadKind::ReplicaSet && !set.inferred && !deployment.selector.selectsAll() &&
                deployment.selector.matches(set.meta.labels)) {
                Workload adopted = set;
                adopted.meta.controller = deployment.reference();
                simulation.put(std::move(adopted));
            }
        }
    }
};

} // namespace

std::unique_ptr<Controller> deployment() {
    return std::make_unique<Deployments>();
}

} // namespace whatif::controllers
