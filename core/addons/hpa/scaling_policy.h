#pragma once

#include "formats/json.h"
#include "model/meta.h"

// What a HorizontalPodAutoscaler asks for. KEDA writes one for each ScaledObject.
namespace whatif {

struct ScalingMetric {
    enum class Source : std::uint8_t { Resource, Pods, Whole }; // Whole is an object's metric or an external one
    enum class Target : std::uint8_t { Utilization, AverageValue, Value };

    Source source = Source::Whole;
    Target type = Target::AverageValue;
    double target = 0;              // a percentage, or thousandths; 0 when it could not be read
    std::vector<std::string> names; // by which a `metric` step may call it; the first that has a load counts
    Symbol resource;
    Symbol container;
    std::optional<double> reported; // the total in thousandths, as the autoscaler's status last had it
};

struct ScalingRules {
    enum class Select : std::uint8_t { Max, Min, Disabled };
    struct Rate {
        bool percent = false;
        std::int32_t value = 0;
        Seconds period = 15;
    };

    std::optional<Seconds> window;
    Select select = Select::Max;
    std::vector<Rate> rates;
    std::optional<double> tolerance;
};

struct ScalingPolicy {
    std::int32_t least = 1;
    std::int32_t most = 1;
    std::vector<ScalingMetric> metrics;
    bool hasBehavior = false; // without one the older rule holds: at most double, or 4, in one step
    ScalingRules up;
    ScalingRules down;
};

// From autoscaling/v2 or v1, with the API server's defaults.
ScalingPolicy decodeScalingPolicy(const JsonValue& autoscaler);
void decodeBehavior(const JsonValue& behavior, ScalingPolicy& policy);
ScalingMetric resourceMetric(Symbol resource, Symbol container, ScalingMetric::Target type, double target);
// Nothing unless it is a quantity.
std::optional<double> thousandthsIn(const JsonValue& value);

} // namespace whatif
