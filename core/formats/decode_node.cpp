#include "formats/decode.h"

#include <algorithm>

namespace whatif {
namespace {

NodeConditions decodeConditions(const JsonValue& status) {
    NodeConditions conditions{.memoryPressure = conditionHolds(status, "MemoryPressure"),
                              .diskPressure = conditionHolds(status, "DiskPressure"),
                              .pidPressure = conditionHolds(status, "PIDPressure"),
                              .networkUnavailable = conditionHolds(status, "NetworkUnavailable")};
    const JsonValue& ready = elementWith(status["conditions"], "type", "Ready");
    if (ready.present() && ready["status"].text != "True") {
        conditions.ready = ready["status"].text == "False" ? Readiness::NotReady : Readiness::Unknown;
    }
    return conditions;
}

} // namespace

Object decodeNode(const Decoding& source) {
    const JsonValue& spec = source.root["spec"];
    const JsonValue& status = source.root["status"];
    const JsonValue& allocatable = status[status["allocatable"].empty() ? "capacity" : "allocatable"];
    Node node{.meta = decodeMeta(source),
              .unschedulable = spec["unschedulable"].isTrue(),
              .capacity = Resources::from(decodeResourceList(status["capacity"])),
              .allocatable = Resources::from(decodeResourceList(allocatable)),
              .conditions = decodeConditions(status),
              .kubeletVersion = symbolOf(status["nodeInfo"]["kubeletVersion"])};
    node.kubeletDown = node.conditions.ready == Readiness::Unknown;
    for (const JsonValue& taint : spec["taints"]) {
        // No part of Kubernetes acts on a taint whose effect it does not know.
        if (const Effect effect = parseEffect(taint["effect"].text).value_or(Effect::Any); effect != Effect::Any) {
            node.taints.push_back({symbolOf(taint["key"]), symbolOf(taint["value"]), effect});
        }
    }
    constexpr std::array known{"Ready", "MemoryPressure", "DiskPressure", "PIDPressure", "NetworkUnavailable"};
    for (const JsonValue& condition : status["conditions"]) {
        if (std::ranges::count(known, condition["type"].text) == 0) {
            node.otherConditions.set(symbolOf(condition["type"]), symbolOf(condition["status"]));
        }
    }
    for (const JsonValue& image : status["images"]) {
        for (const JsonValue& name : image["names"]) {
            node.images.push_back({symbolOf(name), image["sizeBytes"].integer});
        }
    }
    return node;
}

} // namespace whatif
