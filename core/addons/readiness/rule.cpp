#include "addons/readiness/rule.h"

#include "addons/objects.h"
#include "formats/decode.h"
#include "model/language.h"
#include "model/text.h"

#include <algorithm>

namespace whatif {
namespace {

// Empty when the node does not report it.
std::string_view statusOf(const Node& node, Symbol type) {
    const NodeConditions& is = node.conditions;
    const bool silent = is.ready == Readiness::Unknown;
    for (const auto& [name, holds, fromKubelet] :
         {std::tuple("Ready", is.ready == Readiness::Ready, true),
          std::tuple("MemoryPressure", is.memoryPressure, true), std::tuple("DiskPressure", is.diskPressure, true),
          std::tuple("PIDPressure", is.pidPressure, true),
          std::tuple("NetworkUnavailable", is.networkUnavailable, false)}) {
        if (type == name) {
            const std::string_view known = holds ? "True" : "False";
            return silent && fromKubelet ? "Unknown" : known;
        }
    }
    return node.otherConditions.valueOf(type).str();
}

bool isAsRequired(const Node& node, const ReadinessRule::Condition& condition) {
    const std::string_view status = statusOf(node, condition.type);
    return status.empty() ? condition.required == condition.whenAbsent : condition.required == status;
}

ReadinessRule decodeReadinessRule(const AddonObject& object) {
    const ParsedJson json(object.meta.json);
    const JsonValue& spec = json["spec"];
    const auto decodeCondition = [](const JsonValue& each) {
        const std::string_view fallback = each["defaultStatus"].text;
        return ReadinessRule::Condition{symbolOf(each["type"]), symbolOf(each["requiredStatus"]),
                                        Symbol(fallback.empty() ? "Unknown" : fallback)};
    };
    return {.name = object.meta.name,
            .uid = std::string(json["metadata"]["uid"].text),
            .nodes = spec["nodeSelector"].present() ? decodeSelector(spec["nodeSelector"]) : Selector::everything(),
            .conditions = decodeEach(spec["conditions"], decodeCondition),
            .taint = readTaint(spec["taint"]),
            .anyOf = spec["conditionPolicy"].text == "anyOf",
            .bootstrapOnly = spec["enforcementMode"].text == "bootstrap-only",
            .dryRun = spec["dryRun"].isTrue()};
}

} // namespace

bool ReadinessRule::isMetBy(const Node& node) const {
    const auto holds = [&](const Condition& condition) { return isAsRequired(node, condition); };
    return anyOf ? std::ranges::any_of(conditions, holds) : std::ranges::all_of(conditions, holds);
}

std::string ReadinessRule::explain(const Node& node) const {
    const bool met = isMetBy(node);
    std::vector<std::string> clauses;
    for (const Condition& condition : conditions) {
        if (const std::string_view status = statusOf(node, condition.type); isAsRequired(node, condition) == met) {
            clauses.push_back(say("{} is {}{}", condition.type, status.empty() ? say("not reported") : status,
                                  met ? "" : say(", and must be {}", condition.required)));
        }
    }
    return join(clauses, "; ");
}

bool ReadinessRule::isRecordedDoneOn(const Node& node) const {
    const auto isMarked = [&](const std::string& suffix) {
        return !suffix.empty() && annotationOf(node.meta.json, "readiness.k8s.io/bootstrap-completed-" + suffix);
    };
    return bootstrapOnly && (isMarked(uid) || isMarked(name.str()));
}

bool isReported(const Node& node, Symbol conditionType) {
    return !statusOf(node, conditionType).empty();
}

std::vector<ReadinessRule> readinessRules(const Cluster& cluster) {
    std::vector<ReadinessRule> rules;
    for (const Id<AddonObject> id : addonObjects(cluster, "NodeReadinessRule")) {
        rules.push_back(decodeReadinessRule(cluster[id]));
    }
    return rules;
}

} // namespace whatif
