#include "formats/addons/addon_kinds.h"

#include <algorithm>
#include <map>

namespace whatif {
namespace {

void validateScalingMetric(const Field& metric) {
    const std::map<std::string_view, std::string_view> members{{"Resource", "resource"},
                                                               {"ContainerResource", "containerResource"},
                                                               {"Pods", "pods"},
                                                               {"Object", "object"},
                                                               {"External", "external"}};
    const auto member = members.find(metric["type"].text());
    if (member == members.end()) {
        metric["type"].unsupported({"ContainerResource", "External", "Object", "Pods", "Resource"});
        return;
    }
    const Field source = metric[member->second];
    if (!source.present()) {
        source.required("must populate information for the given metric source");
        return;
    }
    const bool ofResource = member->first.ends_with("Resource");
    (ofResource ? source : source["metric"])["name"].requireText();
    if (member->first == "ContainerResource") {
        source["container"].requireText();
    }
    const Field target = source["target"];
    target["type"].requireOneOf({"Utilization", "Value", "AverageValue"});
    target["averageUtilization"].checkRange(1, INT32_MAX, "must be greater than 0");
    for (const Field& amount : {target["value"], target["averageValue"]}) {
        if (amount.present() && quantityIn(amount.value()) <= Quantity()) {
            amount.invalid("must be positive");
        }
    }
    const Field other = target[ofResource ? "averageUtilization" : "value"];
    if (!target["averageValue"].present() && (member->first == "Pods" || !other.present())) {
        target["averageValue"].required("must set a target for the metric");
    } else if (target["averageValue"].present() && other.present() && (ofResource || member->first == "External")) {
        other.forbidden("may not set two targets for one metric");
    }
}

void validateBehavior(const Field& behavior) {
    for (const Field& rules : {behavior["scaleUp"], behavior["scaleDown"]}) {
        rules["stabilizationWindowSeconds"].checkRange(0, 3600, "must be between 0 and 3600");
        rules["selectPolicy"].checkOneOf({"Disabled", "Max", "Min"});
        for (const Field& policy : rules["policies"].entries()) {
            policy["type"].requireOneOf({"Percent", "Pods"});
            if (policy["value"].value().int32() <= 0) {
                policy["value"].invalid("must be greater than zero");
            }
            if (const std::int32_t period = policy["periodSeconds"].value().int32(); period <= 0 || period > 1800) {
                policy["periodSeconds"].invalid("must be between 1 and 1800");
            }
        }
    }
}

} // namespace

void validatePodAutoscaler(const Field& autoscaler) {
    const Field spec = autoscaler["spec"];
    const std::int32_t least = spec["minReplicas"].value().int32(1);
    const std::int32_t most = spec["maxReplicas"].value().int32();
    if (least < 1) {
        spec["minReplicas"].invalid("must be greater than or equal to 1");
    }
    if (most < least) {
        spec["maxReplicas"].invalidAs(std::to_string(most), "must be greater than or equal to `minReplicas`");
    }
    spec["scaleTargetRef"]["kind"].requireText();
    spec["scaleTargetRef"]["name"].requireText();
    spec["targetCPUUtilizationPercentage"].checkRange(1, INT32_MAX, "must be greater than 0");
    std::ranges::for_each(spec["metrics"].entries(), validateScalingMetric);
    validateBehavior(spec["behavior"]);
}

void validateVerticalAutoscaler(const Field& autoscaler) {
    const Field spec = autoscaler["spec"];
    spec["targetRef"]["kind"].requireText();
    spec["targetRef"]["name"].requireText();
    spec["updatePolicy"]["updateMode"].checkOneOf(
        {"Off", "Initial", "Recreate", "InPlaceOrRecreate", "InPlace", "Auto"});
    spec["updatePolicy"]["minReplicas"].checkRange(1, INT32_MAX, "must be positive");
    for (const Field& policy : spec["resourcePolicy"]["containerPolicies"].entries()) {
        policy["containerName"].requireText();
        policy["mode"].checkOneOf({"Auto", "Off"});
        policy["controlledValues"].checkOneOf({"RequestsAndLimits", "RequestsOnly"});
        for (const Field& least : policy["minAllowed"].entries()) {
            const Field most = policy["maxAllowed"].entry(least.value().key);
            if (most.present() && decodeQuantity(most.value()) < decodeQuantity(least.value())) {
                most.invalid("must not be less than minAllowed");
            }
        }
    }
}

void validateScaledObject(const Field& scaled) {
    const Field spec = scaled["spec"];
    spec["scaleTargetRef"]["name"].requireText();
    for (const std::string_view count : {"pollingInterval", "cooldownPeriod", "initialCooldownPeriod",
                                         "idleReplicaCount", "minReplicaCount", "maxReplicaCount"}) {
        spec[count].checkNotNegative();
    }
    const std::int32_t least = spec["minReplicaCount"].value().int32();
    if (least > spec["maxReplicaCount"].value().int32(100)) {
        spec["minReplicaCount"].invalid("must not be greater than maxReplicaCount");
    }
    if (spec["idleReplicaCount"].present() && spec["idleReplicaCount"].value().int32() >= least) {
        spec["idleReplicaCount"].invalid("must be less than minReplicaCount");
    }
    validateBehavior(spec["advanced"]["horizontalPodAutoscalerConfig"]["behavior"]);
    if (spec["triggers"].empty()) {
        spec["triggers"].required();
    }
    for (const Field& trigger : spec["triggers"].entries()) {
        trigger["type"].requireText();
        trigger["metricType"].checkOneOf({"AverageValue", "Value", "Utilization"});
    }
}

} // namespace whatif
