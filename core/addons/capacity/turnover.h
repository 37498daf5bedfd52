#pragma once

#include "simulation/event.h"
#include "simulation/finding.h"

namespace whatif {

inline constexpr std::array<std::string_view, 3> nodeAutoscalerNames{"cluster-autoscaler", "karpenter",
                                                                     "eks-auto-mode"};

// The names of those that are switched on.
std::vector<std::string> runningNodeAutoscalers(const Cluster& cluster);

// A node that an autoscaler launched, removed, or both.
struct NodeTurnover {
    NodeId node;
    Symbol launchedBy; // an add-on's name; empty when it was there before, or a step added it
    Symbol removedBy;  // empty when it is still there, or a step deleted it
};

// In the order of the nodes' ids.
std::vector<NodeTurnover> turnoverOf(const Cluster& before, const Cluster& after, const CowVector<Event>& events);

// That the result rests on nodes which the cloud has yet to supply; nothing when none was launched.
std::optional<Finding> relianceOnLaunches(const Cluster& before, const Cluster& after, const CowVector<Event>& events);

} // namespace whatif
