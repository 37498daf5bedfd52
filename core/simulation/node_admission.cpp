#include "simulation/node_admission.h"

#include "model/language.h"
#include "model/names.h"
#include "scheduler/cycle.h"
#include "simulation/qos.h"

#include <algorithm>

namespace whatif {
namespace {

std::optional<KubeletObjection> pressureObjection(const Pod& pod, const NodeConditions& conditions) {
    const Taint memoryTaint{.key = names::memoryPressure, .effect = Effect::NoSchedule};
    std::string_view condition;
    if (conditions.diskPressure || conditions.pidPressure) {
        condition = conditions.diskPressure ? "DiskPressure" : "PIDPressure";
    } else if (conditions.memoryPressure && qosOf(pod.spec()) == QosClass::BestEffort &&
               findToleration(pod.spec().tolerations, memoryTaint) == nullptr) {
        condition = "MemoryPressure";
    }
    if (condition.empty() || isCritical(pod)) {
        return std::nullopt;
    }
    return KubeletObjection{Symbol("Evicted"), fmt::format("The node had condition: [{}].", condition)};
}

} // namespace

bool isCritical(const Pod& pod) {
    return pod.mirror || pod.shape->isSystemCritical();
}

std::optional<KubeletObjection> kubeletObjection(const Cluster& cluster, PodId id) {
    const Pod& pod = cluster[id];
    const Node& node = cluster[pod.node];
    if (auto objection = pressureObjection(pod, node.conditions)) {
        return objection;
    }
    NodeLoad load;
    std::vector<PodId> earlier;
    for (const PodId other : cluster.podsOn(pod.node)) {
        if (other == id) {
            break;
        }
        if (cluster[other].occupies()) {
            load.add(*cluster[other].shape, 1);
            earlier.push_back(other);
        }
    }
    static const Profile kubeletFilters = profileWithOnly({"NodeResourcesFit", "NodeAffinity", "NodePorts"});
    const Cycle cycle(cluster, kubeletFilters, pod);
    if (const NodeFailure failure = cycle.filterAlone({cluster, pod.node, load, &earlier})) {
        const std::string message = cycle.messages(failure).front();
        const std::string resource = message == "Too many pods" ? "pods" : message.substr(message.find(' ') + 1);
        const std::string_view plugin = cycle.pluginOf(failure);
        return KubeletObjection{Symbol(plugin == "NodeResourcesFit" ? "OutOf" + resource : std::string(plugin)),
                                message};
    }
    const auto repelling = std::ranges::find_if(node.taints, [&](const Taint& taint) {
        return taint.effect == Effect::NoExecute && findToleration(pod.spec().tolerations, taint) == nullptr;
    });
    if (repelling != node.taints.end() && !pod.mirror) {
        return KubeletObjection{Symbol("TaintToleration"),
                                say("the pod does not tolerate the taint {}", repelling->str())};
    }
    return std::nullopt;
}

} // namespace whatif
