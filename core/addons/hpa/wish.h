#pragma once

#include "addons/hpa/loads.h"
#include "model/result.h"

namespace whatif {

// The replicas that one metric asks for.
struct ReplicaWish {
    std::int32_t replicas = 0;
    std::string reading; // "cpu is 200% of requests against a target of 50%"
};

// How far a metric may be from its target, as a share of it, before anything is done.
struct Tolerance {
    double down = 0;
    double up = 0;

    bool covers(double ratio) const { return 1 - down <= ratio && ratio <= 1 + up; }
};

// Fails where the real controller cannot work the metric out either.
Result<ReplicaWish> wishOf(const ScalingMetric& metric, const PodCensus& census, std::int32_t current,
                           Tolerance tolerance);

// "2.5", "512Mi"
std::string formatLoad(Symbol resource, double thousandths);

} // namespace whatif
