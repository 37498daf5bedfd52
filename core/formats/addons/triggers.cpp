#include "formats/addons/triggers.h"

#include "formats/addons/addon_kinds.h"
#include "formats/scrub.h"

#include <algorithm>
#include <array>

namespace whatif {
namespace {

constexpr std::array thresholdWords{"value",
                                    "threshold",
                                    "lagThreshold",
                                    "queueLength",
                                    "listLength",
                                    "messageCount",
                                    "targetValue",
                                    "targetMetricValue",
                                    "queryValue",
                                    "targetQueryValue",
                                    "desiredReplicas",
                                    "subscriptionSize",
                                    "blobCount",
                                    "shardCount",
                                    "targetQueueSize",
                                    "pendingEntriesCount",
                                    "streamLength",
                                    "lagCount",
                                    "queueDepth",
                                    "msgBacklogThreshold",
                                    "targetObjectCount",
                                    "unprocessedEventThreshold",
                                    "targetPipelinesQueueLength",
                                    "targetWorkflowQueueLength"};

bool isAmount(const JsonValue& member) {
    constexpr std::size_t longestAmount = 16;
    return member.text.size() <= longestAmount && Quantity::parse(member.text);
}

bool isActivation(const JsonValue& member) {
    return member.key.starts_with("activation") && isAmount(member);
}

} // namespace

const JsonValue* triggerThreshold(const JsonValue& trigger) {
    for (const std::string_view word : thresholdWords) {
        if (const JsonValue& member = trigger["metadata"][word]; isAmount(member)) {
            return &member;
        }
    }
    return nullptr;
}

const JsonValue* triggerActivation(const JsonValue& trigger) {
    const auto found = std::ranges::find_if(trigger["metadata"], isActivation);
    return found == trigger["metadata"].end() ? nullptr : &*found;
}

void scrubTriggers(JsonValue& scaled, JsonDocument& document) {
    JsonValue* spec = scaled.find("spec");
    JsonValue* triggers = spec != nullptr ? spec->find("triggers") : nullptr;
    if (triggers == nullptr) {
        return;
    }
    constexpr std::array readAsText{"start",         "end",        "timezone",  "type",
                                    "containerName", "metricName", "queueName", "topic"};
    for (JsonValue& trigger : triggers->children) {
        const JsonValue* threshold = triggerThreshold(trigger);
        if (JsonValue* metadata = trigger.find("metadata")) {
            for (JsonValue& member : metadata->children) {
                if (&member != threshold && !isActivation(member) && std::ranges::count(readAsText, member.key) == 0) {
                    member.text = document.keep(scrubbed(member.text, member.key));
                }
            }
        }
    }
}

} // namespace whatif
