#include "addons/karpenter/own_pools.h"

#include "addons/addon.h"
#include "addons/karpenter/karpenter.h"
#include "addons/objects.h"
#include "model/text.h"

#include <algorithm>

namespace whatif::karpenter {
namespace {

// A cluster that was seen to have pools of Auto Mode shows the built-in ones among them, if they are switched on.
std::vector<std::string> assumedBuiltIns(const AddonSettings& autoMode, const Cluster& atStart) {
    const auto isObserved = [&](Id<AddonObject> id) {
        return atStart[id].meta.observed && readNodePool(atStart, atStart[id]).autoMode;
    };
    const bool assumes =
        autoMode.isGiven("pools") || std::ranges::none_of(addonObjects(atStart, "NodePool"), isObserved);
    return assumes ? split(autoMode.text("pools"), ',') : std::vector<std::string>();
}

} // namespace

// In charge of all nodes, Karpenter has Auto Mode's pools too, unless that is on.
bool ownsPool(Symbol addon, const NodePool& pool, const Cluster& cluster) {
    return pool.autoMode == (addon == autoModeName) ||
           (pool.autoMode && AddonSettings(cluster, addon.str()).isOn("all-nodes") &&
            !AddonSettings(cluster, autoModeName).enabled());
}

std::vector<NodePool> poolsOwnedBy(Symbol addon, const Cluster& cluster, const Cluster& atStart,
                                   const SeenPools& seen) {
    const AddonSettings settings(cluster, addon.str());
    std::vector<NodePool> pools;
    const auto isTaken = [&](Symbol name) {
        return std::ranges::count(pools, name, &NodePool::name) > 0 || seen.contains(name);
    };
    for (const auto id : addonObjects(cluster, "NodePool")) {
        pools.push_back(readNodePool(cluster, cluster[id]));
    }
    if (addon == autoModeName) {
        for (const std::string& name : assumedBuiltIns(settings, atStart)) {
            if (name != "none" && !isTaken(Symbol(name))) {
                pools.push_back(builtInPool(name));
            }
        }
    } else if (settings.isOn("all-nodes")) {
        for (const NodeGroup& group : nodeGroupsOf(atStart, atStart)) {
            if (!isTaken(group.label.value)) {
                pools.push_back(poolLike(group));
            }
        }
    }
    std::erase_if(pools, [&](const NodePool& pool) { return !ownsPool(addon, pool, cluster); });
    return pools;
}

} // namespace whatif::karpenter
