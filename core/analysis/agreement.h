#pragma once

#include "model/cluster.h"

namespace whatif {

// Our answers held against the cluster's own: the reasons on its Pending pods, and the status of its budgets.
struct Agreement {
    struct Difference {
        std::string object;
        std::string cluster;
        std::string ours;
    };

    int checked = 0;
    std::vector<Difference> differing;
};

Agreement checkAgreement(const Cluster& cluster);

} // namespace whatif
