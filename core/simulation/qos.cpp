#include "simulation/qos.h"

#include "model/names.h"

#include <algorithm>
#include <cmath>

namespace whatif {
namespace {

constexpr int protectedScore = -997;
constexpr int mostExpendableScore = 1000;
constexpr std::int64_t pageSize = 4096;

std::int64_t memoryOf(const ResourceList& list) {
    return Resources::from(list).memory;
}

int burstableScore(std::int64_t request, std::int64_t capacity) {
    const std::int64_t share = capacity > 0 ? mostExpendableScore * request / capacity : 0;
    return static_cast<int>(std::clamp<std::int64_t>(mostExpendableScore - share, 3, mostExpendableScore - 1));
}

// The pod-level request that no container claims, shared evenly.
std::int64_t unassignedShare(const PodSpec& spec) {
    const std::int64_t spare = memoryOf(spec.podRequests) - memoryOf(containerRequests(spec));
    return std::max<std::int64_t>(0, spare) /
           std::max<std::int64_t>(1, std::ssize(spec.containers) + std::ssize(spec.initContainers));
}

int oomScoreAdj(const PodSpec& spec, const Container& container, std::int64_t capacity) {
    const QosClass qos = qosOf(spec);
    if (qos == QosClass::Guaranteed || spec.priorityClassName == "system-node-critical") {
        return protectedScore;
    }
    if (qos == QosClass::BestEffort) {
        return mostExpendableScore;
    }
    const auto scoreOf = [&](const Container& each) {
        return burstableScore(memoryOf(each.requests) + unassignedShare(spec), capacity);
    };
    int smallestRegular = 0;
    for (const Container& regular : spec.containers) {
        smallestRegular = std::max(smallestRegular, scoreOf(regular));
    }
    return container.sidecar ? std::min(scoreOf(container), smallestRegular) : scoreOf(container);
}

} // namespace

QosClass qosOf(const PodSpec& spec) {
    bool anySet = false;
    bool guaranteed = true;
    const auto judge = [&](const ResourceList& requests, const ResourceList& limits) {
        for (const Symbol name : {names::cpu, names::memory}) {
            const Quantity limit = limits.amountOf(name);
            anySet |= !limit.isZero() || !requests.amountOf(name).isZero();
            guaranteed &= !limit.isZero() && requests.amountOf(name) == limit;
        }
    };
    if (!spec.podRequests.empty() || !spec.podLimits.empty()) {
        judge(spec.podRequests, spec.podLimits);
    } else {
        for (const auto* containers : {&spec.initContainers, &spec.containers}) {
            for (const Container& container : *containers) {
                judge(container.requests, container.limits);
            }
        }
    }
    if (!anySet) {
        return QosClass::BestEffort;
    }
    return guaranteed ? QosClass::Guaranteed : QosClass::Burstable;
}

std::string_view qosName(QosClass qos) {
    static constexpr std::array<std::string_view, 3> classes{"BestEffort", "Burstable", "Guaranteed"};
    return classes[static_cast<std::size_t>(qos)];
}

std::vector<ContainerMemory> memorySettings(const PodSpec& spec, const Node& node, const ClusterSettings& settings) {
    const double factor =
        settings.kubelet ? settings.kubelet->memoryThrottlingFactor : KubeletConfiguration().memoryThrottlingFactor;
    // From 1.36 only Guaranteed pods get hard protection.
    const bool softProtection = settings.minorVersion >= 36 && qosOf(spec) != QosClass::Guaranteed;
    std::vector<Container> running = spec.containers;
    std::ranges::copy_if(spec.initContainers, std::back_inserter(running), &Container::sidecar);
    std::vector<ContainerMemory> all;
    for (const Container& container : running) {
        const std::int64_t request = memoryOf(container.requests);
        const std::int64_t limit =
            memoryOf(container.limits) > 0 ? memoryOf(container.limits) : node.allocatable.memory;
        const double throttleAt = static_cast<double>(request) + factor * static_cast<double>(limit - request);
        const auto high = static_cast<std::int64_t>(std::floor(throttleAt / pageSize)) * pageSize;
        all.push_back({.container = container.name,
                       .oomScoreAdj = oomScoreAdj(spec, container, node.capacity.memory),
                       .min = softProtection ? 0 : request,
                       .low = softProtection ? request : 0,
                       .high = high > request ? high : 0});
    }
    return all;
}

} // namespace whatif
