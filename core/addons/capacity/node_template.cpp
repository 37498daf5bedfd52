#include "addons/capacity/node_template.h"

#include "addons/capacity/prices.h"
#include "model/language.h"
#include "simulation/admission.h"

#include <algorithm>
#include <limits>
#include <map>

namespace whatif {

double NodeTemplate::roomFor(const Resources& requested) const {
    double least = std::numeric_limits<double>::max();
    const auto weigh = [&](std::int64_t wanted, std::int64_t free) {
        least = wanted > 0 ? std::min(least, static_cast<double>(free) / static_cast<double>(wanted)) : least;
    };
    for (const auto part : {&Resources::cpu, &Resources::memory, &Resources::ephemeralStorage, &Resources::pods}) {
        weigh(requested.*part, node.allocatable.*part - overhead.*part);
    }
    for (const auto& [name, amount] : requested.extended) {
        weigh(amount, node.allocatable.amountOf(name) - overhead.amountOf(name));
    }
    return least;
}

std::string NodeTemplate::describe() const {
    return describeMachine(node) + (node.zone().empty() ? "" : say(" in {}", node.zone().str())) +
           (price ? say(" at {} an hour", formatPrice(*price)) : "");
}

DaemonOverhead::DaemonOverhead(const Cluster& cluster) {
    for (const WorkloadId id : cluster.all<Workload>().ids()) {
        const Workload& daemons = cluster[id];
        if (daemons.type == WorkloadKind::DaemonSet && !daemons.inferred) {
            const auto admitted = admit(cluster, *daemons.podTemplate.shape, &daemons);
            m_sets.emplace_back(DaemonPlacement(daemons.podTemplate), admitted.value_or(daemons.podTemplate.shape));
        }
    }
}

void DaemonOverhead::addTo(NodeTemplate& made) const {
    for (const auto& [placement, shape] : m_sets) {
        if (placement.wants(made.node)) {
            made.daemons.push_back(shape);
            made.overhead.add(shape->requests);
        }
    }
}

bool isReadinessTaint(const Taint& taint) {
    return taint.key.str().starts_with("readiness.k8s.io/");
}

std::vector<Symbol> closedZones(const Cluster& cluster) {
    std::vector<Symbol> closed = cluster.settings().failedZones;
    std::ranges::copy(cluster.settings().shiftedZones, std::back_inserter(closed));
    // A dump of an outage: several nodes, and none of them answers.
    std::unordered_map<Symbol, std::pair<int, int>> upAndDown;
    for (const NodeId id : cluster.nodes()) {
        auto& [up, down] = upAndDown[cluster[id].zone()];
        ++(cluster[id].kubeletDown ? down : up);
    }
    for (const auto& [zone, counts] : upAndDown) {
        if (!zone.empty() && counts.first == 0 && counts.second > 1) {
            closed.push_back(zone);
        }
    }
    std::ranges::sort(closed);
    closed.erase(std::unique(closed.begin(), closed.end()), closed.end());
    return closed;
}

bool isPlaceLabel(Symbol key) {
    const std::string& text = key.str();
    return text.ends_with("/zone") || text.ends_with("/zone-id") || text.ends_with("/region");
}

} // namespace whatif
