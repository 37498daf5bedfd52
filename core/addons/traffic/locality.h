#pragma once

#include "model/cluster.h"

namespace whatif {

// Shares of all calls, which add up to 1.
struct CallShares {
    double sameNode = 0;
    double sameZone = 0; // to another node
    double acrossZones = 0;
};

enum class Routing : std::uint8_t {
    Even,     // any endpoint is as likely as another
    ZoneLocal // those in the caller's zone; any, when it has none
};

// Every caller makes as many calls. Nothing when either side has no pod on a known node.
std::optional<CallShares> sharesOfCalls(const Cluster& cluster, const std::vector<PodId>& callers,
                                        const std::vector<PodId>& endpoints, Routing routing);

} // namespace whatif
