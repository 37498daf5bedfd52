#include "model/names.h"
#include "simulation/controllers/workload_controller.h"
#include "simulation/creation.h"
#include "simulation/node_admission.h"
#include "simulation/workload_state.h"

#include <algorithm>

namespace whatif::controllers {
namespace {

// One look at a DaemonSet: first a pod on each node that wants one, then the rolling update.
class DaemonSetSync {
public:
    DaemonSetSync(Simulation& simulation, WorkloadId id, const Workload& daemons)
        : m_simulation(simulation), m_cluster(simulation.cluster()), m_id(id), m_daemons(daemons),
          m_placement(withLabels(daemons.podTemplate, {{names::revisionHash, daemons.revision}})),
          m_slots(m_cluster.all<Node>().capacity()) {
        for (const PodId pod : m_cluster.podsOf(id)) {
            if (const NodeId node = m_cluster.findNode(daemonTarget(m_cluster[pod])); node.valid()) {
                m_slots[node.index].push_back(pod);
            }
        }
    }

    void run() {
        std::vector<NodeId> wanted;
        bool settled = true;
        for (const NodeId node : m_cluster.nodes()) {
            const bool wants = m_placement.wants(m_cluster[node]);
            if (wants) {
                wanted.push_back(node);
            }
            settled &= tend(node, wants);
        }
        if (settled) {
            m_simulation.refusedCreations().erase(m_id);
        }
        if (settled && m_daemons.rollout.type == Rollout::Type::RollingUpdate) {
            roll(wanted);
            dropOutdatedLeftovers();
        }
    }

private:
    bool available(PodId pod) const { return isAvailable(m_cluster[pod], m_daemons.rollout, m_simulation.now()); }
    bool updated(PodId pod) const { return m_cluster[pod].labels().valueOf(names::revisionHash) == m_daemons.revision; }

    void create(NodeId node) { createPodsFor(m_simulation, m_id, m_placement.templateFor(m_cluster[node]), 1); }

    // Returns whether the node was already as it should be.
    bool tend(NodeId node, bool wants) {
        const std::vector<PodId>& pods = m_slots[node.index];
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
                                       keeps ? "it has failed" : "its DaemonSet no longer wants this node");
                unchanged = false;
            }
        }
        return (pods.size() < 2 || dropSurplus(pods)) && unchanged;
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
                                   "its node has another, and the DaemonSet does not surge");
        }
        return false;
    }

    // A node's pods that are not on their way out: the outdated one and the updated one.
    std::pair<PodId, PodId> podsOn(NodeId node) const {
        std::pair<PodId, PodId> found;
        for (const PodId pod : m_slots[node.index]) {
            if (m_cluster[pod].active()) {
                (updated(pod) ? found.second : found.first) = pod;
            }
        }
        return found;
    }

    void roll(const std::vector<NodeId>& nodes) {
        const auto count = static_cast<std::int32_t>(nodes.size());
        const std::int32_t surge = m_daemons.rollout.maxSurge.roundedUp(count);
        std::int32_t allowance = surge > 0 ? surge : std::max(1, m_daemons.rollout.maxUnavailable.roundedUp(count));
        std::vector<NodeId> waiting;
        for (const NodeId node : nodes) {
            const auto [old, fresh] = podsOn(node);
            if (!old.valid()) {
                allowance -= surge == 0 && !(fresh.valid() && available(fresh)) ? 1 : 0;
            } else if (fresh.valid() && (available(fresh) || !m_cluster[old].ready)) {
                m_simulation.deletePod(old, Mechanism::Rollout);
            } else if (fresh.valid()) {
                --allowance;
            } else if (available(old)) {
                waiting.push_back(node);
            } else {
                replace(node, surge > 0); // it serves nothing, so it waits for no turn
                allowance -= surge == 0 ? 1 : 0;
            }
        }
        for (auto node = waiting.begin(); node != waiting.end() && allowance > 0; ++node, --allowance) {
            replace(*node, surge > 0);
        }
    }

    // A NoSchedule taint lets a pod stay, but a rolling update still takes it, and puts none in its place.
    void dropOutdatedLeftovers() {
        for (const NodeId node : m_cluster.nodes()) {
            if (const PodId old = podsOn(node).first; old.valid() && !m_placement.wants(m_cluster[node])) {
                m_simulation.deletePod(old, Mechanism::Rollout);
            }
        }
    }

    void replace(NodeId node, bool newFirst) {
        if (newFirst) {
            create(node);
        } else {
            m_simulation.deletePod(podsOn(node).first, Mechanism::Rollout);
        }
    }

    Simulation& m_simulation;
    const Cluster& m_cluster;
    WorkloadId m_id;
    const Workload& m_daemons;
    DaemonPlacement m_placement;
    std::vector<std::vector<PodId>> m_slots; // by node
};

class DaemonSets final : public Cloneable<DaemonSets, WorkloadController> {
    bool handles(WorkloadKind kind) const override { return kind == WorkloadKind::DaemonSet; }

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
            }
        }
    }

    void sync(Simulation& simulation, WorkloadId id, const Workload& daemons) override {
        m_known.insert(id);
        claimPods(simulation, id, daemons);
        dropStranded(simulation, id);
        DaemonSetSync(simulation, id, daemons).run();
        awaitAvailability(simulation, id, simulation.cluster().podsOf(id));
    }

    // A node that is merely not in the input may well exist, so only those that a step deleted count.
    void dropStranded(Simulation& simulation, WorkloadId id) const {
        const Cluster& cluster = simulation.cluster();
        for (const PodId pod : m_deletedNodes.empty() ? std::vector<PodId>() : cluster.podsOf(id)) {
            const Symbol target = daemonTarget(cluster[pod]);
            if (cluster[pod].unscheduled() && m_deletedNodes.contains(target) && !cluster.findNode(target).valid()) {
                simulation.deletePod(pod, Mechanism::Controller, "its node was deleted");
            }
        }
    }

    std::set<WorkloadId> m_known;
    std::set<Symbol> m_deletedNodes;
};

} // namespace

std::unique_ptr<Controller> daemonSet() {
    return std::make_unique<DaemonSets>();
}

} // namespace whatif::controllers
