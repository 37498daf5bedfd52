#pragma once

#include "model/pod_spec.h"

namespace whatif {

// One profile of a KubeSchedulerConfiguration, as written; the scheduler merges it with the defaults.
struct SchedulerProfile {
    struct EnabledPlugin {
        Symbol name;
        std::int32_t weight = 0; // 0 when unset
    };
    struct ExtensionPoint {
        Symbol name; // multiPoint, filter, score, postFilter and so on
        std::vector<EnabledPlugin> enabled;
        std::vector<Symbol> disabled; // "*" is every default
    };
    struct WeightedResource {
        Symbol name;
        std::int64_t weight = 1;
    };
    struct ShapePoint {
        std::int64_t utilization = 0;
        std::int64_t score = 0; // 0 to 10
    };
    enum class Strategy : std::uint8_t { LeastAllocated, MostAllocated, RequestedToCapacityRatio };

    Symbol name;
    std::vector<ExtensionPoint> plugins;
    std::int32_t percentageOfNodesToScore = 0; // the profile's, else the configuration's; 0 adapts to the size

    Strategy strategy = Strategy::LeastAllocated;
    std::vector<WeightedResource> fitResources; // empty means cpu and memory
    std::vector<ShapePoint> ratioShape;
    std::vector<Symbol> ignoredResources;
    std::vector<Symbol> ignoredResourceGroups;
    std::vector<WeightedResource> balancedResources; // empty means cpu and memory
    std::int32_t hardPodAffinityWeight = 1;
    bool ignorePreferredTermsOfExistingPods = false;
    bool systemSpreadDefaults = true;
    std::vector<SpreadConstraint> defaultSpread;
    NodeAffinity addedAffinity;
    std::int32_t minCandidateNodesPercentage = 10;
    std::int32_t minCandidateNodesAbsolute = 100;
};

struct SchedulerConfiguration {
    static constexpr std::string_view kind = "KubeSchedulerConfiguration";

    std::vector<SchedulerProfile> profiles; // never empty
    bool hasExtenders = false;
    JsonText json;
};

struct KubeletConfiguration {
    static constexpr std::string_view kind = "KubeletConfiguration";
    struct Threshold {
        Symbol signal;       // memory.available, nodefs.available, nodefs.inodesFree, pid.available and so on
        Quantity amount;     // unless it is a share
        double share = 0;    // of the capacity: 0.1 for 10%
        Seconds softFor = 0; // evictionSoftGracePeriod
    };

    std::optional<std::vector<Threshold>> hard; // absent means the defaults; 0% and 100% are left out
    std::vector<Threshold> soft;
    bool mergeDefaults = false;
    Seconds pressureTransitionPeriod = 300;
    double memoryThrottlingFactor = 0.9;
    JsonText json;
};

} // namespace whatif
