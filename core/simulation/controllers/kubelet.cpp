#include "simulation/node_admission.h"
#include "simulation/simulation.h"

#include <utility>

namespace whatif::controllers {
namespace {

// A pod observed starting or stopping for longer than this is taken to be stuck.
constexpr Seconds patience = 300;

enum KubeletTimer : std::uint8_t { Start, Stop };

// Starts and stops the pods on nodes whose kubelet is up. A pod on a node that the input lacks is taken to have one.
class Kubelet final : public Cloneable<Kubelet> {
    static bool kubeletIsUp(const Cluster& cluster, const Pod& pod) {
        return pod.node.valid() ? !cluster[pod.node].kubeletDown : pod.observed && !pod.nodeName.empty();
    }

    void start(Simulation& simulation) override {
        const auto inMotion = [](const Pod& pod) {
            const bool starting = pod.phase == Phase::Pending && !pod.nodeName.empty();
            return starting || pod.terminating();
        };
        for (const PodId id : simulation.cluster().podsWhere(inMotion)) {
            const Pod& pod = simulation.cluster()[id];
            const Seconds since = pod.deleteBy.value_or(pod.started.value_or(pod.created));
            if (since == 0 || simulation.now() - since <= patience) {
                resume(simulation, id);
            }
        }
    }

    void resume(Simulation& simulation, PodId id) const {
        const Pod& pod = simulation.cluster()[id];
        if (pod.gone || !kubeletIsUp(simulation.cluster(), pod)) {
            simulation.clock().cancel(timerFor(id.index, Start));
            simulation.clock().cancel(timerFor(id.index, Stop));
        } else if (pod.terminating()) {
            simulation.clock().cancel(timerFor(id.index, Start));
            if (!pod.heldByFinalizer || !pod.finished()) {
                simulation.clock().set(timerFor(id.index, Stop), *pod.deleteBy - simulation.now(), Pace::Brief);
            }
        } else if (pod.phase == Phase::Pending && pod.trouble.empty()) {
            simulation.clock().set(timerFor(id.index, Start), simulation.options().startUpTime, Pace::Brief);
        }
    }

    void podChanged(Simulation& simulation, PodId id, const Pod& before) override {
        const Pod& pod = simulation.cluster()[id];
        if (pod.active() && pod.node.valid() && (before.gone || before.nodeName.empty())) {
            // What the scheduler placed has passed the same filters already.
            const NodeConditions& conditions = simulation.cluster()[pod.node].conditions;
            if (before.gone || conditions.memoryPressure || conditions.diskPressure || conditions.pidPressure) {
                m_arrivals.push_back(id);
                return;
            }
            resume(simulation, id);
        } else if (pod.gone || pod.deleteBy != before.deleteBy) {
            resume(simulation, id);
        }
    }

    void nodeChanged(Simulation& simulation, NodeId id, const Node* before) override {
        const Cluster& cluster = simulation.cluster();
        if (before == nullptr || before->kubeletDown != cluster[id].kubeletDown) {
            for (const PodId pod : cluster.podsOn(id)) {
                resume(simulation, pod);
            }
        }
    }

    bool work(Simulation& simulation) override {
        const std::vector<PodId> arrivals = std::exchange(m_arrivals, {});
        const Cluster& cluster = simulation.cluster();
        for (const PodId id : arrivals) {
            const bool judged = cluster[id].active() && cluster[id].node.valid() && kubeletIsUp(cluster, cluster[id]);
            if (const auto objection = judged ? kubeletObjection(cluster, id) : std::nullopt) {
                simulation.failPod(id, Mechanism::NodeAdmission, objection->reason,
                                   fmt::format("{}: {}", objection->reason, objection->message));
            } else {
                resume(simulation, id);
            }
        }
        return !arrivals.empty();
    }

    void onTimer(Simulation& simulation, Timer timer) override {
        const PodId id{timer.subject};
        Pod pod = simulation.cluster()[id];
        if (timer.purpose == Stop) {
            simulation.erasePod(id);
        } else if (pod.active()) {
            pod.phase = Phase::Running;
            pod.ready = true;
            pod.started = pod.started.value_or(simulation.now() - simulation.options().startUpTime);
            pod.readySince = simulation.now();
            simulation.updatePod(id, std::move(pod), EventType::Ready);
        }
    }

    std::vector<PodId> m_arrivals;
};

} // namespace

std::unique_ptr<Controller> kubelet() {
    return std::make_unique<Kubelet>();
}

} // namespace whatif::controllers
