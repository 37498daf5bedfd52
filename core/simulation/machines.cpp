#include "simulation/machines.h"

#include "formats/json.h"
#include "model/names.h"
#include "scheduler/taints.h"

#include <algorithm>

namespace whatif {
namespace {

JsonText withoutAnnotations(const JsonText& json) {
    JsonDocument document;
    JsonValue* node = json ? document.parse(*json) : nullptr;
    if (node == nullptr) {
        return json;
    }
    node->member("metadata").erase("annotations");
    return std::make_shared<const std::string>(node->compact());
}

// A controller put it there for what that one node is going through.
bool marksOneNode(const Taint& taint) {
    constexpr std::array prefixes{"readiness.k8s.io/", "karpenter.sh/disrupt", "eks-arc-zonal-shift/",
                                  "DeletionCandidateOfClusterAutoscaler"};
    return marksNodeState(taint) ||
           std::ranges::any_of(prefixes, [&](const char* prefix) { return taint.key.str().starts_with(prefix); });
}

std::string resourcesJson(const Resources& resources) {
    std::string json = fmt::format(R"({{"cpu":"{}m","memory":"{}","ephemeral-storage":"{}","pods":"{}")", resources.cpu,
                                   resources.memory, resources.ephemeralStorage, resources.pods);
    for (const auto& [name, amount] : resources.extended) {
        json += fmt::format(R"(,{}:"{}")", inQuotes(name.str()), amount);
    }
    return json + "}";
}

} // namespace

Node freshCopy(const Node& model, Symbol zone) {
    Node node{.meta = {.labels = model.meta.labels, .json = withoutAnnotations(model.meta.json)},
              .taints = model.taints,
              .capacity = model.capacity,
              .allocatable = model.allocatable,
              .kubeletVersion = model.kubeletVersion};
    std::erase_if(node.taints, marksOneNode);
    if (!zone.empty()) {
        // CSI drivers keep zone labels of their own.
        for (const auto& [key, value] : model.meta.labels) {
            if (value == model.zone() && key.str().ends_with("zone")) {
                node.meta.labels.set(key, zone);
            }
        }
        node.meta.labels.set(names::zone, zone);
    }
    return node;
}

NodeId registerNode(Simulation& simulation, Node node, Symbol like, std::string reason) {
    node.meta.labels.set(names::hostname, node.meta.name);
    node.meta.created = simulation.now();
    if (!node.meta.json) {
        node.meta.json = std::make_shared<const std::string>(fmt::format(
            R"({{"apiVersion":"v1","kind":"Node","metadata":{{"name":{}}},"status":{{"capacity":{},"allocatable":{}}}}})",
            inQuotes(node.meta.name.str()), resourcesJson(node.capacity), resourcesJson(node.allocatable)));
    }
    if (const CsiNode* drivers = simulation.cluster().all<CsiNode>().find(like)) {
        simulation.put(CsiNode{.meta = {.name = node.meta.name}, .drivers = drivers->drivers});
    }
    return simulation.put(std::move(node), std::move(reason));
}

} // namespace whatif
