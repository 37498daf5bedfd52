#pragma once

#include "addons/capacity/trial.h"
#include "simulation/simulation.h"

namespace whatif {

struct Launch {
    Symbol name;
    std::shared_ptr<const NodeTemplate> shape;
    Seconds due = 0; // to join
    std::string reason;
};

// An autoscaler's nodes on their way in. Each is launched, joins, and is then starting until it has lost its startup
// taints. On joining and on losing them it is closed for an instant, so that DaemonSets take their room first.
class Arrivals {
public:
    void add(Launch launch) { m_launches.push_back(std::move(launch)); }
    // Those that have yet to join.
    const std::vector<Launch>& launches() const { return m_launches; }
    bool isStarting(NodeId id) const { return m_starting.contains(id); }
    // The cluster with all of them ready for pods.
    Trial outlook(const Cluster& cluster) const;

    // When advance() will next have something to do.
    std::optional<Seconds> nextDue(Seconds now) const;
    void advance(Simulation& simulation);
    bool hasClosedNodes() const { return !m_closed.empty(); }
    void openNodes(Simulation& simulation);
    void forgetStarted(const Cluster& cluster);

private:
    struct Starting {
        std::vector<Taint> taints;
        Seconds liftAt = 0;
    };

    void joinDue(Simulation& simulation);
    void liftStartupTaints(Simulation& simulation);
    std::vector<Taint> startupTaintsOn(const Cluster& cluster, NodeId id) const;

    std::vector<Launch> m_launches;
    std::map<NodeId, Starting> m_starting;
    std::vector<NodeId> m_closed;
};

} // namespace whatif
