#pragma once

#include "model/cluster.h"

namespace whatif {

struct Recommendation {
    ResourceList target;
    ResourceList lower;
    ResourceList upper;
};

// By container.
using Recommendations = std::map<Symbol, Recommendation>;

struct VerticalAutoscaler {
    enum class Mode : std::uint8_t { Off, Initial, Recreate, InPlaceOrRecreate, InPlace };
    struct ContainerPolicy {
        bool off = false;
        bool scalesLimits = true;
        ResourceList least;
        ResourceList most;
        std::vector<Symbol> resources;
    };
    // A pod is evicted only if, for each of these, one of the resources would move that way.
    struct EvictionRequirement {
        std::vector<Symbol> resources;
        bool upwards = false;
    };

    Meta meta;
    OwnerRef target;
    Mode mode = Mode::Recreate;
    std::optional<std::int32_t> minReplicas;
    std::map<Symbol, ContainerPolicy> policies; // by container, or "*"
    std::vector<EvictionRequirement> evictionRequirements;
    Recommendations reported; // in its status

    const ContainerPolicy& policyFor(Symbol container) const;
    // Within its bounds, and only for the containers and resources that it controls.
    Recommendations bounded(const Recommendations& recommendations) const;
    // The spec with the targets as its requests.
    PodSpec resized(PodSpec spec, const Recommendations& recommendations) const;
};

std::shared_ptr<const VerticalAutoscaler> decodeVerticalAutoscaler(const Meta& meta);

// From what the workload's pods use now, with `margin` on top. Empty when none has a figure.
Recommendations recommendFromUsage(const Cluster& cluster, WorkloadId id, double margin);

} // namespace whatif
