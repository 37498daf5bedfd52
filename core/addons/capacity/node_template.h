#pragma once

#include "simulation/workload_state.h"

namespace whatif {

// A node that could be launched, with the pods that DaemonSets would put on it.
struct NodeTemplate {
    Node node; // without a name
    std::vector<Taint> startupTaints;
    Symbol like; // the node whose CSI drivers it gets
    std::vector<ShapePtr> daemons;
    Resources overhead;
    std::optional<double> price; // an hour

    // The least share of `requested` that fits beside the daemons: 1 or more when all of it does.
    // This only prunes; what fits is the scheduler's to say.
    double roomFor(const Resources& requested) const;
    // "m5.large in eu-west-1a at $0.096 an hour"
    std::string describe() const;
};

// The cluster's DaemonSets, as admission would make their pods.
class DaemonOverhead {
public:
    explicit DaemonOverhead(const Cluster& cluster);

    void addTo(NodeTemplate& made) const;

private:
    std::vector<std::pair<DaemonPlacement, ShapePtr>> m_sets;
};

// One that a node registers with, and that a NodeReadinessRule lifts.
bool isReadinessTaint(const Taint& taint);
// Nothing is launched in a zone that has failed, or that is shifted away from.
std::vector<Symbol> closedZones(const Cluster& cluster);
// The labels that say where a node is: its zone in any spelling, and its region.
bool isPlaceLabel(Symbol key);

} // namespace whatif
