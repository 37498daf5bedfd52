#include "addons/hpa/wish.h"

#include "model/language.h"
#include "model/names.h"

#include <algorithm>
#include <cmath>

namespace whatif {
namespace {

std::int32_t replicasFor(double exact) {
    return static_cast<std::int32_t>(std::clamp<double>(std::ceil(exact), 0, INT32_MAX));
}

// Kubernetes works in whole percent and whole thousandths.
double levelOf(const ScalingMetric& metric, double load, const PodCensus::Group& over) {
    return std::floor(metric.type == ScalingMetric::Target::Utilization ? load * 100 / over.requests
                                                                        : load / over.pods);
}

// Pods without a usable figure are given the one that argues against the change: nothing when it is up, and for those
// that are running, their full share when it is down.
std::int32_t sharedReplicas(const ScalingMetric& metric, const PodCensus& census, std::int32_t current,
                            Tolerance tolerance) {
    const double ratio = levelOf(metric, census.load, census.measured) / metric.target;
    PodCensus::Group counted = census.measured;
    const auto include = [&](const PodCensus::Group& group) {
        counted = {counted.pods + group.pods, counted.requests + group.requests};
    };
    double load = census.load;
    include(census.missing);
    if (ratio > 1) {
        include(census.unready);
    } else if (metric.type == ScalingMetric::Target::Utilization) {
        load += census.missing.requests * std::max(100.0, metric.target) / 100;
    } else {
        load += census.missing.pods * metric.target;
    }
    const double cautious = levelOf(metric, load, counted) / metric.target;
    if (tolerance.covers(cautious) || (cautious > 1) != (ratio > 1)) {
        return current;
    }
    const std::int32_t replicas = replicasFor(cautious * counted.pods);
    if (counted.pods == census.measured.pods) {
        return replicas;
    }
    return cautious > 1 ? std::max(replicas, current) : std::min(replicas, current);
}

ReplicaWish wholeWish(const ScalingMetric& metric, const PodCensus& census, std::int32_t current, Tolerance tolerance) {
    const bool perPod = metric.type == ScalingMetric::Target::AverageValue;
    const double ratio = census.load / metric.target;
    const std::int32_t pods = census.measured.pods + census.unready.pods + census.missing.pods;
    ReplicaWish wish{.reading =
                         say("{} is {} against a target of {}{}", metric.names.back(), formatLoad({}, census.load),
                             formatLoad({}, metric.target), perPod ? say(" a pod") : "")};
    if (perPod) {
        wish.replicas = tolerance.covers(census.load / (metric.target * pods)) ? pods : replicasFor(ratio);
    } else {
        wish.replicas = tolerance.covers(ratio) ? current : replicasFor(ratio * census.ready);
    }
    return wish;
}

} // namespace

std::string formatLoad(Symbol resource, double thousandths) {
    if (resource == names::memory) {
        return formatAmount(resource, static_cast<std::int64_t>(thousandths / 1000));
    }
    return formatReal(thousandths / 1000);
}

Result<ReplicaWish> wishOf(const ScalingMetric& metric, const PodCensus& census, std::int32_t current,
                           Tolerance tolerance) {
    if (metric.source == ScalingMetric::Source::Whole) {
        return wholeWish(metric, census, current, tolerance);
    }
    const bool ofRequests = metric.type == ScalingMetric::Target::Utilization;
    if (census.measured.pods == 0) {
        return failure("no Ready pod reports {}", metric.names.front());
    }
    if (ofRequests && (!census.lacksRequest.empty() || census.measured.requests <= 0)) {
        return failure("{} has no request for {}",
                       census.lacksRequest.empty() ? say("its pods' container")
                                                   : say("container {}", census.lacksRequest),
                       metric.resource);
    }
    const double level = levelOf(metric, census.load, census.measured);
    std::string reading = ofRequests
                              ? say("{} is {}% of requests against a target of {}%", metric.names.front(),
                                    formatReal(level), formatReal(metric.target))
                              : say("{} is {} a pod against a target of {}", metric.names.front(),
                                    formatLoad(metric.resource, level), formatLoad(metric.resource, metric.target));
    if (const std::int32_t apart = census.unready.pods + census.missing.pods; apart > 0) {
        reading += say(", with {} of {} pods unready or unmeasured", apart, apart + census.measured.pods);
    }
    return ReplicaWish{sharedReplicas(metric, census, current, tolerance), std::move(reading)};
}

} // namespace whatif
