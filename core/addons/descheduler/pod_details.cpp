#include "addons/descheduler/pod_details.h"

#include "formats/decode.h"

#include <algorithm>

namespace whatif {
namespace {

// Null unless the text holds the word, so that few of a large cluster's pods are parsed. It lasts until the next call.
const JsonValue& podJsonWith(const Pod& pod, std::string_view word) {
    static const JsonValue none;
    thread_local JsonDocument parser;
    const JsonValue* root = pod.json && pod.json->find(word) != std::string::npos ? parser.parse(*pod.json) : nullptr;
    return root != nullptr ? *root : none;
}

// The controller comes from the typed form, which knows of pods that were orphaned or adopted.
std::vector<std::string> ownerKindsOf(const Pod& pod) {
    if (!pod.controller.empty()) {
        return {pod.controller.kind.str()};
    }
    std::vector<std::string> kinds;
    for (const JsonValue& owner : podJsonWith(pod, "ownerReferences")["metadata"]["ownerReferences"]) {
        if (!owner["controller"].isTrue()) {
            kinds.emplace_back(owner["kind"].text);
        }
    }
    return kinds;
}

template <class T>
bool overlap(const std::vector<T>& some, const std::vector<T>& others) {
    return std::ranges::find_first_of(some, others) != some.end();
}

void addContainers(const JsonValue& statuses, PodHistory& history) {
    for (const JsonValue& container : statuses) {
        const JsonValue& ended = container["state"]["terminated"];
        history.restarts += container["restartCount"].int32();
        history.states.emplace_back((ended.present() ? ended : container["state"]["waiting"])["reason"].text);
        if (ended.present()) {
            history.exitCodes.push_back(ended["exitCode"].integer);
        }
    }
}

std::int32_t mostRestartsIn(const JsonValue& status) {
    std::int32_t most = 0;
    for (const std::string_view list : {"containerStatuses", "initContainerStatuses"}) {
        for (const JsonValue& container : status[list]) {
            most = std::max(most, container["restartCount"].int32());
        }
    }
    return most;
}

} // namespace

bool usesLocalStorage(const Pod& pod) {
    return pod.shape->hasVolume(Volume::Source::EmptyDir) ||
           std::ranges::any_of(podJsonWith(pod, "\"hostPath\"")["spec"]["volumes"],
                               [](const JsonValue& volume) { return volume["hostPath"].present(); });
}

bool hasOwner(const Pod& pod) {
    return !ownerKindsOf(pod).empty();
}

bool hasOwnerOfKind(const Pod& pod, const std::vector<std::string>& kinds) {
    return !kinds.empty() && overlap(ownerKindsOf(pod), kinds);
}

bool PodHistory::isInAnyOf(const std::vector<std::string>& wanted) const {
    return wanted.empty() || overlap(states, wanted);
}

bool PodHistory::exitedWithAnyOf(const std::vector<std::int64_t>& wanted) const {
    return wanted.empty() || overlap(exitCodes, wanted);
}

PodHistory historyOf(const Pod& pod, ContainersRead also) {
    static const JsonValue none;
    // A pod that stands in for another shares its JSON, but not its past.
    const JsonValue& status = pod.observed ? podJsonWith(pod, "\"status\"")["status"] : none;
    const std::int32_t newRestarts = pod.restarts - mostRestartsIn(status);
    PodHistory history{.states = {std::string(phaseName(pod.phase))}, .restarts = newRestarts};
    const bool changed = newRestarts > 0 || status["phase"].text != phaseName(pod.phase);
    history.states.emplace_back(changed ? std::string_view(pod.trouble.str()) : status["reason"].text);
    const std::size_t ownStates = history.states.size();
    addContainers(status["containerStatuses"], history);
    addContainers(also.init ? status["initContainerStatuses"] : none, history);
    addContainers(also.ephemeral ? status["ephemeralContainerStatuses"] : none, history);
    if (changed) {
        history.states.resize(ownStates);
    }
    for (const JsonValue& condition : status["conditions"]) {
        history.conditions.push_back({std::string(condition["type"].text), std::string(condition["status"].text),
                                      std::string(condition["reason"].text),
                                      decodeTime(condition["lastTransitionTime"])});
    }
    const auto isCurrentReady = [&](const PodHistory::Condition& each) {
        return each.type == "Ready" && (each.status == "True") == pod.ready;
    };
    if (std::ranges::none_of(history.conditions, isCurrentReady)) {
        std::erase_if(history.conditions, [](const PodHistory::Condition& each) { return each.type == "Ready"; });
        history.conditions.push_back(
            {"Ready", pod.ready ? "True" : "False", "", std::max(pod.readySince, pod.created)});
    }
    return history;
}

} // namespace whatif
