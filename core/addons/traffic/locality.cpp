#include "addons/traffic/locality.h"

#include <map>

namespace whatif {

std::optional<CallShares> sharesOfCalls(const Cluster& cluster, const std::vector<PodId>& callers,
                                        const std::vector<PodId>& endpoints, Routing routing) {
    std::map<NodeId, double> onNode;
    std::unordered_map<Symbol, double> inZone;
    double inAll = 0;
    for (const PodId id : endpoints) {
        if (const NodeId node = cluster[id].node; node.valid()) {
            ++onNode[node];
            ++inZone[cluster[node].zone()];
            ++inAll;
        }
    }
    CallShares sum;
    double calling = 0;
    for (const PodId id : callers) {
        if (const NodeId node = cluster[id].node; node.valid() && inAll > 0) {
            const double near = inZone[cluster[node].zone()];
            const double choices = routing == Routing::ZoneLocal && near > 0 ? near : inAll;
            sum.sameNode += onNode[node] / choices;
            sum.sameZone += (near - onNode[node]) / choices;
            sum.acrossZones += (choices - near) / choices;
            ++calling;
        }
    }
    if (calling == 0) {
        return std::nullopt;
    }
    return CallShares{sum.sameNode / calling, sum.sameZone / calling, sum.acrossZones / calling};
}

} // namespace whatif
