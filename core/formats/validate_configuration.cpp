#include "formats/validate.h"

#include <algorithm>

namespace whatif {
namespace {

void validatePercentage(const Field& percentage) {
    percentage.checkRange(0, 100, "not in valid range [0-100]");
}

void validateRatioShape(const Field& shape) {
    if (shape.empty()) {
        shape.required("at least one point must be specified");
    }
    std::int64_t previous = -1;
    for (const Field& point : shape.entries()) {
        const Field utilization = point["utilization"];
        if (utilization.value().integer >= 0 && utilization.value().integer <= previous) {
            utilization.invalid("values must be sorted in increasing order");
        }
        previous = utilization.value().integer;
        utilization.checkRange(0, 100, "not in valid range [0, 100]");
        point["score"].checkRange(0, 10, "not in valid range [0, 10]");
    }
}

void validateFitArguments(const Field& args) {
    const Field strategy = args["scoringStrategy"];
    if (strategy.present()) {
        strategy["type"].requireOneOf({"LeastAllocated", "MostAllocated", "RequestedToCapacityRatio"});
    }
    for (const Field& resource : strategy["resources"].entries()) {
        resource["weight"].checkRange(
            0, 100, fmt::format("resource weight of {} not in valid range (0, 100]", resource["name"].text()));
    }
    if (strategy["type"].text() == "RequestedToCapacityRatio") {
        validateRatioShape(strategy["requestedToCapacityRatio"]["shape"]);
    }
    for (const Field& group : args["ignoredResourceGroups"].entries()) {
        if (group.text().find('/') != std::string_view::npos) {
            group.invalid("resource group name can't contain '/'");
        }
    }
}

void validateSpreadArguments(const Field& args) {
    const Field type = args["defaultingType"];
    const Field constraints = args["defaultConstraints"];
    type.checkOneOf({"System", "List"});
    if (type.text() != "List" && !constraints.empty()) {
        type.invalidAs("\"System\"", "when .defaultConstraints are not empty");
    }
    validateSpread(constraints);
    for (const Field& constraint : constraints.entries()) {
        if (constraint["labelSelector"].present()) {
            constraint["labelSelector"].forbidden(
                "constraint must not define a selector, as they deduced for each pod");
        }
    }
}

void validatePreemptionArguments(const Field& args) {
    const Field percentage = args["minCandidateNodesPercentage"];
    const Field absolute = args["minCandidateNodesAbsolute"];
    percentage.checkRange(0, 100, "not in valid range [0, 100]");
    if (absolute.value().integer < 0) {
        absolute.invalid("not in valid range [0, inf)");
    } else if (percentage.value().int32(1) == 0 && absolute.value().int32(1) == 0) {
        percentage.invalid("cannot be zero at the same time as minCandidateNodesAbsolute");
    }
}

void validatePluginArguments(const Field& plugin) {
    const std::string_view name = plugin["name"].text();
    const Field args = plugin["args"];
    if (name == "NodeResourcesFit") {
        validateFitArguments(args);
    } else if (name == "NodeResourcesBalancedAllocation") {
        args["resources"].checkUnique("name");
        for (const Field& resource : args["resources"].entries()) {
            resource["weight"].checkRange(0, 1, "must be 1");
        }
    } else if (name == "InterPodAffinity") {
        args["hardPodAffinityWeight"].checkRange(0, 100, "not in valid range [0, 100]");
    } else if (name == "PodTopologySpread") {
        validateSpreadArguments(args);
    } else if (name == "NodeAffinity") {
        validateNodeAffinity(args["addedAffinity"]);
    } else if (name == "DefaultPreemption") {
        validatePreemptionArguments(args);
    }
}

void validateProfile(const Field& profile) {
    validatePercentage(profile["percentageOfNodesToScore"]);
    for (const JsonValue& point : profile["plugins"].value()) {
        const Field plugins = profile["plugins"][point.key];
        plugins.showing({.type = JsonValue::Type::String, .text = point.key})
            .requireOneOf({"multiPoint", "preEnqueue", "queueSort", "preFilter", "filter", "postFilter", "preScore",
                           "score", "reserve", "permit", "preBind", "bind", "postBind"});
        plugins["enabled"].checkUnique("name");
        for (const Field& plugin : plugins["enabled"].entries()) {
            plugin["weight"].checkNotNegative();
        }
    }
    profile["pluginConfig"].checkUnique("name");
    std::ranges::for_each(profile["pluginConfig"].entries(), validatePluginArguments);
}

void validateThreshold(const Field& threshold) {
    threshold.showing({.type = JsonValue::Type::String, .text = threshold.value().key})
        .requireOneOf({"memory.available", "allocatableMemory.available", "nodefs.available", "nodefs.inodesFree",
                       "imagefs.available", "imagefs.inodesFree", "containerfs.available", "containerfs.inodesFree",
                       "pid.available"});
    if (!parseShare(threshold.text()) && quantityIn(threshold.value()).value_or(Quantity()) <= Quantity()) {
        threshold.invalid("must be a positive quantity, or a percentage from 0% to 100%");
    }
}

void validateDuration(const Field& duration) {
    if (duration.present() && !parseDuration(duration.text())) {
        duration.invalid("must be a duration such as 1m30s");
    }
}

} // namespace

void validateSchedulerConfiguration(const Field& configuration) {
    validatePercentage(configuration["percentageOfNodesToScore"]);
    const std::vector<Field> profiles = configuration["profiles"].entries();
    for (const Field& profile : profiles) {
        if (profiles.size() > 1) {
            profile["schedulerName"].requireText();
        }
        validateProfile(profile);
    }
    configuration["profiles"].checkUnique("schedulerName");
}

void validateKubeletConfiguration(const Field& configuration) {
    const Field gracePeriods = configuration["evictionSoftGracePeriod"];
    std::ranges::for_each(configuration["evictionHard"].entries(), validateThreshold);
    for (const Field& threshold : configuration["evictionSoft"].entries()) {
        validateThreshold(threshold);
        const bool disabled = threshold.text() == "0%" || threshold.text() == "100%";
        if (const std::string_view signal = threshold.value().key; !disabled && !gracePeriods[signal].present()) {
            gracePeriods.required(
                fmt::format("grace period must be specified for the soft eviction threshold {}", signal));
        }
    }
    std::ranges::for_each(gracePeriods.entries(), validateDuration);
    validateDuration(configuration["evictionPressureTransitionPeriod"]);
    const Field factor = configuration["memoryThrottlingFactor"];
    if (factor.present() && (factor.value().real <= 0 || factor.value().real > 1)) {
        factor.invalid("must be greater than 0 and less than or equal to 1.0");
    }
}

} // namespace whatif
