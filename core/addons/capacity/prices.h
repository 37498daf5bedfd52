#pragma once

#include "addons/capacity/instance_table.h"
#include "model/cluster.h"

namespace whatif {

// The instance table and the spot discount that a cluster's settings name.
class Prices {
public:
    explicit Prices(const Cluster& cluster);

    const InstanceTable& table() const { return *m_table; }
    // An hour. Nothing for a type that the table lacks.
    std::optional<double> of(const InstanceType& type, bool spot) const;
    std::optional<double> of(const Node& node) const;
    // Where the prices come from, as a sentence or two.
    std::string basis(bool withSpot) const;

private:
    std::shared_ptr<const InstanceTable> m_table;
    std::int64_t m_spotDiscount; // percent
};

struct Bill {
    double perHour = 0;
    int nodes = 0;
    int unpriced = 0;
    int spot = 0;

    void add(const Node& node, const Prices& prices);
};

Bill billOf(const Cluster& cluster, const Prices& prices);
// By any provider's label.
bool isSpot(const Node& node);
// "$0.0765", "$0.192", "$21.96"
std::string formatPrice(double dollars);
// "m5.large", "m5.large spot", or "node" for one that does not say.
std::string describeMachine(const Node& node);

} // namespace whatif
