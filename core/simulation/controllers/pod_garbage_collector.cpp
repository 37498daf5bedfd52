#include "model/language.h"
#include "model/names.h"
#include "simulation/simulation.h"

#include <algorithm>

namespace whatif::controllers {
namespace {

constexpr Seconds sweepInterval = 20;
constexpr Seconds missingNodeGrace = 40;

bool isOutOfService(const Node& node) {
    return node.conditions.ready != Readiness::Ready &&
           std::ranges::count(node.taints, names::outOfService, &Taint::key) > 0;
}

// Removes the pods that no kubelet will: those of a deleted node, and those terminating on one that is out of service.
class PodGarbageCollector final : public Cloneable<PodGarbageCollector> {
    void start(Simulation& simulation) override {
        for (const NodeId node : simulation.cluster().nodes()) {
            nodeChanged(simulation, node, nullptr);
        }
    }

    void nodeChanged(Simulation& simulation, NodeId id, const Node* /*before*/) override {
        const bool deleted = !simulation.cluster().all<Node>().contains(id);
        if ((deleted || isOutOfService(simulation.cluster()[id])) && !simulation.clock().isSet(timerFor(id.index))) {
            simulation.clock().set(timerFor(id.index), deleted ? missingNodeGrace : sweepInterval, Pace::Long);
        }
    }

    void podChanged(Simulation& simulation, PodId id, const Pod& before) override {
        const Pod& pod = simulation.cluster()[id];
        if (pod.node.valid() && pod.terminating() && !before.terminating()) {
            nodeChanged(simulation, pod.node, nullptr);
        }
    }

    void onTimer(Simulation& simulation, Timer timer) override {
        const Cluster& cluster = simulation.cluster();
        const Symbol name = cluster[NodeId{timer.subject}].meta.name;
        const Node* node = cluster.all<Node>().find(name);
        for (const PodId id : std::vector(cluster.podsNaming(name))) {
            if (node == nullptr || (cluster[id].terminating() && isOutOfService(*node))) {
                simulation.deletePod(id, Mechanism::GarbageCollection,
                                     node == nullptr ? say("its node, {}, was deleted", name)
                                                     : say("its node, {}, is out of service", name),
                                     0);
            }
        }
    }
};

} // namespace

std::unique_ptr<Controller> podGarbageCollector() {
    return std::make_unique<PodGarbageCollector>();
}

} // namespace whatif::controllers
