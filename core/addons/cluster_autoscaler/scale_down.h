#pragma once

#include "addons/capacity/node_autoscaler.h"
#include "addons/cluster_autoscaler/settings.h"

namespace whatif::cluster_autoscaler {

struct Unneeded {
    NodeId node;
    bool empty = false;
    std::string why; // a clause
};

struct ScaleDownSurvey {
    std::vector<Unneeded> unneeded; // all of which could go together
    KeptNodes kept;
    std::optional<Seconds> changesAt; // when a system pod is old enough to keep its node no longer
};

// `earlier` were unneeded at the last look.
ScaleDownSurvey surveyScaleDown(const Cluster& cluster, Seconds now, const Settings& settings,
                                const std::vector<NodeGroup>& groups, const std::map<NodeId, Seconds>& earlier);

} // namespace whatif::cluster_autoscaler
