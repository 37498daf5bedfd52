#include "addons/karpenter/doubts.h"

#include "addons/addon.h"
#include "addons/karpenter/karpenter.h"
#include "addons/karpenter/labels.h"
#include "addons/objects.h"
#include "model/language.h"
#include "model/names.h"
#include "model/node_pools.h"
#include "model/text.h"

#include <algorithm>

namespace whatif::karpenter {
namespace {

// The table is shorter than EC2's list, so too few choices in it prove nothing.
void noteFewChoices(Simulation& simulation, const Purchase& purchase) {
    for (const auto& [key, fewest] : purchase.pool->minValues) {
        std::set<const PodShape*> judged;
        for (const PodId id : purchase.pods) {
            const Pod& pod = simulation.cluster()[id];
            if (!judged.insert(pod.shape.get()).second) {
                continue;
            }
            std::set<Symbol> values;
            for (const NodeTemplate& each : purchase.pool->offerings) {
                if (each.roomFor(pod.shape->requests) >= 1 && pod.shape->selectsNode({}, each.node.meta.labels)) {
                    values.insert(each.node.meta.labels.valueOf(key));
                }
            }
            if (std::ssize(values) < fewest) {
                simulation.noteUnknown(say("NodePool {} wants {} values of {} to choose from (minValues), and the "
                                           "instance table has {} for {}, so it may launch nothing.",
                                           purchase.pool->name, fewest, key, values.size(),
                                           simulation.cluster().workloadKeyOf(pod)));
            }
        }
    }
}

std::int64_t nodesOfPool(const Cluster& cluster, Symbol pool) {
    return std::ranges::count(cluster.nodes(), pool,
                              [&](NodeId id) { return cluster[id].meta.labels.valueOf(names::nodePool); });
}

// Whether some node is the add-on's by way of this object.
bool governsNodes(const Cluster& cluster, const AddonObject& object, bool autoMode) {
    if (object.kindName == "NodePool") {
        return nodesOfPool(cluster, object.meta.name) > 0 && readNodePool(cluster, object).autoMode == autoMode;
    }
    if (const NodeId node = nodeOfClaim(cluster, object); node.valid()) {
        return isAutoModeNode(cluster[node]) == autoMode;
    }
    return object.kindName == (autoMode ? "NodeClass" : "EC2NodeClass") && hasPoolNodes(cluster, autoMode);
}

Symbol driverOf(const Cluster& cluster, const Pod& pod, const Volume& volume) {
    const Claim* claim = volume.usesClaim() ? cluster.all<Claim>().find(pod.ns(), volume.target) : nullptr;
    const auto* bound = claim != nullptr ? cluster.all<PersistentVolume>().find(claim->spec.volumeName) : nullptr;
    return bound != nullptr ? bound->driver : volume.driver;
}

bool mayLackDriver(const Cluster& cluster, const Node& node, Symbol driver) {
    const bool foreign = isAutoModeNode(node) ? driver == "ebs.csi.aws.com" || driver == "kubernetes.io/aws-ebs"
                                              : driver == "ebs.csi.eks.amazonaws.com" && !poolOf(node).value.empty();
    // The drivers of a simulated node are only copied from another.
    const CsiNode* seen = foreign && node.meta.observed ? cluster.all<CsiNode>().find(node.meta.name) : nullptr;
    return foreign && (seen == nullptr || std::ranges::count(seen->drivers, driver, &CsiNode::Driver::name) == 0);
}

} // namespace

void noteLaunchDoubts(Simulation& simulation, const Purchase& purchase, const Cluster& atStart) {
    const StockedPool& pool = *purchase.pool;
    for (const Symbol key : pool.assumedMet) {
        simulation.noteUnknown(say("NodePool {} has a requirement on {}, which the instance table does not "
                                   "hold, so its new nodes are only assumed to meet it.",
                                   pool.name, key));
    }
    noteFewChoices(simulation, purchase);
    if (!pool.foreignClass.empty() && !AddonSettings(simulation.cluster(), "cost").isGiven("instance-types")) {
        simulation.noteUnknown(say("NodePool {} has a node class of kind {}, and the instance table is of EC2. "
                                   "Give your own with: configure cost instance-types=FILE",
                                   pool.name, pool.foreignClass));
    }
    std::set<Symbol> familiar;
    for (const NodeId id : atStart.nodes()) {
        familiar.insert(atStart[id].meta.labels.valueOf(labels::arch));
    }
    familiar.erase(Symbol());
    const Symbol arch = purchase.offerings.front()->node.meta.labels.valueOf(labels::arch);
    if (!familiar.empty() && !familiar.contains(arch)) {
        simulation.note({"new-architecture", Severity::Warning, "NodePool/" + pool.name.str(),
                         say("NodePool {} launches {} nodes, and the cluster had none. An image that is not "
                             "built for them will not start.",
                             pool.name, arch)});
    }
}

void noteStaticPools(Simulation& simulation, const Catalog& catalog) {
    for (const NodePool& pool : catalog.pools()) {
        const std::int64_t nodes = pool.replicas ? nodesOfPool(simulation.cluster(), pool.name) : 0;
        if (pool.replicas && pool.replicas != nodes) {
            simulation.noteUnknown(
                say("The static NodePool {} asks for {} and has {}, and how Karpenter resizes it is not modelled.",
                    pool.name, counted(*pool.replicas, "node"), nodes));
        }
    }
}

void noteMissingPools(Simulation& simulation, const Catalog& catalog, const SeenPools& seen, bool autoMode) {
    const Cluster& cluster = simulation.cluster();
    std::set<std::string> absent;
    for (const NodeId id : cluster.nodes()) {
        const Symbol name = cluster[id].meta.labels.valueOf(names::nodePool);
        const bool isOwn = isAutoModeNode(cluster[id]) == autoMode;
        if (!name.empty() && isOwn && catalog.poolOf(cluster[id]) == nullptr && !seen.contains(name) &&
            findNodePool(cluster, name) == nullptr) {
            absent.insert(name.str());
        }
    }
    for (const std::string& name : absent) {
        simulation.noteUnknown(say("NodePool {} has nodes, but is not in the input, so what becomes of them is "
                                   "unknown. Add it (kubectl get nodepools -o yaml).",
                                   name));
    }
    if (catalog.pools().empty() && seen.empty() && addonObjects(cluster, "NodePool").empty()) {
        simulation.note(
            {"no-node-pool",
             Severity::Info,
             {},
             say("There is no NodePool, so Karpenter does nothing. Apply one, or take each node group for one "
                 "with: configure karpenter all-nodes=true")});
    }
}

void noteUnheededEdits(Simulation& simulation, const Cluster& atStart, std::string_view addon) {
    const Cluster& cluster = simulation.cluster();
    const auto specOf = [](const AddonObject& object) { return digestOf(ParsedJson(object.meta.json)["spec"]); };
    for (const Id<AddonObject> id : atStart.all<AddonObject>().ids()) {
        const AddonObject& was = atStart[id];
        const AddonObject* is = cluster.all<AddonObject>().find(was.meta.ns, was.meta.name, was.kindName);
        const bool edited = is == nullptr || (is->meta.json != was.meta.json && specOf(*is) != specOf(was));
        if (edited && governsNodes(cluster, was, addon == autoModeName)) {
            simulation.noteUnknown(say("A step changes or deletes {}, so {} may replace or remove nodes, and it is "
                                       "switched off here; --with {} simulates it.",
                                       was.key(), translated(findAddon(addon).value()->title), addon));
        }
    }
}

void noteForeignVolumes(Simulation& simulation, const Cluster& atStart) {
    const Cluster& cluster = simulation.cluster();
    for (PodId id{static_cast<std::uint32_t>(atStart.podCapacity())}; id.index < cluster.podCapacity(); ++id.index) {
        const Pod& pod = cluster[id];
        if (!pod.active() || !pod.node.valid()) {
            continue;
        }
        for (const Volume& volume : pod.spec().volumes) {
            if (const Symbol driver = driverOf(cluster, pod, volume);
                mayLackDriver(cluster, cluster[pod.node], driver)) {
                simulation.noteUnknown(
                    say("A pod of {} lands on {} with a volume of the driver {}, which may not attach there: "
                        "EKS Auto Mode's nodes have one EBS driver, and all other nodes another.",
                        cluster.workloadKeyOf(pod), pod.nodeName, driver));
            }
        }
    }
}

} // namespace whatif::karpenter
