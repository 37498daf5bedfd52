#include "addons/capacity/prices.h"

#include "addons/addon.h"
#include "model/language.h"
#include "model/node_pools.h"

#include <algorithm>

namespace whatif {

Prices::Prices(const Cluster& cluster) : m_spotDiscount(AddonSettings(cluster, "cost").integer("spot-discount")) {
    static const auto bundled = std::make_shared<const InstanceTable>(*parseInstanceTable(bundledInstanceTable()));
    const std::string given = AddonSettings(cluster, "cost").text("instance-types");
    m_table =
        given.empty() ? bundled : std::make_shared<const InstanceTable>(parseInstanceTable(given).value_or(*bundled));
}

std::optional<double> Prices::of(const InstanceType& type, bool spot) const {
    if (!spot || !type.price) {
        return type.price;
    }
    return type.spotPrice.value_or(*type.price * static_cast<double>(100 - m_spotDiscount) / 100);
}

std::optional<double> Prices::of(const Node& node) const {
    const InstanceType* type = m_table->find(instanceTypeOf(node));
    return type == nullptr ? std::nullopt : of(*type, isSpot(node));
}

std::string Prices::basis(bool withSpot) const {
    const bool assumes = withSpot && !std::ranges::all_of(m_table->types, [](const InstanceType& type) {
                             return type.spotPrice.has_value();
                         });
    return say("Prices: {}.{}", m_table->source.empty() ? say("your instance table") : m_table->source,
               assumes ? say(" Spot is assumed to be {}% cheaper (configure cost spot-discount=N).", m_spotDiscount)
                       : "");
}

void Bill::add(const Node& node, const Prices& prices) {
    const auto price = prices.of(node);
    perHour += price.value_or(0);
    ++nodes;
    unpriced += price ? 0 : 1;
    spot += isSpot(node) ? 1 : 0;
}

Bill billOf(const Cluster& cluster, const Prices& prices) {
    Bill bill;
    for (const NodeId id : cluster.nodes()) {
        bill.add(cluster[id], prices);
    }
    return bill;
}

bool isSpot(const Node& node) {
    static const Labels marks{{Symbol("karpenter.sh/capacity-type"), Symbol("spot")},
                              {Symbol("eks.amazonaws.com/capacityType"), Symbol("SPOT")},
                              {Symbol("cloud.google.com/gke-spot"), Symbol("true")},
                              {Symbol("kubernetes.azure.com/scalesetpriority"), Symbol("spot")}};
    return std::ranges::any_of(marks, [&](const Label& mark) { return node.meta.labels.find(mark.key) == mark.value; });
}

std::string formatPrice(double dollars) {
    const std::string fine = fmt::format("${:.4f}", dollars);
    return dollars < 1 && !fine.ends_with('0') ? fine : fmt::format("${:.{}f}", dollars, dollars < 10 ? 3 : 2);
}

std::string describeMachine(const Node& node) {
    const Symbol type = instanceTypeOf(node);
    return (type.empty() ? "node" : type.str()) + (isSpot(node) ? " spot" : "");
}

} // namespace whatif
