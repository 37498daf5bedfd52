#include "addons/capacity/arrivals.h"

#include "addons/objects.h"
#include "addons/timers.h"
#include "model/language.h"
#include "simulation/machines.h"

#include <algorithm>
#include <utility>

namespace whatif {
namespace {

constexpr Seconds startupTaintTime = 20;

} // namespace

Trial Arrivals::outlook(const Cluster& cluster) const {
    Trial trial(cluster);
    for (const auto& [id, starting] : m_starting) {
        trial.untaint(id, startupTaintsOn(cluster, id));
        trial.expect(id);
    }
    for (const Launch& each : m_launches) {
        trial.expect(trial.add(*each.shape, each.name));
    }
    return trial;
}

std::optional<Seconds> Arrivals::nextDue(Seconds now) const {
    std::optional<Seconds> next;
    for (const Launch& each : m_launches) {
        keepEarlier(next, each.due);
    }
    for (const auto& [id, starting] : m_starting) {
        if (starting.liftAt > now) {
            keepEarlier(next, starting.liftAt);
        }
    }
    return next;
}

void Arrivals::advance(Simulation& simulation) {
    joinDue(simulation);
    liftStartupTaints(simulation);
}

void Arrivals::forgetStarted(const Cluster& cluster) {
    std::erase_if(m_starting, [&](const auto& each) { return startupTaintsOn(cluster, each.first).empty(); });
}

void Arrivals::joinDue(Simulation& simulation) {
    const std::vector<Symbol> closed = closedZones(simulation.cluster());
    std::erase_if(m_launches, [&](const Launch& each) {
        if (each.due > simulation.now()) {
            return false;
        }
        Node node = each.shape->node;
        if (std::ranges::count(closed, node.zone()) > 0 || simulation.cluster().findNode(each.name).valid()) {
            simulation.log({.detail = say("{} never joins, as {} was closed or its name taken meanwhile", each.name,
                                          node.zone())});
            return true;
        }
        node.meta.name = each.name;
        node.unschedulable = true;
        std::ranges::copy(each.shape->startupTaints, std::back_inserter(node.taints));
        const NodeId id = registerNode(simulation, std::move(node), each.shape->like,
                                       say("joins: {}, {}", each.shape->describe(), each.reason));
        m_closed.push_back(id);
        m_starting[id] = {each.shape->startupTaints,
                          each.shape->startupTaints.empty() ? 0 : simulation.now() + startupTaintTime};
        return true;
    });
}

// The agent that lifts them is not modelled, so it is assumed to, unless that is a NodeReadinessRule's work.
void Arrivals::liftStartupTaints(Simulation& simulation) {
    const bool ruled = !addonObjects(simulation.cluster(), "NodeReadinessRule").empty();
    for (const auto& [id, starting] : m_starting) {
        if (starting.liftAt > simulation.now() || !simulation.cluster().all<Node>().contains(id)) {
            continue;
        }
        Node node = simulation.cluster()[id];
        const std::vector<Taint>& own = starting.taints;
        const auto lifted = std::erase_if(node.taints, [&](const Taint& taint) {
            return std::ranges::count(own, taint) > 0 && !(ruled && isReadinessTaint(taint));
        });
        if (lifted > 0) {
            if (!std::exchange(node.unschedulable, true)) {
                m_closed.push_back(id);
            }
            simulation.put(std::move(node), say("its startup taints are assumed to be lifted after {}",
                                                formatDuration(startupTaintTime)));
        }
    }
}

void Arrivals::openNodes(Simulation& simulation) {
    for (const NodeId id : std::exchange(m_closed, {})) {
        Node node = simulation.cluster()[id];
        node.unschedulable = false;
        simulation.put(std::move(node));
    }
}

std::vector<Taint> Arrivals::startupTaintsOn(const Cluster& cluster, NodeId id) const {
    std::vector<Taint> taints = cluster.all<Node>().contains(id) ? cluster[id].taints : std::vector<Taint>();
    std::erase_if(taints, [&](const Taint& taint) {
        return !isReadinessTaint(taint) && std::ranges::count(m_starting.at(id).taints, taint) == 0;
    });
    return taints;
}

} // namespace whatif
