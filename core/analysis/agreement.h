#pragma once

#include "model/cluster.h"

namespace whatif {

class Explainer;

// Our answers held against the cluster's own: the reasons on its Pending pods, and the status of its budgets.
struct Agreement {
    struct Difference {
        std::string object;
        std::string cluster;
        std::string ours;
    };

    int checked = 0;
    std::vector<Difference> differing;
    std::vector<Difference> stale; // the cluster's answer is for an earlier state, so these are not counted as checked
};

enum class Match : std::uint8_t { Unchecked, Agrees, Stale, Differs };

// Holds the cluster's reason for a Pending pod against ours.
Match matchMessage(const Cluster& cluster, PodId id, Explainer& explainer);

Agreement checkAgreement(const Cluster& cluster);

} // namespace whatif
