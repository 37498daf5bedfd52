#include "addons/vpa/updates.h"

#include "model/language.h"
#include "model/names.h"
#include "simulation/qos.h"

#include <algorithm>
#include <cmath>

namespace whatif {
namespace {

std::string shownRequest(Symbol resource, Quantity amount) {
    return formatAmount(resource, resource == names::cpu ? amount.milli() : amount.units());
}

std::string outsideBounds(const Container& container, const Recommendation& recommendation) {
    for (const auto& [resource, target] : recommendation.target) {
        const auto request = container.requests.find(resource);
        const auto lower = recommendation.lower.find(resource);
        const auto upper = recommendation.upper.find(resource);
        if (!request) {
            return say("{} requests no {}, and the target is {}", container.name, resource,
                       shownRequest(resource, target));
        }
        const bool below = lower && *request < *lower;
        if (below || (upper && *request > *upper)) {
            return say("{} requests {} of {}, {} bound of {}, and the target is {}", container.name,
                       shownRequest(resource, *request), resource,
                       below ? say("below the lower") : say("above the upper"),
                       shownRequest(resource, below ? *lower : upper.value_or(target)), shownRequest(resource, target));
        }
    }
    return {};
}

bool meets(const VerticalAutoscaler::EvictionRequirement& requirement, const PodSpec& spec, const PodSpec& resized) {
    for (std::size_t index = 0; index < spec.containers.size(); ++index) {
        for (const Symbol resource : requirement.resources) {
            const Quantity was = spec.containers[index].requests.amountOf(resource);
            const Quantity is = resized.containers[index].requests.amountOf(resource);
            if (requirement.upwards ? is > was : is < was) {
                return true;
            }
        }
    }
    return false;
}

// The shares by which the pod's CPU and memory would change, added up.
double changeBetween(const PodSpec& spec, const PodSpec& resized) {
    const Resources was = Resources::from(containerRequests(spec));
    const Resources is = Resources::from(containerRequests(resized));
    const auto share = [](std::int64_t from, std::int64_t to) {
        return static_cast<double>(std::abs(to - from)) / static_cast<double>(std::max<std::int64_t>(from, 1));
    };
    return share(was.cpu, is.cpu) + share(was.memory, is.memory);
}

} // namespace

std::string whyResize(const VerticalAutoscaler& autoscaler, const Recommendations& recommendations, const Pod& pod,
                      Seconds now) {
    constexpr double worthwhile = 0.1;
    const PodSpec resized = autoscaler.resized(pod.spec(), recommendations);
    const auto isMet = [&](const auto& requirement) { return meets(requirement, pod.spec(), resized); };
    if (resized == pod.spec() || !std::ranges::all_of(autoscaler.evictionRequirements, isMet)) {
        return {};
    }
    for (const Container& container : pod.spec().containers) {
        const auto found = recommendations.find(container.name);
        if (std::string reason = found != recommendations.end() ? outsideBounds(container, found->second) : "";
            !reason.empty()) {
            return reason;
        }
    }
    const double change = changeBetween(pod.spec(), resized);
    return pod.started && now - *pod.started >= longLivedPod && change >= worthwhile
               ? say("it has run for over 12h, and its requests are {:.0f}% off the target", change * 100)
               : "";
}

std::int32_t updatesAllowed(const Cluster& cluster, WorkloadId owner, std::int32_t minReplicas, double tolerance) {
    std::int32_t live = 0;
    std::int32_t running = 0;
    for (const PodId id : cluster.podsOf(owner)) {
        live += cluster[id].active() ? 1 : 0;
        running += cluster[id].active() && cluster[id].phase != Phase::Pending ? 1 : 0;
    }
    if (live < minReplicas) {
        return -1;
    }
    const std::int32_t wanted = isScalable(cluster[owner].type) ? cluster[owner].replicas : live;
    const auto spare = static_cast<std::int32_t>(wanted * std::min(tolerance, 1.0));
    return spare == 0 && running == wanted ? 1 : std::max(0, running - (wanted - spare));
}

ResizeRoom roomToResize(const Cluster& cluster, const Pod& pod, const PodShape& resized) {
    const Resources& room = cluster[pod.node].allocatable;
    Resources needed = cluster.load(pod.node).requested;
    needed.add(pod.shape->requests, -1);
    needed.add(resized.requests);
    if (qosOf(pod.spec()) != qosOf(resized.spec) || resized.requests.cpu > room.cpu ||
        resized.requests.memory > room.memory) {
        return ResizeRoom::Infeasible;
    }
    return needed.cpu <= room.cpu && needed.memory <= room.memory ? ResizeRoom::Fits : ResizeRoom::Deferred;
}

} // namespace whatif
