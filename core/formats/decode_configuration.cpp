#include "formats/decode.h"

#include "formats/conform.h"
#include "model/names.h"
#include "model/text.h"

namespace whatif {
namespace {

SchedulerProfile::WeightedResource decodeWeightedResource(const JsonValue& resource) {
    const std::int64_t weight = resource["weight"].integer;
    return {symbolOf(resource["name"]), weight == 0 ? 1 : weight};
}

SchedulerProfile::ExtensionPoint decodeExtensionPoint(const JsonValue& point) {
    const auto decodeEnabled = [](const JsonValue& plugin) {
        return SchedulerProfile::EnabledPlugin{symbolOf(plugin["name"]), plugin["weight"].int32()};
    };
    return {Symbol(point.key), decodeEach(point["enabled"], decodeEnabled),
            decodeEach(point["disabled"], [](const JsonValue& plugin) { return symbolOf(plugin["name"]); })};
}

void readFitArguments(const JsonValue& args, SchedulerProfile& profile) {
    const JsonValue& strategy = args["scoringStrategy"];
    if (strategy["type"].text == "MostAllocated") {
        profile.strategy = SchedulerProfile::Strategy::MostAllocated;
    } else if (strategy["type"].text == "RequestedToCapacityRatio") {
        profile.strategy = SchedulerProfile::Strategy::RequestedToCapacityRatio;
    }
    profile.fitResources = decodeEach(strategy["resources"], decodeWeightedResource);
    profile.ratioShape = decodeEach(strategy["requestedToCapacityRatio"]["shape"], [](const JsonValue& point) {
        return SchedulerProfile::ShapePoint{point["utilization"].integer, point["score"].integer};
    });
    profile.ignoredResources = symbolsOf(args["ignoredResources"]);
    profile.ignoredResourceGroups = symbolsOf(args["ignoredResourceGroups"]);
}

SchedulerProfile decodeProfile(const JsonValue& written, const JsonValue& configuration) {
    const auto argsOf = [&](std::string_view plugin) -> const JsonValue& {
        return elementWith(written["pluginConfig"], "name", plugin)["args"];
    };
    const JsonValue& name = written["schedulerName"];
    const JsonValue& affinity = argsOf("InterPodAffinity");
    const JsonValue& spread = argsOf("PodTopologySpread");
    const JsonValue& preemption = argsOf("DefaultPreemption");

    SchedulerProfile profile;
    profile.name = name.text.empty() ? names::defaultScheduler : symbolOf(name);
    profile.plugins = decodeEach(written["plugins"], decodeExtensionPoint);
    profile.percentageOfNodesToScore =
        written["percentageOfNodesToScore"].int32(configuration["percentageOfNodesToScore"].int32());
    readFitArguments(argsOf("NodeResourcesFit"), profile);
    profile.balancedResources =
        decodeEach(argsOf("NodeResourcesBalancedAllocation")["resources"], decodeWeightedResource);
    profile.hardPodAffinityWeight = affinity["hardPodAffinityWeight"].int32(profile.hardPodAffinityWeight);
    profile.ignorePreferredTermsOfExistingPods = affinity["ignorePreferredTermsOfExistingPods"].isTrue();
    profile.systemSpreadDefaults = spread["defaultingType"].text != "List";
    profile.defaultSpread = decodeEach(spread["defaultConstraints"], decodeSpreadConstraint);
    profile.addedAffinity = decodeNodeAffinity(argsOf("NodeAffinity")["addedAffinity"]);
    profile.minCandidateNodesPercentage =
        preemption["minCandidateNodesPercentage"].int32(profile.minCandidateNodesPercentage);
    profile.minCandidateNodesAbsolute =
        preemption["minCandidateNodesAbsolute"].int32(profile.minCandidateNodesAbsolute);
    return profile;
}

std::vector<KubeletConfiguration::Threshold> decodeThresholds(const JsonValue& limits, const JsonValue& gracePeriods) {
    std::vector<KubeletConfiguration::Threshold> thresholds;
    for (const JsonValue& limit : limits) {
        if (limit.text != "0%" && limit.text != "100%") {
            thresholds.push_back({.signal = Symbol(limit.key),
                                  .amount = quantityIn(limit).value_or(Quantity()),
                                  .share = parseShare(limit.text).value_or(0),
                                  .softFor = parseDuration(gracePeriods[limit.key].text).value_or(0)});
        }
    }
    return thresholds;
}

} // namespace

std::optional<double> parseShare(std::string_view text) {
    const double percent = text.ends_with('%') ? parseReal(text.substr(0, text.size() - 1)).value_or(-1) : -1;
    return percent >= 0 && percent <= 100 ? std::optional(percent / 100) : std::nullopt;
}

Object decodeSchedulerConfiguration(const Decoding& source) {
    const auto decodeOne = [&](const JsonValue& profile) { return decodeProfile(profile, source.root); };
    SchedulerConfiguration configuration{.profiles = decodeEach(source.root["profiles"], decodeOne),
                                         .hasExtenders = !source.root["extenders"].empty(),
                                         .json = source.json};
    if (configuration.profiles.empty()) {
        configuration.profiles.push_back(decodeOne({}));
    }
    return configuration;
}

Object decodeKubeletConfiguration(const Decoding& source) {
    const JsonValue& root = source.root;
    KubeletConfiguration configuration{.soft = decodeThresholds(root["evictionSoft"], root["evictionSoftGracePeriod"]),
                                       .mergeDefaults = root["mergeDefaultEvictionSettings"].isTrue(),
                                       .json = source.json};
    if (root["evictionHard"].present()) {
        configuration.hard = decodeThresholds(root["evictionHard"], {});
    }
    // The kubelet takes "0s", which kubeadm writes, for unset.
    if (const Seconds period = parseDuration(root["evictionPressureTransitionPeriod"].text).value_or(0); period > 0) {
        configuration.pressureTransitionPeriod = period;
    }
    if (root["memoryThrottlingFactor"].present()) {
        configuration.memoryThrottlingFactor = root["memoryThrottlingFactor"].real;
    }
    return configuration;
}

} // namespace whatif
