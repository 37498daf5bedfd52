#include "model/language.h"
#include "simulation/creation.h"
#include "simulation/workload_state.h"

#include <utility>

namespace whatif::controllers {
namespace {

// Acts for the owners that are not in the input: each pod that is lost is the template for its own replacement.
class StandIn final : public Cloneable<StandIn> {
    // These two keep a pod's name or place, so they wait until the old one is gone.
    static bool waitsForRemoval(WorkloadKind kind) {
        return kind == WorkloadKind::StatefulSet || kind == WorkloadKind::DaemonSet;
    }

    static bool ownerIsInferred(const Cluster& cluster, const Pod& pod) {
        return cluster.all<Workload>().contains(pod.owner) && cluster[pod.owner].inferred;
    }

    void podChanged(Simulation& simulation, PodId id, const Pod& before) override {
        const Cluster& cluster = simulation.cluster();
        const Pod& pod = cluster[id];
        if (!ownerIsInferred(cluster, pod) || pod.removedBy == Mechanism::NodeAdmission) {
            return;
        }
        const bool waits = waitsForRemoval(cluster[pod.owner].type);
        if (waits ? pod.gone && !before.gone : before.active() && !pod.active() && pod.phase != Phase::Succeeded) {
            m_lost.push_back(id);
        } else if (waits && pod.finished() && !before.finished()) {
            m_unwanted.push_back(id);
        }
    }

    void nodeChanged(Simulation& simulation, NodeId id, const Node* before) override {
        const Cluster& cluster = simulation.cluster();
        if (before == nullptr) {
            noteAbsentDaemons(simulation);
            return;
        }
        if (before->meta.labels == cluster[id].meta.labels) {
            return;
        }
        for (const PodId each : cluster.podsOn(id)) {
            const Pod& pod = cluster[each];
            if (ownerIsInferred(cluster, pod) && cluster[pod.owner].type == WorkloadKind::DaemonSet) {
                noteAbsentDaemons(simulation);
                if (!pod.shape->selectsNode(pod.nodeName, cluster[id].meta.labels)) {
                    m_unwanted.push_back(each);
                }
            }
        }
    }

    void noteAbsentDaemons(Simulation& simulation) {
        const Cluster& cluster = simulation.cluster();
        const auto isAbsentDaemonSet = [&](WorkloadId id) {
            return cluster[id].inferred && cluster[id].type == WorkloadKind::DaemonSet;
        };
        // Owners are inferred only on loading, so once there is none, there never will be.
        m_mayLackDaemons = m_mayLackDaemons && std::ranges::any_of(cluster.all<Workload>().ids(), isAbsentDaemonSet);
        if (m_mayLackDaemons) {
            simulation.noteUnknown(say("Some DaemonSets are not in the input, so which of them run on a new or "
                                       "relabelled node is unknown."));
        }
    }

    bool work(Simulation& simulation) override {
        const bool busy = !m_unwanted.empty() || !m_lost.empty();
        for (const PodId id : std::exchange(m_unwanted, {})) {
            simulation.deletePod(id, Mechanism::Controller);
        }
        for (const PodId id : std::exchange(m_lost, {})) {
            replace(simulation, Pod(simulation.cluster()[id]));
        }
        return busy;
    }

    static void replace(Simulation& simulation, const Pod& lost) {
        const Cluster& cluster = simulation.cluster();
        if (!cluster.all<Workload>().contains(lost.owner)) {
            return;
        }
        const Workload owner = cluster[lost.owner];
        PodTemplate copy{.shape = lost.shape, .json = lost.json};
        if (owner.type == WorkloadKind::DaemonSet) {
            const Node* node = cluster.all<Node>().find(daemonTarget(lost));
            if (node == nullptr || !DaemonPlacement(copy).wants(*node)) {
                return;
            }
            copy = DaemonPlacement(copy).templateFor(*node);
        } else if (owner.type == WorkloadKind::ReplicaSet &&
                   std::ssize(activePodsOf(cluster, lost.owner)) >= owner.replicas) {
            return;
        }
        if (owner.type == WorkloadKind::Other) {
            simulation.noteUnknown(say(
                "{} is of a kind that is not modelled; its pods are assumed to come back as they were.", owner.key()));
        } else if (owner.type == WorkloadKind::Job) {
            simulation.noteUnknown(
                say("{} is not in the input, so whether it retries a lost pod is unknown.", owner.key()));
        } else {
            simulation.note({"owner-not-in-input", Severity::Info, owner.key(),
                             say("{} is not in the input, so each of its pods is the template for its own replacement.",
                                 owner.key())});
        }
        createPodsFor(simulation, lost.owner, copy, 1, owner.type == WorkloadKind::StatefulSet ? lost.name : "");
    }

    std::vector<PodId> m_lost;
    std::vector<PodId> m_unwanted;
    bool m_mayLackDaemons = true;
};

} // namespace

std::unique_ptr<Controller> standIn() {
    return std::make_unique<StandIn>();
}

} // namespace whatif::controllers
