#pragma once

#include "addons/capacity/prices.h"
#include "addons/karpenter/node_pool.h"

namespace whatif::karpenter {

// A pool with every node that it could launch: each type, in each zone, as spot and on demand.
struct StockedPool : NodePool {
    std::vector<NodeTemplate> offerings; // spot first, then the cheapest
    std::vector<Symbol> assumedMet;      // requirements on what the instance table does not hold
    bool takesAnyValue = false;          // of some label, so its offerings depend on what pods ask for
};

class Catalog {
public:
    Catalog(const Cluster& cluster, std::vector<NodePool> pools, const std::vector<PodId>& waiting);

    // In the order in which they are tried.
    const std::vector<StockedPool>& pools() const { return m_pools; }
    // Null for a node that is not Karpenter's.
    const StockedPool* poolOf(const Node& node) const;
    const Prices& prices() const { return m_prices; }
    bool knowsZone(Symbol zone) const { return m_zones.contains(zone); }

private:
    Prices m_prices;
    std::map<Symbol, Labels> m_zones; // with the labels that say so
    std::vector<StockedPool> m_pools;
};

} // namespace whatif::karpenter
