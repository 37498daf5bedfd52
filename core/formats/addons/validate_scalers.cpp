#include "formats/addons/addon_kinds.h"
#include "formats/validate.h"

namespace whatif {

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
    if (spec["triggers"].empty()) {
        spec["triggers"].required();
    }
    for (const Field& trigger : spec["triggers"].entries()) {
        trigger["type"].requireText();
        trigger["metricType"].checkOneOf({"AverageValue", "Value", "Utilization"});
    }
}

} // namespace whatif
