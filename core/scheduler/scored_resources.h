#pragma once

#include "model/configuration.h"
#include "model/names.h"
#include "model/pod_shape.h"

namespace whatif {

// The resources that count in a score: those configured, less the extended ones that the pod does not ask for.
inline std::vector<SchedulerProfile::WeightedResource>
scoredResources(std::vector<SchedulerProfile::WeightedResource> configured, const PodShape& shape) {
    if (configured.empty()) {
        return {{names::cpu}, {names::memory}};
    }
    std::erase_if(configured, [&](const SchedulerProfile::WeightedResource& resource) {
        const Symbol name = resource.name;
        const bool native = name == names::cpu || name == names::memory || name == names::ephemeralStorage;
        return name == names::pods || (!native && shape.requests.amountOf(name) == 0);
    });
    return configured;
}

} // namespace whatif
