#include "formats/decode.h"

#include "model/names.h"

namespace whatif {
namespace {

ContainerPort decodePort(const JsonValue& port) {
    const std::string_view protocol = port["protocol"].text;
    const std::string_view address = port["hostIP"].text;
    return {.containerPort = port["containerPort"].int32(),
            .hostPort = port["hostPort"].int32(),
            .protocol = Symbol(protocol.empty() ? "TCP" : protocol),
            .hostIp = address == "0.0.0.0" ? Symbol() : Symbol(address)};
}

Container decodeContainer(const JsonValue& container) {
    const JsonValue& resources = container["resources"];
    return {.name = symbolOf(container["name"]),
            .image = symbolOf(container["image"]),
            .requests = decodeResourceList(resources["requests"]),
            .limits = decodeResourceList(resources["limits"]),
            .ports = decodeEach(container["ports"], decodePort)};
}

Container decodeInitContainer(const JsonValue& container) {
    Container decoded = decodeContainer(container);
    decoded.sidecar = container["restartPolicy"].text == "Always";
    return decoded;
}

PodAffinityTerm decodeAffinityTerm(const JsonValue& term) {
    return {.selector = decodeSelector(term["labelSelector"]),
            .topologyKey = symbolOf(term["topologyKey"]),
            .namespaces = symbolsOf(term["namespaces"]),
            .namespaceSelector = decodeSelector(term["namespaceSelector"]),
            .matchLabelKeys = symbolsOf(term["matchLabelKeys"]),
            .mismatchLabelKeys = symbolsOf(term["mismatchLabelKeys"])};
}

PodAffinity decodePodAffinity(const JsonValue& affinity) {
    const auto decodeWeighted = [](const JsonValue& weighted) {
        PodAffinityTerm term = decodeAffinityTerm(weighted["podAffinityTerm"]);
        term.weight = weighted["weight"].int32();
        return term;
    };
    return {decodeEach(affinity[requiredTerms], decodeAffinityTerm),
            decodeEach(affinity[preferredTerms], decodeWeighted)};
}

Toleration::Match decodeMatch(std::string_view name) {
    if (name == "Gt" || name == "Lt") {
        return name == "Gt" ? Toleration::Match::Gt : Toleration::Match::Lt;
    }
    return name == "Exists" ? Toleration::Match::Exists : Toleration::Match::Equal;
}

} // namespace

NodeAffinity decodeNodeAffinity(const JsonValue& affinity) {
    const auto decodeWeighted = [](const JsonValue& weighted) {
        return PreferredNodeTerm{weighted["weight"].int32(), decodeNodeSelectorTerm(weighted["preference"])};
    };
    return {decodeNodeSelector(affinity[requiredTerms]), decodeEach(affinity[preferredTerms], decodeWeighted)};
}

SpreadConstraint decodeSpreadConstraint(const JsonValue& constraint) {
    return {.maxSkew = constraint["maxSkew"].int32(1),
            .topologyKey = symbolOf(constraint["topologyKey"]),
            .hard = constraint["whenUnsatisfiable"].text != "ScheduleAnyway",
            .selector = decodeSelector(constraint["labelSelector"]),
            .minDomains = constraint["minDomains"].int32(1),
            .honorNodeAffinity = constraint["nodeAffinityPolicy"].text != "Ignore",
            .honorTaints = constraint["nodeTaintsPolicy"].text == "Honor",
            .matchLabelKeys = symbolsOf(constraint["matchLabelKeys"])};
}

Toleration decodeToleration(const JsonValue& toleration) {
    return {.key = symbolOf(toleration["key"]),
            .match = decodeMatch(toleration["operator"].text),
            .value = symbolOf(toleration["value"]),
            .effect = parseEffect(toleration["effect"].text).value_or(Effect::PreferNoSchedule),
            .seconds = decodeSeconds(toleration["tolerationSeconds"])};
}

PodSpec decodePodSpec(const JsonValue& spec) {
    const JsonValue& affinity = spec["affinity"];
    const JsonValue& scheduler = spec["schedulerName"];
    PodSpec decoded{
        .containers = decodeEach(spec["containers"], decodeContainer),
        .initContainers = decodeEach(spec["initContainers"], decodeInitContainer),
        .podRequests = decodeResourceList(spec["resources"]["requests"]),
        .podLimits = decodeResourceList(spec["resources"]["limits"]),
        .overhead = decodeResourceList(spec["overhead"]),
        .nodeSelector = decodeLabels(spec["nodeSelector"]),
        .nodeAffinity = decodeNodeAffinity(affinity["nodeAffinity"]),
        .podAffinity = decodePodAffinity(affinity["podAffinity"]),
        .podAntiAffinity = decodePodAffinity(affinity["podAntiAffinity"]),
        .spread = decodeEach(spec["topologySpreadConstraints"], decodeSpreadConstraint),
        .tolerations = decodeEach(spec["tolerations"], decodeToleration),
        .schedulingGates =
            decodeEach(spec["schedulingGates"], [](const JsonValue& gate) { return symbolOf(gate["name"]); }),
        .schedulerName = scheduler.text.empty() ? names::defaultScheduler : symbolOf(scheduler),
        .priorityClassName = symbolOf(spec["priorityClassName"]),
        .runtimeClassName = symbolOf(spec["runtimeClassName"]),
        .priority = spec["priority"].optionalInt32(),
        .hostNetwork = spec["hostNetwork"].isTrue(),
        .hasActiveDeadline = spec["activeDeadlineSeconds"].present(),
        .hasResourceClaims = !spec["resourceClaims"].empty(),
        .restartsContainers = spec["restartPolicy"].text != "Never",
    };
    if (const auto grace = decodeSeconds(spec["terminationGracePeriodSeconds"])) {
        decoded.gracePeriod = *grace < 0 ? 1 : *grace; // as the API server stores a negative one
    }
    if (const JsonValue& policy = spec["preemptionPolicy"]; policy.present()) {
        decoded.preempts = policy.text != "Never";
    }
    for (const JsonValue& volume : spec["volumes"]) {
        if (auto kept = decodeVolume(volume)) {
            decoded.volumes.push_back(std::move(*kept));
        }
    }
    return decoded;
}

} // namespace whatif
