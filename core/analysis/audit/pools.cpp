#include "analysis/audit/audit.h"
#include "analysis/maintenance.h"
#include "model/language.h"
#include "model/names.h"
#include "model/node_pools.h"

namespace whatif {
namespace {

struct Dimension {
    std::int64_t Resources::* amount;
    PoolUsage::Amount PoolUsage::* total;
};

constexpr std::array<Dimension, 3> dimensions{{{&Resources::cpu, &PoolUsage::cpu},
                                               {&Resources::memory, &PoolUsage::memory},
                                               {&Resources::pods, &PoolUsage::pods}}};

std::string poolNameOf(const Node& node) {
    if (const Label pool = poolOf(node); !pool.key.empty()) {
        return pool.value.str();
    }
    if (node.meta.labels.has(Symbol("node-role.kubernetes.io/control-plane"))) {
        return say("control plane");
    }
    return instanceTypeOf(node).empty() ? say("(no pool label)") : instanceTypeOf(node).str();
}

Resources medianPod(const Cluster& cluster, const std::vector<NodeId>& nodes) {
    Resources median{.pods = 1};
    for (const auto amount : {&Resources::cpu, &Resources::memory}) {
        std::vector<std::int64_t> asked;
        for (const NodeId node : nodes) {
            for (const PodId id : cluster.podsOn(node)) {
                if (const Pod& pod = cluster[id];
                    pod.occupies() && !belongsToNode(pod) && pod.shape->requests.*amount > 0) {
                    asked.push_back(pod.shape->requests.*amount);
                }
            }
        }
        std::ranges::sort(asked);
        median.*amount = asked.empty() ? 0 : asked[(asked.size() - 1) / 2];
    }
    return median;
}

PoolUsage usageOf(const Cluster& cluster, const std::string& name, const std::vector<NodeId>& nodes) {
    PoolUsage usage{.pool = name, .nodes = static_cast<int>(nodes.size())};
    const Resources typical = medianPod(cluster, nodes);
    Resources fixed; // what belongs to the nodes, and would go with them
    for (const NodeId node : nodes) {
        Resources free = cluster[node].allocatable;
        free.add(cluster.load(node).requested, -1);
        const bool full = std::ranges::any_of(
            dimensions, [&](const Dimension& each) { return free.*each.amount < typical.*each.amount; });
        for (const auto& [amount, total] : dimensions) {
            PoolUsage::Amount& sum = usage.*total;
            sum.allocatable += cluster[node].allocatable.*amount;
            sum.requested += cluster.load(node).requested.*amount;
            sum.stranded += full ? std::max<std::int64_t>(0, free.*amount) : 0;
            sum.largestFree = std::max(sum.largestFree, free.*amount);
        }
        for (const PodId id : cluster.podsOn(node)) {
            if (cluster[id].occupies() && belongsToNode(cluster[id])) {
                fixed.add(cluster[id].shape->requests);
            }
        }
    }
    for (const auto& [amount, total] : dimensions) {
        const std::int64_t roomEach = ((usage.*total).allocatable - fixed.*amount) / usage.nodes;
        const std::int64_t movable = (usage.*total).requested - fixed.*amount;
        const std::int64_t needed = roomEach <= 0 ? 0 : (movable + roomEach - 1) / roomEach;
        usage.fewestNodes = std::max(usage.fewestNodes, static_cast<int>(std::min<std::int64_t>(needed, usage.nodes)));
    }
    return usage;
}

} // namespace

std::vector<PoolUsage> poolUsageOf(const Cluster& cluster) {
    std::map<std::string, std::vector<NodeId>> members;
    for (const NodeId id : cluster.nodes()) {
        if (const Node& node = cluster[id]; !node.unschedulable && node.conditions.ready == Readiness::Ready) {
            members[poolNameOf(node)].push_back(id);
        }
    }
    std::vector<PoolUsage> pools;
    pools.reserve(members.size());
    for (const auto& [name, nodes] : members) {
        pools.push_back(usageOf(cluster, name, nodes));
    }
    return pools;
}

std::vector<std::string> poolColumns() {
    return {say("Pool"),
            say("Nodes"),
            say("Packed"),
            say("CPU"),
            say("Memory"),
            say("Slots"),
            say("Most free on a node"),
            say("Stranded")};
}

std::vector<std::string> poolCells(const PoolUsage& pool) {
    const auto both = [&](std::int64_t PoolUsage::Amount::* part) {
        return pool.cpu.*part + pool.memory.*part == 0 ? say("none")
                                                       : say("{} cpu, {}", formatAmount(names::cpu, pool.cpu.*part),
                                                             formatAmount(names::memory, pool.memory.*part));
    };
    const auto share = [](const PoolUsage::Amount& amount) { return fmt::format("{}%", amount.percent()); };
    return {pool.pool,
            std::to_string(pool.nodes),
            std::to_string(pool.fewestNodes),
            share(pool.cpu),
            share(pool.memory),
            share(pool.pods),
            both(&PoolUsage::Amount::largestFree),
            both(&PoolUsage::Amount::stranded)};
}

} // namespace whatif
