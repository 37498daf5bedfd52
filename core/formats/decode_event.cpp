#include "formats/decode_event.h"

#include "formats/decode.h"

#include <algorithm>

namespace whatif {
namespace {

// Which of these is set depends on the API that wrote the event, and on whether it repeated.
Seconds lastSeen(const JsonValue& event) {
    Seconds last = 0;
    for (const JsonValue* time : {&event["series"]["lastObservedTime"], &event["lastTimestamp"], &event["eventTime"],
                                  &event["deprecatedLastTimestamp"], &event["metadata"]["creationTimestamp"]}) {
        last = std::max(last, decodeTime(*time).value_or(0));
    }
    return last;
}

} // namespace

bool isEvent(std::string_view kind, std::string_view apiVersion) {
    return kind == "Event" && (groupOf(apiVersion).empty() || groupOf(apiVersion) == "events.k8s.io");
}

std::optional<PodEvent> decodePodEvent(const JsonValue& event) {
    const JsonValue& pod = event["regarding"].present() ? event["regarding"] : event["involvedObject"];
    const std::string_view reason = event["reason"].text;
    const bool ofAutoscaler = reason == "TriggeredScaleUp" || reason == "NotTriggerScaleUp" || reason == "Nominated";
    if ((event["type"].text != "Warning" && !ofAutoscaler) || pod["kind"].text != Pod::kind ||
        pod["name"].text.empty()) {
        return std::nullopt;
    }
    return PodEvent{.ns = symbolOf(pod["namespace"].present() ? pod["namespace"] : event["metadata"]["namespace"]),
                    .pod = std::string(pod["name"].text),
                    .uidRank = decodeUidRank(pod["uid"]),
                    .reason = Symbol(reason),
                    .message = std::string((event["note"].present() ? event["note"] : event["message"]).text),
                    .time = lastSeen(event)};
}

} // namespace whatif
