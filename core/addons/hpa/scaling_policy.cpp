#include "addons/hpa/scaling_policy.h"

#include "formats/conform.h"
#include "formats/decode.h"
#include "model/language.h"
#include "model/names.h"

#include <algorithm>

namespace whatif {
namespace {

using MetricTarget = ScalingMetric::Target;

// The member that the metric's type names: containerResource for ContainerResource.
const JsonValue& sourceOf(const JsonValue& metric) {
    std::string member(metric["type"].text);
    if (!member.empty()) {
        member.front() = static_cast<char>(std::tolower(static_cast<unsigned char>(member.front())));
    }
    return metric[member];
}

std::optional<double> reportedTotal(const JsonValue& metric, const JsonValue& status) {
    const JsonValue& source = sourceOf(metric);
    for (const JsonValue& entry : status["currentMetrics"]) {
        const JsonValue& seen = sourceOf(entry);
        if (entry["type"].text == metric["type"].text && seen["name"].text == source["name"].text &&
            seen["container"].text == source["container"].text &&
            seen["metric"].compact() == source["metric"].compact()) {
            const auto average = thousandthsIn(seen["current"]["averageValue"]);
            return average ? *average * status["currentReplicas"].int32() : thousandthsIn(seen["current"]["value"]);
        }
    }
    return std::nullopt;
}

ScalingMetric decodeScalingMetric(const JsonValue& metric, const JsonValue& status) {
    const std::string_view kind = metric["type"].text;
    const JsonValue& source = sourceOf(metric);
    const JsonValue& target = source["target"];
    const auto average = thousandthsIn(target["averageValue"]);
    ScalingMetric decoded;
    if (kind == "Resource" || kind == "ContainerResource") {
        decoded = resourceMetric(symbolOf(source["name"]), symbolOf(source["container"]),
                                 average ? MetricTarget::AverageValue : MetricTarget::Utilization,
                                 average.value_or(target["averageUtilization"].int32()));
    } else {
        const bool isValue = kind == "Object" ? target["type"].text == "Value" : !average;
        decoded = {.source = kind == "Pods" ? ScalingMetric::Source::Pods : ScalingMetric::Source::Whole,
                   .type = isValue ? MetricTarget::Value : MetricTarget::AverageValue,
                   .target = (isValue ? thousandthsIn(target["value"]) : average).value_or(0),
                   .names = {std::string(source["metric"]["name"].text)}};
    }
    decoded.reported = reportedTotal(metric, status);
    return decoded;
}

ScalingRules decodeScalingRules(const JsonValue& rules, std::vector<ScalingRules::Rate> usual) {
    const std::string_view select = rules["selectPolicy"].text;
    ScalingRules decoded{.window = decodeSeconds(rules["stabilizationWindowSeconds"]),
                         .select = select == "Min" ? ScalingRules::Select::Min : ScalingRules::Select::Max,
                         .rates = decodeEach(rules["policies"], [](const JsonValue& rate) {
                             return ScalingRules::Rate{rate["type"].text == "Percent", rate["value"].int32(),
                                                       rate["periodSeconds"].int32()};
                         })};
    decoded.select = select == "Disabled" ? ScalingRules::Select::Disabled : decoded.select;
    if (decoded.rates.empty()) {
        decoded.rates = std::move(usual);
    }
    if (const auto tolerance = thousandthsIn(rules["tolerance"])) {
        decoded.tolerance = *tolerance / 1000;
    }
    return decoded;
}

} // namespace

std::optional<double> thousandthsIn(const JsonValue& value) {
    const auto amount = quantityIn(value);
    return amount ? std::optional(static_cast<double>(amount->milli())) : std::nullopt;
}

ScalingMetric resourceMetric(Symbol resource, Symbol container, MetricTarget type, double target) {
    ScalingMetric metric{.source = ScalingMetric::Source::Resource,
                         .type = type,
                         .target = target,
                         .names = {resource.str()},
                         .resource = resource,
                         .container = container};
    if (!container.empty()) {
        metric.names.insert(metric.names.begin(), fmt::format("{}/{}", container, resource));
    }
    return metric;
}

void decodeBehavior(const JsonValue& behavior, ScalingPolicy& policy) {
    policy.hasBehavior = behavior.present();
    policy.up = decodeScalingRules(behavior["scaleUp"], {{.value = 4}, {.percent = true, .value = 100}});
    policy.down = decodeScalingRules(behavior["scaleDown"], {{.percent = true, .value = 100}});
}

ScalingPolicy decodeScalingPolicy(const JsonValue& autoscaler) {
    constexpr std::int32_t usualUtilization = 80;
    const JsonValue& spec = autoscaler["spec"];
    ScalingPolicy policy{.least = std::max(1, spec["minReplicas"].int32(1))};
    policy.most = std::max(policy.least, spec["maxReplicas"].int32(1));
    for (const JsonValue& metric : spec["metrics"]) {
        policy.metrics.push_back(decodeScalingMetric(metric, autoscaler["status"]));
    }
    const JsonValue& utilization = spec["targetCPUUtilizationPercentage"];
    const JsonValue& annotations = autoscaler["metadata"]["annotations"];
    // Served as v1, an autoscaler has its other metrics and its behavior in annotations.
    const bool annotated = annotations["autoscaling.alpha.kubernetes.io/metrics"].present() ||
                           annotations["autoscaling.alpha.kubernetes.io/behavior"].present();
    if (utilization.present() || (policy.metrics.empty() && !annotated)) {
        policy.metrics.push_back(
            resourceMetric(names::cpu, {}, MetricTarget::Utilization, utilization.int32(usualUtilization)));
    }
    if (annotated) {
        policy.metrics.push_back({.names = {say("what its annotations add")}});
    }
    decodeBehavior(spec["behavior"], policy);
    return policy;
}

} // namespace whatif
