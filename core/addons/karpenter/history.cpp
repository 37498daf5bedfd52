#include "addons/karpenter/history.h"

#include "addons/capacity/trial.h"
#include "addons/karpenter/labels.h"
#include "addons/objects.h"
#include "formats/decode.h"
#include "model/language.h"
#include "model/node_pools.h"

namespace whatif::karpenter {
namespace {

// A label that the node lacks says nothing, since a file may leave out those that Karpenter would have set.
std::string brokenRequirement(const Node& node, const NodePool& pool, const Prices& prices) {
    for (const Requirement& rule : pool.fromGroup ? std::vector<Requirement>() : pool.requirements) {
        std::optional<Symbol> value = node.meta.labels.find(rule.key);
        if (const InstanceType* type = value ? nullptr : prices.table().find(instanceTypeOf(node))) {
            value = labelsOf(*type, pool.autoMode).find(rule.key);
        }
        if (value && !rule.accepts(value)) {
            return say("NodePool {} wants {}, and it has {}", pool.name, rule.str(), *value);
        }
    }
    return {};
}

} // namespace

History::History(const Cluster& cluster, Seconds now) : m_since(now) {
    for (const auto id : addonObjects(cluster, "NodeClaim")) {
        const ParsedJson claim(cluster[id].meta.json);
        const JsonValue& status = claim["status"];
        m_claims.edit({symbolOf(status["nodeName"])}) = {conditionHolds(status, "Drifted"),
                                                         decodeTime(status["lastPodEventTime"])};
    }
}

// A node keeps the template that it was made from, so changing that back ends its drift.
void History::notePoolChange(Symbol node, const NodePool* was, const NodePool* is) {
    if (was != nullptr && is != nullptr && was->digest != is->digest) {
        m_madeFrom.try_emplace(node, was->digest);
    }
}

Seconds History::quietSince(const Cluster& cluster, NodeId id) const {
    if (const auto seen = m_lastPodEvent.find(id); seen != m_lastPodEvent.end()) {
        return seen->second;
    }
    std::optional<Seconds> latest = m_claims[{cluster[id].meta.name}].lastPodEvent;
    for (const PodId pod : latest ? std::vector<PodId>() : movablePodsOn(cluster, id)) {
        latest = std::max(latest.value_or(0), cluster[pod].created);
    }
    return std::max(latest > 0 ? *latest : m_since, cluster[id].meta.created);
}

std::string History::driftOf(const Node& node, const NodePool& pool, const Prices& prices) const {
    if (const auto made = m_madeFrom.find(node.meta.name); made != m_madeFrom.end() && made->second != pool.digest) {
        return say("the template or the node class of NodePool {} has changed", pool.name);
    }
    return m_claims[{node.meta.name}].drifted ? say("its NodeClaim says so") : brokenRequirement(node, pool, prices);
}

} // namespace whatif::karpenter
