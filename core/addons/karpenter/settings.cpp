#include "addons/addon.h"
#include "addons/karpenter/karpenter.h"
#include "addons/karpenter/node_pool.h"
#include "addons/objects.h"
#include "model/language.h"
#include "model/text.h"

#include <algorithm>

namespace whatif::karpenter {
namespace {

std::vector<AddonSetting> settingsWith(AddonSetting own) {
    using Type = AddonSetting::Type;
    return {std::move(own),
            {"node-start-time", Type::Duration, "1m", sayLater("assumed, from a launch to a Ready node")},
            {"disruption", Type::Boolean, "true",
             sayLater("whether it consolidates, replaces drifted nodes and expires old ones")},
            {"spot-to-spot", Type::Boolean, "false", sayLater("the feature gate SpotToSpotConsolidation")},
            {"preference-policy",
             Type::Choice,
             "respect",
             sayLater("whether a pod's preferences are first tried as rules"),
             {"respect", "ignore"}}};
}

Result<void> checkBuiltInPools(std::string_view text) {
    const auto isKnown = [](const std::string& name) { return name == "general-purpose" || name == "system"; };
    return text == "none" || std::ranges::all_of(split(text, ','), isKnown)
               ? Result<void>()
               : failure("it is general-purpose, system, both with a comma, or none");
}

bool hasPoolOrNode(const Cluster& cluster, bool autoMode) {
    return hasPoolNodes(cluster, autoMode) || std::ranges::any_of(addonObjects(cluster, "NodePool"), [&](auto id) {
               return readNodePool(cluster, cluster[id]).autoMode == autoMode;
           });
}

} // namespace
} // namespace whatif::karpenter

namespace whatif::addons {

Addon karpenter() {
    return {.name = "karpenter",
            .title = "Karpenter",
            .kinds = {"EC2NodeClass"},
            .sharedKinds = {"NodePool", "NodeClaim"},
            .workloads = {"karpenter"},
            .isPresent = [](const Cluster& cluster) { return karpenter::hasPoolOrNode(cluster, false); },
            .settings =
                karpenter::settingsWith({"all-nodes", AddonSetting::Type::Boolean, "false",
                                         sayLater("take each node group for a NodePool too, as a comparison does")}),
            .makeController = karpenter::makeKarpenter};
}

Addon eksAutoMode() {
    return {.name = karpenter::autoModeName,
            .title = "EKS Auto Mode",
            .aliases = {"auto-mode"},
            .kinds = {"NodeClass"},
            .sharedKinds = {"NodePool", "NodeClaim"},
            .isPresent = [](const Cluster& cluster) { return karpenter::hasPoolOrNode(cluster, true); },
            .settings = karpenter::settingsWith({"pools",
                                                 AddonSetting::Type::Text,
                                                 "general-purpose,system",
                                                 sayLater("the built-in NodePools that are switched on"),
                                                 {},
                                                 karpenter::checkBuiltInPools}),
            .makeController = karpenter::makeKarpenter};
}

} // namespace whatif::addons
