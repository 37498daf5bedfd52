#pragma once

#include "addons/capacity/trial.h"
#include "addons/cluster_autoscaler/settings.h"

namespace whatif::cluster_autoscaler {

// What one group would do for the Pending pods.
struct Option {
    struct NewNode {
        const NodeTemplate* shape;
        std::vector<PodId> pods;
    };

    const NodeGroup* group = nullptr;
    std::vector<NewNode> nodes;
    bool zoneMatters = false; // a pod refused one of the group's zones
    // Of the pods that it leaves Pending: the zone's template that it turned down, or null when the group is full.
    std::map<PodId, const NodeTemplate*> missed;
};

// Packs the pods, in the order given, onto at most `room` new nodes. `zoneSizes` counts the group's nodes.
Option estimate(Trial trial, const NodeGroup& group, const std::vector<PodId>& pods, std::int64_t room,
                std::map<Symbol, int> zoneSizes);

struct Choice {
    const Option* option = nullptr;
    std::string why; // a clause; empty when there was no other
};

// Among options that each have a node.
Choice expand(std::vector<const Option*> options, const Cluster& cluster, const Settings& settings, Random& chance);

} // namespace whatif::cluster_autoscaler
