#include "model/language.h"
#include "simulation/simulation.h"

#include <algorithm>
#include <utility>

namespace whatif::controllers {
namespace {

struct Expiry {
    Seconds delay = 0;
    Taint taint;
};

// The NoExecute taint that the pod can bear for the shortest time; nothing when it can bear them all for ever.
std::optional<Expiry> expiryFor(const Pod& pod, const Node& node) {
    std::optional<Expiry> soonest;
    for (const Taint& taint : node.taints) {
        if (taint.effect != Effect::NoExecute) {
            continue;
        }
        const Toleration* toleration = findToleration(pod.spec().tolerations, taint);
        const std::optional<Seconds> delay = toleration != nullptr ? toleration->seconds : 0;
        if (delay && (!soonest || *delay < soonest->delay)) {
            soonest = {*delay, taint};
        }
    }
    return soonest;
}

bool evicts(const Node& node) {
    return std::ranges::count(node.taints, Effect::NoExecute, &Taint::effect) > 0;
}

class TaintEviction final : public Cloneable<TaintEviction> {
    void start(Simulation& simulation) override {
        for (const NodeId node : simulation.cluster().nodes()) {
            nodeChanged(simulation, node, nullptr);
        }
    }

    void nodeChanged(Simulation& simulation, NodeId id, const Node* before) override {
        const Cluster& cluster = simulation.cluster();
        if (evicts(cluster[id]) || (before != nullptr && evicts(*before))) {
            m_toReview.insert(cluster.podsOn(id).begin(), cluster.podsOn(id).end());
        }
    }

    void podChanged(Simulation& simulation, PodId id, const Pod& before) override {
        const Pod& pod = simulation.cluster()[id];
        if (pod.gone || pod.terminating()) {
            simulation.clock().cancel(timerFor(id.index));
        } else if (pod.node.valid() && (pod.node != before.node || pod.shape != before.shape) &&
                   evicts(simulation.cluster()[pod.node])) {
            m_toReview.insert(id);
        }
    }

    bool work(Simulation& simulation) override {
        const std::set<PodId> pods = std::exchange(m_toReview, {});
        for (const PodId id : pods) {
            const auto expiry = expiryOf(simulation.cluster(), id);
            const Timer timer = timerFor(id.index);
            if (!expiry) {
                simulation.clock().cancel(timer);
            } else if (findToleration(simulation.cluster()[id].spec().tolerations, expiry->taint) == nullptr) {
                simulation.deletePod(id, Mechanism::NoExecuteTaint,
                                     say("it does not tolerate {}", expiry->taint.str()));
            } else if (!simulation.clock().isSet(timer)) {
                // At least a second, so that a pod that lands here again and again cannot stop the clock.
                simulation.clock().set(timer, std::max<Seconds>(1, expiry->delay), Pace::Long);
            }
        }
        return !pods.empty();
    }

    void onTimer(Simulation& simulation, Timer timer) override {
        if (const auto expiry = expiryOf(simulation.cluster(), {timer.subject})) {
            simulation.deletePod({timer.subject}, Mechanism::NoExecuteTaint,
                                 say("it tolerates {} for only {}s", expiry->taint.str(), expiry->delay));
        }
    }

    static std::optional<Expiry> expiryOf(const Cluster& cluster, PodId id) {
        const Pod& pod = cluster[id];
        const bool exempt =
            pod.gone || pod.terminating() || !pod.node.valid() || pod.removedBy == Mechanism::NodeAdmission;
        return exempt ? std::nullopt : expiryFor(pod, cluster[pod.node]);
    }

    std::set<PodId> m_toReview;
};

} // namespace

std::unique_ptr<Controller> taintEviction() {
    return std::make_unique<TaintEviction>();
}

} // namespace whatif::controllers
