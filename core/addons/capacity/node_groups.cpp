#include "addons/capacity/node_groups.h"

#include "model/names.h"
#include "model/node_pools.h"
#include "simulation/machines.h"

#include <algorithm>
#include <map>

namespace whatif {
namespace {

using GroupMembers = std::map<Symbol, std::vector<NodeId>>;

GroupMembers membersOf(const Cluster& cluster) {
    GroupMembers members;
    for (const NodeId id : cluster.nodes()) {
        if (const Label pool = poolOf(cluster[id]); !pool.value.empty()) {
            members[pool.value].push_back(id);
        }
    }
    return members;
}

// A label or a taint that only some of the nodes have was put there by hand, and a new node will lack it.
NodeTemplate commonTemplate(const Cluster& cluster, const std::vector<NodeId>& nodes) {
    const NodeId smallest = std::ranges::min(
        nodes, {}, [&](NodeId id) { return std::pair(cluster[id].allocatable.cpu, cluster[id].allocatable.memory); });
    const Node& model = cluster[smallest];
    NodeTemplate made{.node = freshCopy(model), .like = model.meta.name};
    made.node.meta.json.reset();
    made.node.meta.labels.erase(names::hostname);
    for (const Label& label : model.meta.labels) {
        if (!std::ranges::all_of(nodes, [&](NodeId id) { return cluster[id].meta.labels.has(label.key); })) {
            made.node.meta.labels.erase(label.key);
        }
    }
    std::erase_if(made.node.taints, [&](const Taint& taint) {
        const auto hasIt = [&](NodeId id) { return std::ranges::count(cluster[id].taints, taint) > 0; };
        return !std::ranges::all_of(nodes, hasIt);
    });
    // Static pods come with the machine.
    for (const PodId pod : cluster.podsOn(smallest)) {
        if (cluster[pod].mirror && cluster[pod].occupies()) {
            made.node.allocatable.add(cluster[pod].shape->requests, -1);
        }
    }
    return made;
}

// Steps label and untaint nodes, and not the launch template that a new one comes from.
void undoSteps(NodeTemplate& made, const Cluster& cluster, const Cluster& atStart, const std::vector<NodeId>& nodes) {
    const auto asLaunched = [&](NodeId id) -> const Node& {
        return (atStart.all<Node>().contains(id) ? atStart : cluster)[id];
    };
    const NodeId model = cluster.findNode(made.like);
    const Node launched = freshCopy(asLaunched(model));
    const Symbol groupKey = poolOf(cluster[model]).key;
    for (const Label& label : cluster[model].meta.labels) {
        if (label.key != groupKey && launched.meta.labels.find(label.key) != label.value) {
            made.node.meta.labels.erase(label.key);
        }
    }
    for (const Taint& taint : launched.taints) {
        const auto hadIt = [&](NodeId id) { return std::ranges::count(asLaunched(id).taints, taint) > 0; };
        if (std::ranges::all_of(nodes, hadIt) && !made.node.hasTaint(taint.key, taint.effect)) {
            made.node.taints.push_back(taint);
        }
    }
}

void addZones(std::map<Symbol, Labels>& zones, const Cluster& cluster, const std::vector<NodeId>& nodes) {
    for (const NodeId id : nodes) {
        zones.try_emplace(cluster[id].zone(), cluster[id].meta.labels);
    }
}

} // namespace

std::vector<NodeGroup> nodeGroupsOf(const Cluster& cluster, const Cluster& atStart) {
    GroupMembers present = membersOf(cluster);
    GroupMembers former = membersOf(atStart);
    for (const auto& group : former) {
        present.try_emplace(group.first);
    }
    std::vector<NodeGroup> groups;
    for (const auto& [name, nodes] : present) {
        const Cluster& source = nodes.empty() ? atStart : cluster;
        const std::vector<NodeId>& models = nodes.empty() ? former[name] : nodes;
        NodeGroup& group = groups.emplace_back(NodeGroup{poolOf(source[models.front()]), nodes});
        NodeTemplate common = commonTemplate(source, models);
        undoSteps(common, source, atStart, models);
        std::map<Symbol, Labels> zones;
        addZones(zones, cluster, nodes);
        addZones(zones, atStart, former[name]);
        for (const auto& [zone, labels] : zones) {
            Labels& own = group.templates.emplace_back(common).node.meta.labels;
            for (const auto& [key, value] : labels) {
                if (isPlaceLabel(key)) {
                    own.set(key, value);
                }
            }
        }
    }
    return groups;
}

} // namespace whatif
