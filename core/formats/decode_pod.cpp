#include "formats/decode.h"

#include <algorithm>
#include <charconv>

namespace whatif {
namespace {

Phase decodePhase(std::string_view name) {
    for (const Phase phase : {Phase::Pending, Phase::Running, Phase::Succeeded, Phase::Failed}) {
        if (name == phaseName(phase)) {
            return phase;
        }
    }
    return name.empty() ? Phase::Pending : Phase::Unknown;
}

// While a resize is under way the node must have room for the larger of the old size and the new one.
void noteResize(Container& container, const JsonValue& containerStatus, bool infeasible) {
    if (!containerStatus["resources"].present()) {
        return;
    }
    ResourceList counted = infeasible ? ResourceList() : container.requests;
    counted.raiseTo(decodeResourceList(containerStatus["resources"]["requests"]));
    counted.raiseTo(decodeResourceList(containerStatus["allocatedResources"]));
    if (counted != container.requests) {
        container.resizingRequests = std::move(counted);
    }
}

PodSpec decodeOwnSpec(const JsonValue& pod) {
    PodSpec spec = decodePodSpec(pod["spec"]);
    const JsonValue& status = pod["status"];
    const bool infeasible =
        elementWith(status["conditions"], "type", "PodResizePending")["reason"].text == "Infeasible";
    for (Container& container : spec.containers) {
        noteResize(container, elementWith(status["containerStatuses"], "name", container.name.str()), infeasible);
    }
    for (Container& container : spec.initContainers) {
        if (container.sidecar) {
            noteResize(container, elementWith(status["initContainerStatuses"], "name", container.name.str()),
                       infeasible);
        }
    }
    for (Volume& volume : spec.volumes) {
        if (volume.source == Volume::Source::Ephemeral) {
            volume.target = Symbol(fmt::format("{}-{}", pod["metadata"]["name"].text, volume.name));
        }
    }
    return spec;
}

void readContainerStatuses(const JsonValue& statuses, Pod& pod) {
    for (const JsonValue& container : statuses) {
        pod.restarts = std::max(pod.restarts, container["restartCount"].int32());
        const std::string_view reason = container["state"]["waiting"]["reason"].text;
        if (pod.trouble.empty() && reason != "ContainerCreating" && reason != "PodInitializing") {
            pod.trouble = Symbol(reason);
        }
    }
}

void readStatus(const JsonValue& status, Pod& pod) {
    pod.phase = decodePhase(status["phase"].text);
    pod.started = decodeTime(status["startTime"]);
    pod.nominatedNodeName = symbolOf(status["nominatedNodeName"]);
    readContainerStatuses(status["initContainerStatuses"], pod);
    readContainerStatuses(status["containerStatuses"], pod);
    if (pod.trouble.empty()) {
        pod.trouble = symbolOf(status["reason"]);
    }
    for (const JsonValue& condition : status["conditions"]) {
        const std::string_view type = condition["type"].text;
        const std::string_view state = condition["status"].text;
        if (type == "Ready" && state == "True") {
            pod.ready = true;
            pod.readySince = decodeTime(condition["lastTransitionTime"]).value_or(0);
        } else if (type == "DisruptionTarget" && state == "True") {
            pod.preempted = condition["reason"].text == "PreemptionByScheduler";
        } else if (type == "PodScheduled" && state == "False" && !condition["message"].text.empty()) {
            pod.observedMessage = std::make_shared<const std::string>(condition["message"].text);
        }
    }
}

} // namespace

std::uint32_t decodeUidRank(const JsonValue& uid) {
    const std::string_view digits = uid.text.substr(0, 8);
    std::uint32_t rank = 0;
    std::from_chars(digits.data(), digits.data() + digits.size(), rank, 16);
    return rank;
}

Object decodePod(const Decoding& source) {
    const JsonValue& metadata = source.root["metadata"];
    const JsonValue& annotations = metadata["annotations"];
    const JsonValue& status = source.root["status"];
    const auto holdsPod = [](const JsonValue& name) { return name.text != "batch.kubernetes.io/job-tracking"; };
    Pod pod{.name = std::string(metadata["name"].text),
            .shape = source.shapes.share(symbolOf(metadata["namespace"]), decodeLabels(metadata["labels"]),
                                         decodeOwnSpec(source.root)),
            .json = source.json,
            .controller = decodeController(metadata),
            .nodeName = symbolOf(source.root["spec"]["nodeName"]),
            .created = decodeTime(metadata["creationTimestamp"]).value_or(0),
            .deleteBy = decodeTime(metadata["deletionTimestamp"]),
            .uidRank = decodeUidRank(metadata["uid"]),
            .deletionCost = decodeCount(annotations["controller.kubernetes.io/pod-deletion-cost"]).value_or(0),
            .observed = !metadata["uid"].text.empty() || !status["phase"].text.empty(),
            .mirror = annotations["kubernetes.io/config.mirror"].present(),
            .heldByFinalizer = std::ranges::any_of(metadata["finalizers"], holdsPod)};
    readStatus(status, pod);
    return pod;
}

} // namespace whatif
