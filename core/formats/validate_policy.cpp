#include "formats/validate.h"

#include "model/label_syntax.h"

#include <array>
#include <set>

namespace whatif {
namespace {

void validateLimitRangeItem(const Field& written) {
    const LimitRange::Item item = decodeLimitRangeItem(written.value());
    if (item.type != "Container" && item.type != "Pod" && item.type != "PersistentVolumeClaim" &&
        item.type.str().find('/') == std::string::npos) {
        written["type"].invalid("must be a standard limit type or fully qualified");
    }
    for (const std::string_view member : {"default", "defaultRequest"}) {
        if (item.type == "Pod" && !written[member].empty()) {
            written[member].forbidden("may not be specified when `type` is 'Pod'");
        }
    }
    // Each pair must be in this order. The API server lays the fault on the field that is named first here.
    const auto checkOrder = [&](std::string_view field, const ResourceList& lows, std::string_view low,
                                const ResourceList& highs, std::string_view high) {
        for (const auto& [name, amount] : lows) {
            if (const auto bound = highs.find(name); bound && amount > *bound) {
                written[field]
                    .entry(name.str())
                    .invalidAs(inQuotes(amount.str()), fmt::format("{} value {} is greater than {} value {}", low,
                                                                   amount.str(), high, bound->str()));
            }
        }
    };
    checkOrder("min", item.min, "min", item.max, "max");
    checkOrder("defaultRequest", item.min, "min", item.defaultRequest, "default request");
    checkOrder("defaultRequest", item.defaultRequest, "default request", item.defaultLimit, "default limit");
    checkOrder("default", item.defaultLimit, "default", item.max, "max");
}

void validateScopeName(const Field& scope) {
    static const std::set<std::string_view> known{
        "Terminating",           "NotTerminating",           "BestEffort", "NotBestEffort", "PriorityClass",
        "VolumeAttributesClass", "CrossNamespacePodAffinity"};
    if (!known.contains(scope.text())) {
        scope.invalid("unsupported scope");
    }
}

} // namespace

void validateService(const Field& service) {
    validateLabels(service["spec"]["selector"]);
}

void validateBudget(const Field& budget) {
    const Field spec = budget["spec"];
    if (spec["minAvailable"].present() && spec["maxUnavailable"].present()) {
        spec.invalid("minAvailable and maxUnavailable cannot be both set");
    }
    validateIntOrPercent(spec["minAvailable"], true);
    validateIntOrPercent(spec["maxUnavailable"], true);
    validateSelector(spec["selector"]);
    spec["unhealthyPodEvictionPolicy"].checkOneOf({"AlwaysAllow", "IfHealthyBudget"});
}

void validatePriorityClass(const Field& priorityClass) {
    static constexpr std::array<std::pair<std::string_view, std::int32_t>, 2> builtIn{
        {{"system-cluster-critical", 2'000'000'000}, {"system-node-critical", 2'000'001'000}}};
    const Field name = priorityClass["metadata"]["name"];
    const std::int32_t value = priorityClass["value"].value().int32();
    if (!name.text().starts_with("system-") && value > 1'000'000'000) {
        priorityClass["value"].forbidden("maximum allowed value of a user defined priority is 1000000000");
    } else if (name.text().starts_with("system-") && std::pair(name.text(), value) != builtIn[0] &&
               std::pair(name.text(), value) != builtIn[1]) {
        name.forbidden("priority class names with 'system-' prefix are reserved for system use only");
    }
    priorityClass["preemptionPolicy"].checkOneOf({"PreemptLowerPriority", "Never"});
}

void validatePriorityClassUpdate(const Field& priorityClass, const JsonValue& stored) {
    if (priorityClass["value"].value().integer != stored["value"].integer) {
        priorityClass["value"].forbidden("may not be changed in an update.");
    }
    priorityClass.checkUnchanged("preemptionPolicy", stored, "PriorityClass");
}

void validateRuntimeClass(const Field& runtimeClass) {
    runtimeClass["handler"].requireText(dnsLabelProblem);
    validateQuantities(runtimeClass["overhead"]["podFixed"]);
    validateLabels(runtimeClass["scheduling"]["nodeSelector"]);
    validateTolerations(runtimeClass["scheduling"]["tolerations"]);
}

void validateLimitRange(const Field& limitRange) {
    const Field items = limitRange["spec"]["limits"];
    items.checkUnique("type");
    for (const Field& item : items.entries()) {
        validateLimitRangeItem(item);
    }
}

void validateResourceQuota(const Field& quota) {
    const Field spec = quota["spec"];
    validateQuantities(spec["hard"]);
    for (const Field& scope : spec["scopes"].entries()) {
        validateScopeName(scope);
    }
    for (const Field& rule : spec["scopeSelector"]["matchExpressions"].entries()) {
        validateScopeName(rule["scopeName"]);
        rule["operator"].requireOneOf({"In", "NotIn", "Exists", "DoesNotExist"});
    }
}

} // namespace whatif
