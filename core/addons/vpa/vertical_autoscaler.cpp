#include "addons/vpa/vertical_autoscaler.h"

#include "addons/objects.h"
#include "formats/decode.h"
#include "model/names.h"

#include <algorithm>
#include <cmath>

namespace whatif {
namespace {

// Millicores or bytes.
double amountIn(Symbol resource, Quantity quantity) {
    return static_cast<double>(resource == names::cpu ? quantity.milli() : quantity.units());
}

Quantity quantityFor(Symbol resource, double amount) {
    const auto whole = static_cast<std::int64_t>(std::min(amount, 0x1p53));
    return resource == names::cpu ? Quantity::fromMilli(whole) : Quantity::fromUnits(whole, Quantity::Format::Binary);
}

VerticalAutoscaler::Mode decodeUpdateMode(std::string_view name) {
    constexpr std::array<std::string_view, 5> modes{"Off", "Initial", "Recreate", "InPlaceOrRecreate", "InPlace"};
    const auto* found = std::ranges::find(modes, name);
    return found == modes.end() ? VerticalAutoscaler::Mode::Recreate
                                : static_cast<VerticalAutoscaler::Mode>(found - modes.begin());
}

VerticalAutoscaler::ContainerPolicy decodeContainerPolicy(const JsonValue& policy) {
    const JsonValue& controlled = policy["controlledResources"];
    return {.off = policy["mode"].text == "Off",
            .scalesLimits = policy["controlledValues"].text != "RequestsOnly",
            .least = decodeResourceList(policy["minAllowed"]),
            .most = decodeResourceList(policy["maxAllowed"]),
            .resources = controlled.present() ? symbolsOf(controlled) : std::vector{names::cpu, names::memory}};
}

ResourceList withinPolicy(const ResourceList& amounts, const VerticalAutoscaler::ContainerPolicy& policy) {
    ResourceList within;
    for (const Symbol resource : policy.resources) {
        if (const auto amount = amounts.find(resource)) {
            const Quantity raised = std::max(*amount, policy.least.amountOf(resource));
            within.set(resource, std::min(raised, policy.most.find(resource).value_or(raised)));
        }
    }
    return within;
}

} // namespace

const VerticalAutoscaler::ContainerPolicy& VerticalAutoscaler::policyFor(Symbol container) const {
    static const ContainerPolicy usual = decodeContainerPolicy({});
    static const Symbol any("*");
    const auto found = policies.find(policies.contains(container) ? container : any);
    return found == policies.end() ? usual : found->second;
}

Recommendations VerticalAutoscaler::bounded(const Recommendations& recommendations) const {
    Recommendations within;
    for (const auto& [container, each] : recommendations) {
        if (const ContainerPolicy& policy = policyFor(container); !policy.off) {
            within[container] = {withinPolicy(each.target, policy), withinPolicy(each.lower, policy),
                                 withinPolicy(each.upper, policy)};
        }
    }
    return within;
}

PodSpec VerticalAutoscaler::resized(PodSpec spec, const Recommendations& recommendations) const {
    for (Container& container : spec.containers) {
        const auto found = recommendations.find(container.name);
        if (found == recommendations.end()) {
            continue;
        }
        for (auto [resource, request] : found->second.target) {
            const auto limit = container.limits.find(resource);
            const double was = amountIn(resource, container.requests.amountOf(resource));
            if (limit && !policyFor(container.name).scalesLimits) {
                request = std::min(request, *limit);
            } else if (limit) {
                const double scaled = amountIn(resource, *limit) * amountIn(resource, request) / std::max(was, 1.0);
                container.limits.set(resource, was > 0 ? quantityFor(resource, scaled) : request);
            }
            container.requests.set(resource, request);
        }
    }
    return spec;
}

std::shared_ptr<const VerticalAutoscaler> decodeVerticalAutoscaler(const Meta& meta) {
    const ParsedJson object(meta.json);
    const JsonValue& updates = object["spec"]["updatePolicy"];
    VerticalAutoscaler decoded{.meta = meta,
                               .target = decodeReference(object["spec"]["targetRef"]),
                               .mode = decodeUpdateMode(updates["updateMode"].text),
                               .minReplicas = updates["minReplicas"].optionalInt32()};
    for (const JsonValue& policy : object["spec"]["resourcePolicy"]["containerPolicies"]) {
        decoded.policies[symbolOf(policy["containerName"])] = decodeContainerPolicy(policy);
    }
    for (const JsonValue& requirement : updates["evictionRequirements"]) {
        decoded.evictionRequirements.push_back(
            {symbolsOf(requirement["resources"]), requirement["changeRequirement"].text == "TargetHigherThanRequests"});
    }
    for (const JsonValue& each : object["status"]["recommendation"]["containerRecommendations"]) {
        decoded.reported[symbolOf(each["containerName"])] = {decodeResourceList(each["target"]),
                                                             decodeResourceList(each["lowerBound"]),
                                                             decodeResourceList(each["upperBound"])};
    }
    return std::make_shared<const VerticalAutoscaler>(std::move(decoded));
}

Recommendations recommendFromUsage(const Cluster& cluster, WorkloadId id, double margin) {
    std::map<Symbol, std::map<Symbol, std::vector<double>>> samples;
    for (const PodId pod : cluster.all<PodMetrics>().empty() ? std::vector<PodId>() : cluster.podsUnder(id)) {
        const PodMetrics* metrics = cluster.all<PodMetrics>().find(cluster[pod].ns(), Symbol(cluster[pod].name));
        for (std::size_t index = 0; metrics != nullptr && index < metrics->containers.size(); ++index) {
            for (const Symbol resource : {names::cpu, names::memory}) {
                if (const auto used = metrics->containers[index].usage.find(resource)) {
                    samples[metrics->containers[index].name][resource].push_back(amountIn(resource, *used));
                }
            }
        }
    }
    Recommendations recommendations;
    for (auto& [container, byResource] : samples) {
        for (auto& sampled : byResource) {
            const Symbol resource = sampled.first;
            std::vector<double>& used = sampled.second;
            std::ranges::sort(used);
            // The least for a pod is shared among its containers.
            const double least =
                (resource == names::cpu ? 25.0 : 250.0 * 1024 * 1024) / static_cast<double>(samples.size());
            const auto at = [&](std::size_t percentile) {
                const double sample = used[(used.size() * percentile + 99) / 100 - 1];
                return quantityFor(resource, std::max(least, sample + sample * margin));
            };
            Recommendation& recommendation = recommendations[container];
            recommendation.lower.set(resource, at(50));
            recommendation.target.set(resource, at(90));
            recommendation.upper.set(resource, at(95));
        }
    }
    return recommendations;
}

} // namespace whatif
