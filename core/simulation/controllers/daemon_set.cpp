#include "model/language.h"
#include "model/names.h"
#include "simulation/controllers/workload_controller.h"
#include "simulation/creation.h"
#include "simulation/node_admission.h"
#include "simulation/workload_state.h"

#include <algorithm>
#include <span>
#include <utility>

namespace whatif::controllers {
namespace {

// One look at a DaemonSet: first a pod on each node that wants one, then the rolling update.
class DaemonSetSync {
public:
    // `nodes` are in the order of their ids, and `pods` hold all of the set's pods that are on them or meant for them.
    DaemonSetSync(Simulation& simulation, WorkloadId id, const Workload& daemons, const std::vector<NodeId>& nodes,
                  const std::vector<PodId>& pods)
        : m_simulation(simulation), m_cluster(simulation.cluster()), m_id(id), m_daemons(daemons),
          m_placement(withLabels(daemons.podTemplate, {{names::revisionHash, daemons.revision}})) {
        const auto targetOf = [&](PodId pod) {
            return m_cluster[pod].node.valid() ? m_cluster[pod].node : m_cluster.findNode(daemonTarget(m_cluster[pod]));
        };
        std::vector<std::pair<NodeId, PodId>> targets;
        targets.reserve(pods.size());
        std::ranges::transform(pods, std::back_inserter(targets),
                               [&](PodId pod) { return std::pair(targetOf(pod), pod); });
        std::ranges::stable_sort(targets); // they are nearly in order, which a merge sort takes best
        std::ranges::transform(targets, std::back_inserter(m_pods), &std::pair<NodeId, PodId>::second);
        std::size_t next = 0;
        for (const NodeId node : nodes) {
            while (next < targets.size() && targets[next].first < node) {
                ++next;
            }
            const std::size_t first = next;
            while (next < targets.size() && targets[next].first == node) {
                ++next;
            }
            m_slots.push_back(
                {node, m_placement.wants(m_cluster[node]), std::span(m_pods).subspan(first, next - first)});
        }
    }

    void run() {
        bool settled = true;
        for (const Slot& slot : m_slots) {
            settled &= tend(slot);
        }
        if (settled) {
            m_simulation.refusedCreations().erase(m_id);
        }
        if (settled && m_daemons.rollout.type == Rollout::Type::RollingUpdate) {
            roll();
            dropOutdatedLeftovers();
        }
    }

private:
    struct Slot {
        NodeId node;
        bool wanted = false;
        std::span<const PodId> pods;
    };

    bool available(PodId pod) const { return isAvailable(m_cluster[pod], m_daemons.rollout, m_simulation.now()); }
    bool updated(PodId pod) const { return m_cluster[pod].labels().valueOf(names::revisionHash) == m_daemons.revision; }

    void create(NodeId node) { createPodsFor(m_simulation, m_id, m_placement.templateFor(m_cluster[node]), 1); }

    // Returns whether the node was already as it should be.
    bool tend(const Slot& slot) {
        const auto& [node, wants, pods] = slot;
        if (pods.empty()) {
            if (wants) {
                create(node);
            }
            return !wants;
        }
        const bool keeps = wants || m_placement.keeps(m_cluster[node]);
        bool unchanged = true;
        for (const PodId pod : pods) {
            const bool failed = m_cluster[pod].finished();
            if (m_cluster[pod].terminating() || (keeps && !failed)) {
                continue;
            }
            // The kubelet would turn a replacement away as well, so the pod is left until the node changes.
            if (!keeps || m_cluster[pod].removedBy != Mechanism::NodeAdmission || !kubeletObjection(m_cluster, pod)) {
                m_simulation.deletePod(pod, Mechanism::Controller,
                                       keeps ? say("it has failed") : say("its DaemonSet no longer wants this node"));
                unchanged = false;
            }
        }
        return (pods.size() < 2 || dropSurplus({pods.begin(), pods.end()})) && unchanged;
    }

    // Without a surge a node has one pod: the oldest of those that are placed. Returns whether that was so already.
    bool dropSurplus(std::vector<PodId> pods) {
        std::erase_if(pods, [&](PodId id) { return !m_cluster[id].active(); });
        if (pods.size() < 2 ||
            (m_daemons.rollout.type == Rollout::Type::RollingUpdate && m_daemons.rollout.maxSurge.value > 0)) {
            return true;
        }
        std::ranges::stable_sort(
            pods, {}, [&](PodId id) { return std::pair(m_cluster[id].unscheduled(), m_cluster[id].created); });
        for (const PodId extra : std::span(pods).subspan(1)) {
            m_simulation.deletePod(extra, Mechanism::Controller,
                                   say("its node has another, and the DaemonSet does not surge"));
        }
        return false;
    }

    // A node's pods that are not on their way out: the outdated one and the updated one.
    std::pair<PodId, PodId> podsOn(const Slot& slot) const {
        std::pair<PodId, PodId> found;
        for (const PodId pod : slot.pods) {
            if (m_cluster[pod].active()) {
                (updated(pod) ? found.second : found.first) = pod;
            }
        }
        return found;
    }

    void roll() {
        const auto count = static_cast<std::int32_t>(std::ranges::count_if(m_slots, &Slot::wanted));
        const std::int32_t surge = m_daemons.rollout.maxSurge.roundedUp(count);
        std::int32_t allowance = surge > 0 ? surge : std::max(1, m_daemons.rollout.maxUnavailable.roundedUp(count));
        std::vector<Slot> waiting;
        for (const Slot& slot : m_slots) {
            if (!slot.wanted) {
                continue;
            }
            const auto [old, fresh] = podsOn(slot);
            if (!old.valid()) {
                allowance -= surge == 0 && !(fresh.valid() && available(fresh)) ? 1 : 0;
            } else if (fresh.valid() && (available(fresh) || !m_cluster[old].ready)) {
                m_simulation.deletePod(old, Mechanism::Rollout);
            } else if (fresh.valid()) {
                --allowance;
            } else if (available(old)) {
                waiting.push_back(slot);
            } else {
                replace(slot, surge > 0); // it serves nothing, so it waits for no turn
                allowance -= surge == 0 ? 1 : 0;
            }
        }
        for (auto slot = waiting.begin(); slot != waiting.end() && allowance > 0; ++slot, --allowance) {
            replace(*slot, surge > 0);
        }
    }

    // A NoSchedule taint lets a pod stay, but a rolling update still takes it, and puts none in its place.
    void dropOutdatedLeftovers() {
        for (const Slot& slot : m_slots) {
            if (const PodId old = slot.wanted ? PodId{} : podsOn(slot).first; old.valid()) {
                m_simulation.deletePod(old, Mechanism::Rollout);
            }
        }
    }

    void replace(const Slot& slot, bool newFirst) {
        if (newFirst) {
            create(slot.node);
        } else {
            m_simulation.deletePod(podsOn(slot).first, Mechanism::Rollout);
        }
    }

    Simulation& m_simulation;
    const Cluster& m_cluster;
    WorkloadId m_id;
    const Workload& m_daemons;
    DaemonPlacement m_placement;
    std::vector<PodId> m_pods; // by node
    std::vector<Slot> m_slots;
};

// A set with no rollout and no trouble in hand is steady: until it changes, only the nodes that change need a look.
struct SteadySet {
    std::shared_ptr<const Workload> daemons;
    std::set<NodeId> changed;
    std::set<PodId> unplaced;
};

bool keepsSetSteady(const Pod& pod, const Workload& daemons) {
    return pod.gone || (!pod.finished() && (pod.terminating() || daemons.rollout.type != Rollout::Type::RollingUpdate ||
                                            pod.labels().valueOf(names::revisionHash) == daemons.revision));
}

class DaemonSets final : public Cloneable<DaemonSets, WorkloadController> {
    bool handles(WorkloadKind kind) const override { return kind == WorkloadKind::DaemonSet; }

    void podChanged(Simulation& simulation, PodId id, const Pod& before) override {
        WorkloadController::podChanged(simulation, id, before);
        const Cluster& cluster = simulation.cluster();
        const Pod& pod = cluster[id];
        if (!before.gone && (before.owner != pod.owner || before.shape != pod.shape)) {
            m_steady.erase(before.owner);
            m_steady.erase(pod.owner);
        }
        if (const auto steady = m_steady.find(pod.owner); steady != m_steady.end()) {
            if (!keepsSetSteady(pod, *steady->second.daemons)) {
                m_steady.erase(steady);
                return;
            }
            steady->second.changed.insert(cluster.findNode(daemonTarget(pod)));
            steady->second.changed.insert(before.gone ? NodeId{} : cluster.findNode(daemonTarget(before)));
            steady->second.unplaced.erase(id);
            if (!pod.gone && pod.nodeName.empty()) {
                steady->second.unplaced.insert(id);
            }
        }
    }

    void nodeChanged(Simulation& simulation, NodeId id, const Node* before) override {
        const Cluster& cluster = simulation.cluster();
        const Node& node = cluster[id];
        const bool deleted = !cluster.all<Node>().contains(id);
        if (deleted) {
            m_deletedNodes.insert(node.meta.name);
        }
        for (const WorkloadId daemons : m_known) {
            const DaemonPlacement placement(cluster[daemons].podTemplate);
            if (before == nullptr || deleted || before->conditions != node.conditions ||
                placement.wants(*before) != placement.wants(node) ||
                placement.keeps(*before) != placement.keeps(node)) {
                enqueue(cluster, daemons);
                if (const auto steady = m_steady.find(daemons); steady != m_steady.end()) {
                    steady->second.changed.insert(id);
                }
            }
        }
    }

    void sync(Simulation& simulation, WorkloadId id, const Workload& daemons) override {
        const Cluster& cluster = simulation.cluster();
        m_known.insert(id);
        const auto steady = m_steady.find(id);
        if (steady != m_steady.end() && steady->second.daemons.get() == &daemons &&
            cluster.barePodsIn(daemons.meta.ns).empty()) {
            syncChanged(
                simulation, id,
                SteadySet{steady->second.daemons, std::exchange(steady->second.changed, {}), steady->second.unplaced});
        } else {
            syncAll(simulation, id, daemons);
        }
        if (simulation.refusedCreations().contains(id)) {
            m_steady.erase(id);
        }
    }

    void syncAll(Simulation& simulation, WorkloadId id, const Workload& daemons) {
        const Cluster& cluster = simulation.cluster();
        m_steady.erase(id);
        claimPods(simulation, id, daemons);
        dropStranded(simulation, cluster.podsOf(id));
        if (daemons.rollout.minReady == 0 &&
            std::ranges::all_of(cluster.podsOf(id), [&](PodId pod) { return keepsSetSteady(cluster[pod], daemons); })) {
            SteadySet& steady = m_steady[id] = {cluster.all<Workload>().hold(id)};
            std::ranges::copy_if(cluster.podsOf(id), std::inserter(steady.unplaced, steady.unplaced.end()),
                                 [&](PodId pod) { return cluster[pod].nodeName.empty(); });
        }
        DaemonSetSync(simulation, id, daemons, cluster.nodes(), cluster.podsOf(id)).run();
        awaitAvailability(simulation, id, cluster.podsOf(id));
    }

    void syncChanged(Simulation& simulation, WorkloadId id, const SteadySet& steady) const {
        const Cluster& cluster = simulation.cluster();
        std::vector<PodId> pods(steady.unplaced.begin(), steady.unplaced.end());
        dropStranded(simulation, pods);
        std::vector<NodeId> nodes;
        for (const NodeId node : steady.changed) {
            if (cluster.all<Node>().contains(node)) {
                nodes.push_back(node);
                std::ranges::copy_if(cluster.podsOn(node), std::back_inserter(pods),
                                     [&](PodId pod) { return cluster[pod].owner == id; });
            }
        }
        DaemonSetSync(simulation, id, *steady.daemons, nodes, pods).run();
    }

    // A node that is merely not in the input may well exist, so only those that a step deleted count.
    void dropStranded(Simulation& simulation, const std::vector<PodId>& pods) const {
        const Cluster& cluster = simulation.cluster();
        for (const PodId pod : m_deletedNodes.empty() ? std::vector<PodId>() : pods) {
            const Symbol target = daemonTarget(cluster[pod]);
            if (cluster[pod].unscheduled() && m_deletedNodes.contains(target) && !cluster.findNode(target).valid()) {
                simulation.deletePod(pod, Mechanism::Controller, say("its node was deleted"));
            }
        }
    }

    std::set<WorkloadId> m_known;
    std::map<WorkloadId, SteadySet> m_steady;
    std::set<Symbol> m_deletedNodes;
};

} // namespace

std::unique_ptr<Controller> daemonSet() {
    return std::make_unique<DaemonSets>();
}

} // namespace whatif::controllers
