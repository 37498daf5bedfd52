#include "addons/descheduler/strategies/node_utilization.h"

#include "model/language.h"
#include "model/names.h"
#include "model/text.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace whatif::strategies {
namespace {

double percentOf(std::int64_t used, std::int64_t allocatable) {
    return allocatable > 0 ? static_cast<double>(used) * 100 / static_cast<double>(allocatable) : 0;
}

// What the destinations can still take.
class Headroom {
public:
    Headroom(const Cluster& cluster, const std::vector<NodeId>& destinations, Percentages fill) {
        for (const Symbol resource : {names::cpu, names::memory, names::pods}) {
            fill.try_emplace(resource, 100);
        }
        for (const NodeId id : destinations) {
            for (const auto& [resource, percent] : fill) {
                const double room = static_cast<double>(cluster[id].allocatable.amountOf(resource)) * percent / 100;
                m_left[resource] +=
                    std::floor(room) - static_cast<double>(cluster.load(id).requested.amountOf(resource));
            }
            if (std::ranges::count(m_taintSets, cluster[id].taints) == 0) {
                m_taintSets.push_back(cluster[id].taints);
            }
        }
    }

    // Empty while there is some of each.
    Symbol exhausted() const {
        const auto found = std::ranges::find_if(m_left, [](const auto& each) { return each.second <= 0; });
        return found == m_left.end() ? Symbol() : found->first;
    }

    void take(const Resources& requests) {
        for (auto& [resource, left] : m_left) {
            left -= static_cast<double>(requests.amountOf(resource));
        }
    }

    bool isToleratedBy(const Pod& pod) const {
        const auto tolerated = [&](const Taint& taint) {
            return findToleration(pod.spec().tolerations, taint) != nullptr;
        };
        return std::ranges::any_of(m_taintSets,
                                   [&](const auto& taints) { return std::ranges::all_of(taints, tolerated); });
    }

private:
    std::map<Symbol, double> m_left;
    std::vector<std::vector<Taint>> m_taintSets;
};

std::string reasonToStay(const LoadShift& shift, const Headroom& headroom, const Pod& pod) {
    if (std::ranges::count(shift.excludedNamespaces, pod.ns().str()) > 0) {
        return say("evictableNamespaces excludes it");
    }
    const auto requested = [&](Symbol resource) {
        return resource != names::pods && pod.shape->requests.amountOf(resource) > 0;
    };
    if (!shift.mustRequest.empty() && std::ranges::none_of(shift.mustRequest, requested)) {
        return say("it requests none of the resources that have thresholds");
    }
    return headroom.isToleratedBy(pod) ? "" : say("it tolerates none of the nodes that have room");
}

} // namespace

Percentages readPercentages(const PolicyField& field) {
    Percentages percentages;
    if (field.value().type != JsonValue::Type::Map || field.value().empty()) {
        field.refuse(say("must give a percentage for at least one resource"));
        return percentages;
    }
    const std::vector<std::string> basic{"cpu", "memory", "pods", "ephemeral-storage"};
    for (const JsonValue& member : field.value()) {
        const bool number = member.type == JsonValue::Type::Integer || member.type == JsonValue::Type::Real;
        if (!number || member.real < 0 || member.real > 100) {
            field[member.key].refuse(say("must be a number from 0 to 100"));
        }
        if (std::ranges::count(basic, member.key) == 0 && member.key.find('/') == std::string_view::npos &&
            !member.key.starts_with("hugepages-")) {
            field[member.key].caveat(
                say("is not a resource that is modelled, and reads as 0%.{}", didYouMean(member.key, basic)));
        }
        percentages[Symbol(member.key)] = member.real;
    }
    return percentages;
}

double percentUsed(const Cluster& cluster, NodeId node, Symbol resource) {
    return percentOf(cluster.load(node).requested.amountOf(resource), cluster[node].allocatable.amountOf(resource));
}

Percentages percentagesUsed(const Cluster& cluster, NodeId node, const Percentages& resources) {
    Percentages used = resources;
    for (auto& [resource, percent] : used) {
        percent = percentUsed(cluster, node, resource);
    }
    return used;
}

std::string describePercentages(const Percentages& percentages) {
    return joinEach(percentages, ", ", [](const auto& each) {
        return fmt::format("{} {:g}%", each.first, std::round(each.second * 10) / 10);
    });
}

bool exceeds(const Node& node, const Resources& used, const Percentages& limits) {
    // A mean of equal percentages may fall a rounding error short of them.
    constexpr double slack = 1e-9;
    return std::ranges::any_of(limits, [&](const auto& limit) {
        return percentOf(used.amountOf(limit.first), node.allocatable.amountOf(limit.first)) > limit.second + slack;
    });
}

LoadShift LoadShift::read(const PolicyField& args) {
    const PolicyField namespaces = args["evictableNamespaces"];
    namespaces.expectOnly({"include", "exclude"});
    if (!namespaces["include"].texts().empty()) {
        namespaces.refuse(say("takes only exclude"));
    }
    return {.fewestUnder = args["numberOfNodes"].count().value_or(0),
            .excludedNamespaces = namespaces["exclude"].texts()};
}

bool LoadShift::isWorthwhile(DeschedulingCycle& cycle, std::size_t under, const Percentages& thresholds) const {
    const std::string limits = describePercentages(thresholds);
    if (under == 0 || under == cycle.nodes().size()) {
        cycle.remark(say("does nothing: {} node is under {}", under == 0 ? say("no") : say("every"), limits));
        return false;
    }
    if (std::cmp_less_equal(under, fewestUnder)) {
        cycle.remark(say("does nothing: {} under {}, and numberOfNodes asks for more than {}",
                         under == 1 ? say("1 node is") : say("{} nodes are", under), limits, fewestUnder));
        return false;
    }
    return true;
}

void LoadShift::run(DeschedulingCycle& cycle, std::vector<NodeId> sources, const std::vector<NodeId>& destinations,
                    const Percentages& fill, const std::function<std::string(NodeId)>& reasonFor) const {
    const Cluster& cluster = cycle.cluster();
    // The descheduler adds millicores to bytes, so memory all but decides the order.
    std::ranges::stable_sort(sources, {}, [&](NodeId id) {
        const Resources& used = cluster.load(id).requested;
        return (used.cpu + used.memory + used.pods) * (emptiesSources ? 1 : -1);
    });
    Headroom headroom(cluster, destinations, fill);
    for (const NodeId node : sources) {
        Resources used = cluster.load(node).requested;
        std::vector<PodId> pods = cycle.podsOn(node);
        cycle.sortVictims(pods);
        std::int64_t evicted = 0;
        for (const PodId id : pods) {
            if (evicted == mostPerNode || (!emptiesSources && !exceeds(cluster[node], used, fill))) {
                break;
            }
            if (const Symbol resource = headroom.exhausted(); !resource.empty()) {
                cycle.remark(say("stops at {}: no headroom for {} is left on the {} that it would fill",
                                 cluster[node].meta.name, resource, counted(std::ssize(destinations), "node")));
                return;
            }
            if (std::string reason = reasonToStay(*this, headroom, cluster[id]); !reason.empty()) {
                cycle.spare(id, std::move(reason));
            } else if (cycle.evict(id, reasonFor(node))) {
                ++evicted;
                used.add(cluster[id].shape->requests, -1);
                headroom.take(cluster[id].shape->requests);
            }
        }
    }
}

} // namespace whatif::strategies
