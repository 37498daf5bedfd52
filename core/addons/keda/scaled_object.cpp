#include "addons/keda/scaled_object.h"

#include "addons/objects.h"
#include "formats/addons/triggers.h"
#include "formats/decode.h"

#include <algorithm>

namespace whatif {
namespace {

double amountOrZero(const JsonValue* value) {
    return value != nullptr ? thousandthsIn(*value).value_or(0) : 0;
}

ScalingMetric triggerMetric(const JsonValue& trigger, std::size_t position) {
    using enum ScalingMetric::Target;
    const JsonValue& metadata = trigger["metadata"];
    const std::string_view type = trigger["type"].text;
    const std::string_view metricType =
        (trigger["metricType"].present() ? trigger["metricType"] : metadata["type"]).text;
    const double threshold = amountOrZero(triggerThreshold(trigger));
    if (type == "cpu" || type == "memory") {
        const bool average = metricType == "AverageValue";
        return resourceMetric(Symbol(type), symbolOf(metadata["containerName"]), average ? AverageValue : Utilization,
                              average ? threshold : threshold / 1000);
    }
    ScalingMetric metric{.type = metricType == "Value" ? Value : AverageValue,
                         .target = type == "cron" ? 1000 : threshold,
                         .names = {fmt::format("s{}", position)}};
    // The last name is the one that is shown.
    const JsonValue* word = triggerThreshold(trigger);
    for (const std::string_view name : {metadata["metricName"].text, metadata["queueName"].text, metadata["topic"].text,
                                        word != nullptr ? word->key : "", type, trigger["name"].text}) {
        if (!name.empty()) {
            metric.names.emplace_back(name);
        }
    }
    // A name of its own counts before one that it shares with other triggers.
    if (!trigger["name"].text.empty()) {
        metric.names.insert(metric.names.begin(), metric.names.back());
    }
    return metric;
}

ScaledObject::Trigger decodeTrigger(const JsonValue& trigger) {
    const JsonValue& metadata = trigger["metadata"];
    ScaledObject::Trigger decoded{.activation = amountOrZero(triggerActivation(trigger))};
    if (trigger["type"].text == "cron") {
        const auto start = CronSchedule::parse(metadata["start"].text, metadata["timezone"].text);
        const auto end = CronSchedule::parse(metadata["end"].text, metadata["timezone"].text);
        if (start && end) {
            decoded.window = {*start, *end, amountOrZero(triggerThreshold(trigger))};
        }
    }
    return decoded;
}

} // namespace

std::shared_ptr<const ScaledObject> decodeScaledObject(const Meta& meta) {
    constexpr std::int32_t usualMaximum = 100;
    const ParsedJson object(meta.json);
    const JsonValue& spec = object["spec"];
    const JsonValue& annotations = object["metadata"]["annotations"];
    auto scaled = std::make_shared<ScaledObject>();
    scaled->kind = "ScaledObject";
    scaled->meta = meta;
    scaled->target = decodeReference(spec["scaleTargetRef"]);
    scaled->target.kind = scaled->target.kind.empty() ? Symbol("Deployment") : scaled->target.kind;

    ScalingPolicy& policy = scaled->policy;
    policy.least = std::max(1, spec["minReplicaCount"].int32());
    policy.most = std::max(policy.least, spec["maxReplicaCount"].int32(usualMaximum));
    decodeBehavior(spec["advanced"]["horizontalPodAutoscalerConfig"]["behavior"], policy);
    for (const JsonValue& trigger : spec["triggers"]) {
        policy.metrics.push_back(triggerMetric(trigger, policy.metrics.size()));
        scaled->triggers.push_back(decodeTrigger(trigger));
    }

    if (spec["idleReplicaCount"].present() || spec["minReplicaCount"].int32() <= 0) {
        scaled->restingReplicas = std::max(0, spec["idleReplicaCount"].int32());
    }
    scaled->cooldown = decodeSeconds(spec["cooldownPeriod"]).value_or(scaled->cooldown);
    scaled->initialCooldown = decodeSeconds(spec["initialCooldownPeriod"]).value_or(0);
    if (elementWith(object["status"]["conditions"], "type", "Active")["status"].text == "False") {
        scaled->inactiveSince = decodeTime(object["status"]["lastActiveTime"]);
    }
    scaled->paused = annotations["autoscaling.keda.sh/paused"].text == "true";
    scaled->pausedIn = annotations["autoscaling.keda.sh/paused-scale-in"].text == "true";
    scaled->pausedOut = annotations["autoscaling.keda.sh/paused-scale-out"].text == "true";
    scaled->forcedActive = annotations["autoscaling.keda.sh/force-activation"].text == "true";
    policy.hasBehavior |= scaled->pausedIn || scaled->pausedOut;
    policy.down.select = scaled->pausedIn ? ScalingRules::Select::Disabled : policy.down.select;
    policy.up.select = scaled->pausedOut ? ScalingRules::Select::Disabled : policy.up.select;
    if (const auto pinned = decodeCount(annotations["autoscaling.keda.sh/paused-replicas"]); pinned >= 0) {
        scaled->pausedAt = pinned;
    }
    scaled->hasFormula = spec["advanced"]["scalingModifiers"]["formula"].present();
    return scaled;
}

} // namespace whatif
