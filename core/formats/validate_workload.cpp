#include "formats/validate.h"

#include "formats/canonical.h"

#include <algorithm>

namespace whatif {
namespace {

void validateServingTemplate(const Field& spec, const Selector& selector, std::string_view kind) {
    const Field podTemplate = spec["template"];
    validateTemplateSelected(podTemplate, selector);
    validatePodTemplate(podTemplate, spec["volumeClaimTemplates"].value());
    podTemplate["spec"]["restartPolicy"].checkOneOf({"Always"});
    if (const Field deadline = podTemplate["spec"]["activeDeadlineSeconds"]; deadline.present()) {
        deadline.forbidden(fmt::format("activeDeadlineSeconds in {} is not Supported", kind));
    }
    spec["replicas"].checkNotNegative();
    spec["minReadySeconds"].checkNotNegative();
}

// The API server names a Deployment in its complaint about the selector, and its ReplicaSet in the others.
void validateSelectingSpec(const Field& spec, std::string_view selectorOwner, std::string_view kind) {
    const Field written = spec["selector"];
    const Selector selector = decodeSelector(written.value());
    if (!selector.present) {
        written.required();
    } else if (selector.selectsAll()) {
        written.invalid(fmt::format("empty selector is invalid for {}", selectorOwner));
    }
    validateSelector(written);
    validateServingTemplate(spec, selector, kind);
}

bool amountsToZero(const Field& amount, bool whenAbsent) {
    const auto decoded = decodeIntOrPercent(amount.value());
    return amount.present() ? decoded && decoded->value == 0 : whenAbsent;
}

void validateDeploymentStrategy(const Field& strategy) {
    const Field rolling = strategy["rollingUpdate"];
    strategy["type"].checkOneOf({"Recreate", "RollingUpdate"});
    if (strategy["type"].text() == "Recreate" && rolling.present()) {
        rolling.forbidden("may not be specified when strategy `type` is 'Recreate'");
        return;
    }
    validateIntOrPercent(rolling["maxUnavailable"], true);
    validateIntOrPercent(rolling["maxSurge"], false);
    if (amountsToZero(rolling["maxUnavailable"], false) && amountsToZero(rolling["maxSurge"], false)) {
        rolling["maxUnavailable"].invalid("may not be 0 when `maxSurge` is 0");
    }
}

void validateDaemonSetStrategy(const Field& strategy) {
    strategy["type"].checkOneOf({"RollingUpdate", "OnDelete"});
    if (strategy["type"].text() == "OnDelete") {
        return;
    }
    const Field unavailable = strategy["rollingUpdate"]["maxUnavailable"];
    const Field surge = strategy["rollingUpdate"]["maxSurge"];
    validateIntOrPercent(unavailable, true);
    validateIntOrPercent(surge, true);
    if (amountsToZero(unavailable, false) && amountsToZero(surge, true)) {
        unavailable.required("cannot be 0 when maxSurge is 0");
    } else if (!amountsToZero(unavailable, false) && !amountsToZero(surge, true)) {
        surge.invalid("may not be set when maxUnavailable is non-zero");
    }
}

void validateStatefulSetStrategy(const Field& strategy) {
    const std::string_view type = strategy["type"].text();
    const Field rolling = strategy["rollingUpdate"];
    if (type == "OnDelete" && rolling.present()) {
        rolling.invalid("only allowed for updateStrategy 'RollingUpdate'");
    } else if (!type.empty() && type != "OnDelete" && type != "RollingUpdate") {
        strategy.invalid("must be 'RollingUpdate' or 'OnDelete'");
    }
    rolling["partition"].checkNotNegative();
    validateIntOrPercent(rolling["maxUnavailable"], true);
}

} // namespace

void validateDeployment(const Field& deployment) {
    const Field spec = deployment["spec"];
    validateSelectingSpec(spec, "deployment", "ReplicaSet");
    validateDeploymentStrategy(spec["strategy"]);
    const Field deadline = spec["progressDeadlineSeconds"];
    if (const std::int32_t seconds = deadline.value().int32(600); seconds <= spec["minReadySeconds"].value().integer) {
        deadline.invalidAs(std::to_string(seconds), "must be greater than minReadySeconds");
    }
}

void validateReplicaSet(const Field& replicaSet) {
    validateSelectingSpec(replicaSet["spec"], "deployment", "ReplicaSet");
}

void validateReplicationController(const Field& controller) {
    const Field spec = controller["spec"];
    if (spec["selector"].empty() && spec["template"]["metadata"]["labels"].empty()) {
        spec["selector"].required();
    }
    validateServingTemplate(spec, Selector::equalTo(decodeLabels(spec["selector"].value())), "ReplicationController");
}

void validateDaemonSet(const Field& daemonSet) {
    validateSelectingSpec(daemonSet["spec"], "daemonset", "DaemonSet");
    validateDaemonSetStrategy(daemonSet["spec"]["updateStrategy"]);
}

void validateSelectorUpdate(const Field& workload, const JsonValue& stored) {
    workload["spec"].checkUnchanged("selector", stored["spec"], "ReplicaSetSpec");
}

void validateStatefulSet(const Field& statefulSet) {
    const Field spec = statefulSet["spec"];
    const Field policy = spec["podManagementPolicy"];
    if (!policy.text().empty() && policy.text() != "OrderedReady" && policy.text() != "Parallel") {
        policy.invalid("must be 'OrderedReady' or 'Parallel'");
    }
    validateStatefulSetStrategy(spec["updateStrategy"]);
    for (const std::string_view when : {"whenDeleted", "whenScaled"}) {
        spec["persistentVolumeClaimRetentionPolicy"][when].checkOneOf({"Retain", "Delete"});
    }
    for (const Field& claim : spec["volumeClaimTemplates"].entries()) {
        validateClaimSpec(claim["spec"]);
    }
    spec["ordinals"]["start"].checkNotNegative();
    validateSelectingSpec(spec, "statefulset", "StatefulSet");
}

void validateStatefulSetUpdate(const Field& statefulSet, const JsonValue& stored) {
    const Field spec = statefulSet["spec"];
    const Schema& schema = schemaNamed("StatefulSetSpec");
    const auto changed = [&](std::string_view member) {
        return canonicalMember(spec.value(), schema, member) != canonicalMember(stored["spec"], schema, member);
    };
    if (std::ranges::any_of(Field::Words{"selector", "serviceName", "podManagementPolicy", "volumeClaimTemplates"},
                            changed)) {
        spec.forbidden("updates to statefulset spec for fields other than 'replicas', 'ordinals', 'template', "
                       "'updateStrategy', 'revisionHistoryLimit', 'persistentVolumeClaimRetentionPolicy' and "
                       "'minReadySeconds' are forbidden");
    }
}

} // namespace whatif
