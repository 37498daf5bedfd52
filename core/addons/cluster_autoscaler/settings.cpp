#include "addons/cluster_autoscaler/settings.h"

#include "addons/objects.h"
#include "formats/addons/config_maps.h"
#include "model/language.h"
#include "model/text.h"

#include <algorithm>

namespace whatif::cluster_autoscaler {
namespace {

Result<void> checkExpanders(std::string_view text) {
    static const std::vector<std::string> known{"least-waste", "most-pods", "least-nodes",
                                                "price",       "priority",  "random"};
    for (const std::string& name : split(text, ',')) {
        if (std::ranges::count(known, name) == 0) {
            return failure("\"{}\" is not an expander; they are {}", name, listSome(known, known.size()));
        }
    }
    return {};
}

std::vector<std::pair<std::int64_t, std::string>> readPriorities(const Cluster& cluster) {
    std::vector<std::pair<std::int64_t, std::string>> priorities;
    for (const auto id : addonObjects(cluster, "ConfigMap")) {
        if (cluster[id].meta.name != priorityExpanderName) {
            continue;
        }
        const ParsedJson configMap(cluster[id].meta.json);
        JsonDocument document;
        const JsonValue* table = parseEmbedded(configMap.root(), document).value_or(nullptr);
        for (const JsonValue& level : table != nullptr ? table->children : std::vector<JsonValue>()) {
            for (const JsonValue& pattern : level) {
                priorities.emplace_back(parseInteger(level.key).value_or(0), pattern.text);
            }
        }
    }
    return priorities;
}

} // namespace

Settings::Settings(const Cluster& cluster) : priorities(readPriorities(cluster)) {
    const AddonSettings given(cluster, "cluster-autoscaler");
    minimums = given.family("min");
    maximums = given.family("max");
    otherwise = {given.integer("min-size"),
                 given.integer("max-size") > 0 ? std::optional(given.integer("max-size")) : std::nullopt};
    expanders = split(given.text("expander"), ',');
    allNodes = given.isOn("all-nodes");
    scalesDown = given.isOn("scale-down-enabled");
    skipsLocalStorage = given.isOn("skip-nodes-with-local-storage");
    skipsSystemPods = given.isOn("skip-nodes-with-system-pods");
    threshold = given.number("scale-down-utilization-threshold");
    scanInterval = std::max<Seconds>(1, given.duration("scan-interval"));
    bootTime = given.duration("node-start-time");
    unneededTime = given.duration("scale-down-unneeded-time");
    unreadyTime = given.duration("scale-down-unready-time");
    delayAfterAdd = given.duration("scale-down-delay-after-add");
    delayAfterDelete = given.duration("scale-down-delay-after-delete");
    delayAfterFailure = given.duration("scale-down-delay-after-failure");
}

Bounds Settings::boundsOf(Symbol group) const {
    const auto lookUp = [&](const std::map<std::string, std::string>& sizes) {
        const auto found = sizes.find(group.str());
        return found == sizes.end() ? std::nullopt : parseInteger(found->second);
    };
    const auto most = lookUp(maximums) ? lookUp(maximums) : otherwise.most;
    return {lookUp(minimums).value_or(std::min(otherwise.least, most.value_or(otherwise.least))), most};
}

std::vector<AddonSetting> settingsTable() {
    using Type = AddonSetting::Type;
    return {
        {"min.GROUP", Type::Integer, "", sayLater("the fewest nodes of one node group")},
        {"max.GROUP", Type::Integer, "", sayLater("the most nodes of one node group")},
        {"min-size", Type::Integer, "1", sayLater("the fewest nodes of any other group")},
        {"max-size", Type::Integer, "0", sayLater("the most nodes of any other group; 0 is no limit")},
        {"expander",
         Type::Text,
         "least-waste",
         sayLater(
             "which group grows: least-waste, most-pods, least-nodes, price, priority or random; a comma chains them"),
         {},
         checkExpanders},
        {"node-start-time", Type::Duration, "3m", sayLater("assumed, from a scale-up to a Ready node")},
        {"scan-interval", Type::Duration, "10s", sayLater("how soon it notices a change")},
        {"scale-down-enabled", Type::Boolean, "true", sayLater("whether it removes nodes")},
        {"scale-down-utilization-threshold",
         Type::Number,
         "0.5",
         sayLater("the share of requests below which a node may go"),
         {},
         [](std::string_view text) {
             return Quantity::parse(text) <= Quantity::fromUnits(1) ? Result<void>()
                                                                    : failure("it is a share from 0 to 1");
         }},
        {"scale-down-unneeded-time", Type::Duration, "10m", sayLater("how long a node must be unneeded")},
        {"scale-down-unready-time", Type::Duration, "20m", sayLater("the same for a node that is not Ready")},
        {"scale-down-delay-after-add", Type::Duration, "10m", sayLater("no removal for this long after a scale-up")},
        {"scale-down-delay-after-delete", Type::Duration, "0s", sayLater("the same after a removal")},
        {"scale-down-delay-after-failure", Type::Duration, "3m", sayLater("the same after a removal that failed")},
        {"skip-nodes-with-local-storage", Type::Boolean, "true",
         sayLater("a hostPath or an emptyDir on disk keeps a node")},
        {"skip-nodes-with-system-pods", Type::Boolean, "true",
         sayLater("a kube-system pod without a PDB keeps a node")},
        {"all-nodes", Type::Boolean, "false",
         sayLater("take each NodePool's nodes for a node group too, as a comparison does")}};
}

} // namespace whatif::cluster_autoscaler
