#include "model/language.h"
#include "model/names.h"
#include "simulation/simulation.h"

#include <algorithm>
#include <utility>

namespace whatif::controllers {
namespace {

constexpr Seconds heartbeatGrace = 50;
constexpr Seconds taintInterval = 10;
constexpr Seconds slowTaintInterval = 100;
constexpr int largeZone = 50;

enum LifecycleTimer : std::uint8_t { Heartbeat, ZoneTurn };

bool isUnready(const Node& node) {
    return node.conditions.ready != Readiness::Ready;
}

bool hasEvictingTaint(const Node& node) {
    return node.hasTaint(names::notReady, Effect::NoExecute) || node.hasTaint(names::unreachable, Effect::NoExecute);
}

// Returns whether that changed anything.
bool setTaint(Node& node, Symbol key, Effect effect, bool present) {
    if (node.hasTaint(key, effect) == present) {
        return false;
    }
    if (present) {
        node.taints.push_back({key, {}, effect});
    } else {
        std::erase_if(node.taints, [&](const Taint& taint) { return taint.key == key && taint.effect == effect; });
    }
    return true;
}

bool setEvictingTaint(Node& node, bool present) {
    const bool notReady =
        setTaint(node, names::notReady, Effect::NoExecute, present && node.conditions.ready == Readiness::NotReady);
    return setTaint(node, names::unreachable, Effect::NoExecute,
                    present && node.conditions.ready == Readiness::Unknown) ||
           notReady;
}

bool mirrorConditions(Node& node) {
    const NodeConditions& is = node.conditions;
    const std::array<std::pair<Symbol, bool>, 7> wanted{{{names::notReady, is.ready == Readiness::NotReady},
                                                         {names::unreachable, is.ready == Readiness::Unknown},
                                                         {names::memoryPressure, is.memoryPressure},
                                                         {names::diskPressure, is.diskPressure},
                                                         {names::pidPressure, is.pidPressure},
                                                         {names::networkUnavailable, is.networkUnavailable},
                                                         {names::unschedulable, node.unschedulable}}};
    bool changed = setEvictingTaint(node, isUnready(node) && hasEvictingTaint(node));
    for (const auto& [key, present] : wanted) {
        changed |= setTaint(node, key, Effect::NoSchedule, present);
    }
    return changed;
}

struct Zone {
    int ready = 0;
    int unready = 0;
    std::set<NodeId> toTaint;

    // The time between two NoExecute taints; nothing when the zone is too unwell to be given any.
    std::optional<Seconds> interval() const {
        if (ready == 0 || unready <= 2 || unready * 100 < 55 * (ready + unready)) {
            return taintInterval;
        }
        return ready + unready > largeZone ? std::optional(slowTaintInterval) : std::nullopt;
    }
};

// Notices silent kubelets, turns conditions into taints, and paces the taints that evict.
class NodeLifecycle final : public Cloneable<NodeLifecycle> {
    void start(Simulation& simulation) override {
        m_changed.insert(simulation.cluster().nodes().begin(), simulation.cluster().nodes().end());
    }

    void nodeChanged(Simulation& simulation, NodeId id, const Node* before) override {
        const Node& node = simulation.cluster()[id];
        const bool exists = simulation.cluster().all<Node>().contains(id);
        const Timer heartbeat = timerFor(id.index, Heartbeat);
        if (!exists || !node.kubeletDown || node.conditions.ready == Readiness::Unknown) {
            simulation.clock().cancel(heartbeat);
        } else if (!simulation.clock().isSet(heartbeat)) {
            simulation.clock().set(heartbeat, heartbeatGrace, Pace::Long);
        }
        if (before != nullptr && isUnready(*before) != isUnready(node)) {
            m_flipped.insert(id);
        }
        m_changed.insert(id);
        if (m_zones && before != nullptr) {
            count(id, *before, -1);
        }
        if (m_zones && exists) {
            count(id, node, 1);
        }
    }

    void onTimer(Simulation& simulation, Timer timer) override {
        m_reviewZones = true;
        if (timer.purpose == Heartbeat) {
            Node node = simulation.cluster()[NodeId{timer.subject}];
            node.conditions = {.ready = Readiness::Unknown};
            simulation.put(std::move(node), say("unreachable, after {}s without a heartbeat", heartbeatGrace));
        }
    }

    bool work(Simulation& simulation) override {
        const Cluster& cluster = simulation.cluster();
        const bool busy = !m_changed.empty() || m_reviewZones;
        for (const NodeId id : std::exchange(m_changed, {})) {
            Node node = cluster[id];
            const bool exists = cluster.all<Node>().contains(id);
            m_reviewZones |= isUnready(node) || !m_zoneNumbers.empty();
            if (exists && mirrorConditions(node)) {
                simulation.put(std::move(node));
            }
        }
        for (const NodeId id : std::exchange(m_flipped, {})) {
            followNode(simulation, id);
            m_reviewZones = true;
        }
        if (std::exchange(m_reviewZones, false)) {
            reviewZones(simulation);
        }
        return busy;
    }

    void followNode(Simulation& simulation, NodeId node) {
        const Cluster& cluster = simulation.cluster();
        const bool ready = !isUnready(cluster[node]);
        for (const PodId id : std::vector(cluster.podsOn(node))) {
            Pod pod = cluster[id];
            const bool comesBack =
                pod.active() && pod.phase == Phase::Running && pod.trouble.empty() && !m_unreadyBefore.contains(id);
            if (!ready && !pod.ready) {
                m_unreadyBefore.insert(id);
            } else if (pod.ready != ready && (!ready || comesBack)) {
                m_unreadyBefore.erase(id);
                pod.ready = ready;
                pod.readySince = simulation.now();
                simulation.updatePod(id, std::move(pod), ready ? EventType::Ready : EventType::NotReady,
                                     ready ? "" : say("its node is not Ready"));
            }
        }
    }

    void count(NodeId id, const Node& node, int sign) {
        static const Symbol excluded("node.kubernetes.io/exclude-disruption");
        const Symbol region =
            node.meta.labels.find(names::region).value_or(node.meta.labels.valueOf(names::betaRegion));
        Zone& zone = (*m_zones)[region.str() + ":" + node.zone().str()];
        (isUnready(node) ? zone.unready : zone.ready) += node.meta.labels.has(excluded) ? 0 : sign;
        if (sign < 0) {
            zone.toTaint.erase(id);
        } else if (isUnready(node) && !hasEvictingTaint(node)) {
            zone.toTaint.insert(id);
        }
    }

    void reviewZones(Simulation& simulation) {
        const Cluster& cluster = simulation.cluster();
        if (!m_zones) {
            m_zones.emplace();
            for (const NodeId id : cluster.nodes()) {
                count(id, cluster[id], 1);
            }
        }
        const std::map<std::string, Zone>& zones = *m_zones;
        if (std::ranges::all_of(zones, [](const auto& zone) { return zone.second.ready == 0; })) {
            // With every node silent, the fault is more likely the control plane's own.
            for (const NodeId id : std::vector(cluster.nodes())) {
                if (Node node = cluster[id]; setEvictingTaint(node, false)) {
                    simulation.put(std::move(node), say("NoExecute taint lifted, as every node is unready"));
                }
            }
            return;
        }
        for (const auto& [name, zone] : zones) {
            if (zone.unready == 0 && zone.toTaint.empty()) {
                continue;
            }
            const auto number =
                m_zoneNumbers.try_emplace(name, static_cast<std::uint32_t>(m_zoneNumbers.size())).first->second;
            const Timer turn = timerFor(number, ZoneTurn);
            if (!zone.toTaint.empty() && zone.interval() && !simulation.clock().isSet(turn)) {
                Node node = cluster[*zone.toTaint.begin()];
                setEvictingTaint(node, true);
                const std::string change = say("tainted {}", node.taints.back().str());
                simulation.put(std::move(node), change);
                simulation.clock().set(turn, *zone.interval(), Pace::Long);
            }
        }
    }

    std::set<NodeId> m_changed;
    std::set<NodeId> m_flipped;                         // between Ready and not
    std::set<PodId> m_unreadyBefore;                    // a node's recovery does not mend these
    std::map<std::string, std::uint32_t> m_zoneNumbers; // of the zones that have had an unready node
    std::optional<std::map<std::string, Zone>> m_zones; // counted when first needed, and kept up from then
    bool m_reviewZones = false;
};

} // namespace

std::unique_ptr<Controller> nodeLifecycle() {
    return std::make_unique<NodeLifecycle>();
}

} // namespace whatif::controllers
