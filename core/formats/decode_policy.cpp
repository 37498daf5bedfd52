#include "formats/decode.h"

#include "model/names.h"

#include <algorithm>

namespace whatif {
namespace {

bool coversCreation(const JsonValue& rule, std::initializer_list<std::string_view> resources) {
    const auto listed = [&](std::string_view field, std::string_view value) {
        return listHas(rule[field], value) || listHas(rule[field], "*");
    };
    return listed("operations", "CREATE") && listed("apiGroups", "") && rule["scope"].text != "Cluster" &&
           std::ranges::any_of(resources, [&](std::string_view name) { return listHas(rule["resources"], name); });
}

Selector decodeOrEverything(const JsonValue& selector) {
    return selector.present() ? decodeSelector(selector) : Selector::everything();
}

WebhookConfiguration::Hook decodeHook(const JsonValue& hook) {
    const JsonValue& service = hook["clientConfig"]["service"];
    WebhookConfiguration::Hook decoded{.name = symbolOf(hook["name"]),
                                       .failsClosed = hook["failurePolicy"].text != "Ignore",
                                       .namespaceSelector = decodeOrEverything(hook["namespaceSelector"]),
                                       .objectSelector = decodeOrEverything(hook["objectSelector"]),
                                       .serviceNamespace = symbolOf(service["namespace"]),
                                       .serviceName = symbolOf(service["name"])};
    for (const JsonValue& rule : hook["rules"]) {
        // A bare * covers no subresource, while a * after the slash also covers the resource itself.
        decoded.onEviction |= coversCreation(rule, {"pods/eviction", "pods/*", "*/eviction", "*/*"});
        decoded.onPodCreation |= coversCreation(rule, {"pods", "*", "pods/*", "*/*"});
    }
    return decoded;
}

} // namespace

Object decodeNamespace(const Decoding& source) {
    Namespace decoded{decodeMeta(source)};
    decoded.meta.labels.set(names::namespaceName, decoded.meta.name);
    return decoded;
}

Object decodeService(const Decoding& source) {
    const JsonValue& selector = source.root["spec"]["selector"];
    return Service{decodeMeta(source), selector.empty() ? Selector() : Selector::equalTo(decodeLabels(selector))};
}

Object decodeBudget(const Decoding& source) {
    const JsonValue& spec = source.root["spec"];
    const JsonValue& status = source.root["status"];
    const JsonValue& allowed = elementWith(status["conditions"], "type", "DisruptionAllowed");
    Budget budget{.meta = decodeMeta(source),
                  .selector = decodeSelector(spec["selector"]),
                  .minAvailable = decodeIntOrPercent(spec["minAvailable"]),
                  .maxUnavailable = decodeIntOrPercent(spec["maxUnavailable"]),
                  .alwaysAllowUnhealthy = spec["unhealthyPodEvictionPolicy"].text == "AlwaysAllow",
                  .status = {.currentHealthy = status["currentHealthy"].int32(),
                             .desiredHealthy = status["desiredHealthy"].int32(),
                             .expectedPods = status["expectedPods"].int32(),
                             .disruptionsAllowed = status["disruptionsAllowed"].int32(),
                             .syncFailed = allowed["reason"].text == "SyncFailed"}};
    // `kubectl create --dry-run` writes a status of zeros, which no controller worked out.
    budget.hasStatus = !status.empty() && (budget.meta.observed || budget.status != BudgetStatus());
    // In the old version an empty selector selected no pod.
    if (budget.selector.selectsAll() && source.root["apiVersion"].text == "policy/v1beta1") {
        budget.selector = {};
    }
    return budget;
}

Object decodePriorityClass(const Decoding& source) {
    return PriorityClass{.meta = decodeMeta(source),
                         .value = source.root["value"].int32(),
                         .globalDefault = source.root["globalDefault"].isTrue(),
                         .preempts = source.root["preemptionPolicy"].text != "Never"};
}

Object decodeRuntimeClass(const Decoding& source) {
    const JsonValue& scheduling = source.root["scheduling"];
    return RuntimeClass{.meta = decodeMeta(source),
                        .overhead = decodeResourceList(source.root["overhead"]["podFixed"]),
                        .nodeSelector = decodeLabels(scheduling["nodeSelector"]),
                        .tolerations = decodeEach(scheduling["tolerations"], decodeToleration)};
}

LimitRange::Item decodeLimitRangeItem(const JsonValue& item) {
    LimitRange::Item decoded{.type = symbolOf(item["type"]),
                             .min = decodeResourceList(item["min"]),
                             .max = decodeResourceList(item["max"]),
                             .defaultLimit = decodeResourceList(item["default"]),
                             .defaultRequest = decodeResourceList(item["defaultRequest"]),
                             .maxRatio = decodeResourceList(item["maxLimitRequestRatio"])};
    if (decoded.type == "Container") {
        decoded.defaultLimit.fillFrom(decoded.max);
        decoded.defaultRequest.fillFrom(decoded.defaultLimit);
        decoded.defaultRequest.fillFrom(decoded.min);
    }
    return decoded;
}

Object decodeLimitRange(const Decoding& source) {
    return LimitRange{decodeMeta(source), decodeEach(source.root["spec"]["limits"], decodeLimitRangeItem)};
}

Object decodeResourceQuota(const Decoding& source) {
    const JsonValue& spec = source.root["spec"];
    ResourceQuota quota{.meta = decodeMeta(source), .hard = decodeResourceList(spec["hard"])};
    for (const JsonValue& scope : spec["scopes"]) {
        quota.scopes.push_back({.key = symbolOf(scope), .op = Operator::Exists});
    }
    for (const JsonValue& rule : spec["scopeSelector"]["matchExpressions"]) {
        quota.scopes.push_back(
            {symbolOf(rule["scopeName"]), decodeOperator(rule["operator"]), symbolsOf(rule["values"])});
    }
    return quota;
}

Object decodeWebhookConfiguration(const Decoding& source) {
    return WebhookConfiguration{.meta = decodeMeta(source),
                                .kindName = symbolOf(source.root["kind"]),
                                .hooks = decodeEach(source.root["webhooks"], decodeHook)};
}

Object decodePodAutoscaler(const Decoding& source) {
    const JsonValue& spec = source.root["spec"];
    return PodAutoscaler{.meta = decodeMeta(source),
                         .target = decodeReference(spec["scaleTargetRef"]),
                         .minReplicas = spec["minReplicas"].int32(1),
                         .maxReplicas = spec["maxReplicas"].int32(1)};
}

Object decodeAddonObject(const Decoding& source) {
    return AddonObject{decodeMeta(source), symbolOf(source.root["kind"])};
}

Object decodePodMetrics(const Decoding& source) {
    const auto decodeUsage = [](const JsonValue& container) {
        return PodMetrics::ContainerUsage{symbolOf(container["name"]), decodeResourceList(container["usage"])};
    };
    PodMetrics metrics{decodeMeta(source), decodeEach(source.root["containers"], decodeUsage)};
    metrics.meta.observed = true; // though it never has a UID
    return metrics;
}

} // namespace whatif
