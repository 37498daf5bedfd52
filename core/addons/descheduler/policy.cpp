#include "addons/descheduler/policy.h"

#include "model/language.h"
#include "model/text.h"

#include <algorithm>

namespace whatif {

// Each is defined in the file of that name under strategies/.
namespace strategies {
DeschedulingStrategy removeDuplicates(const PolicyField&), lowNodeUtilization(const PolicyField&),
    highNodeUtilization(const PolicyField&), violatingTopologySpread(const PolicyField&),
    violatingNodeAffinity(const PolicyField&), violatingNodeTaints(const PolicyField&),
    violatingAntiAffinity(const PolicyField&), tooManyRestarts(const PolicyField&), podLifeTime(const PolicyField&),
    removeFailedPods(const PolicyField&);
} // namespace strategies

namespace {

constexpr std::string_view evictorName = "DefaultEvictor";

struct KnownStrategy {
    std::string_view name;
    DeschedulingStrategy (*read)(const PolicyField& args);
    bool balances = false;
};

constexpr std::array<KnownStrategy, 10> knownStrategies{
    {{"RemoveDuplicates", strategies::removeDuplicates, true},
     {"LowNodeUtilization", strategies::lowNodeUtilization, true},
     {"HighNodeUtilization", strategies::highNodeUtilization, true},
     {"RemovePodsViolatingTopologySpreadConstraint", strategies::violatingTopologySpread, true},
     {"RemovePodsViolatingNodeAffinity", strategies::violatingNodeAffinity},
     {"RemovePodsViolatingNodeTaints", strategies::violatingNodeTaints},
     {"RemovePodsViolatingInterPodAntiAffinity", strategies::violatingAntiAffinity},
     {"RemovePodsHavingTooManyRestarts", strategies::tooManyRestarts},
     {"PodLifeTime", strategies::podLifeTime},
     {"RemoveFailedPods", strategies::removeFailedPods}}};

// Absent when the profile has no entry for the plugin.
PolicyField configurationOf(const PolicyField& profile, const std::string& plugin) {
    for (const PolicyField& entry : profile["pluginConfig"].elements()) {
        if (entry["name"].value().text == plugin) {
            return entry.named(plugin);
        }
    }
    return profile["pluginConfig"][plugin].named(plugin);
}

void addStrategy(const PolicyField& profile, const std::string& name, bool underBalance, DeschedulerPolicy& policy) {
    const PolicyField configuration = configurationOf(profile, name);
    const auto* known = std::ranges::find(knownStrategies, name, &KnownStrategy::name);
    if (known == knownStrategies.end()) {
        std::vector<std::string> names;
        std::ranges::transform(knownStrategies, std::back_inserter(names),
                               [](const KnownStrategy& each) { return std::string(each.name); });
        configuration.caveat(say("is not a strategy that is modelled, and is left out.{}", didYouMean(name, names)));
        return;
    }
    if (known->balances != underBalance) {
        configuration.caveat(say("is run as if it were listed under {}; the real descheduler skips its whole "
                                 "profile until it is.",
                                 known->balances ? "balance" : "deschedule"));
    }
    if (!configuration.present()) {
        configuration.caveat(
            say("is run with its defaults; the real descheduler skips its whole profile until it has an "
                "entry in pluginConfig."));
    }
    policy.plugins.push_back(
        {known->name, known->read(configuration["args"].named(name)), policy.evictors.size() - 1, known->balances});
}

void readProfile(const PolicyField& profile, DeschedulerPolicy& policy) {
    profile.expectOnly({"name", "pluginConfig", "plugins"});
    for (const PolicyField& entry : profile["pluginConfig"].elements()) {
        entry.expectOnly({"name", "args"});
    }
    const std::string evictor(evictorName);
    policy.evictors.push_back(DefaultEvictor::read(configurationOf(profile, evictor)["args"].named(evictor)));

    const PolicyField plugins = profile["plugins"];
    plugins.expectOnly(
        {"deschedule", "balance", "filter", "preEvictionFilter", "preevictionfilter", "presort", "sort"});
    for (const JsonValue& point : plugins.value()) {
        const PolicyField set = plugins[point.key];
        set.expectOnly({"enabled", "disabled"});
        if (!set["disabled"].texts().empty()) {
            set["disabled"].caveat(say("is not modelled: whatever is enabled runs, and so does the default evictor."));
        }
        for (const std::string& name : set["enabled"].texts()) {
            if (point.key == "deschedule" || point.key == "balance") {
                addStrategy(profile, name, point.key == "balance", policy);
            } else if (name != evictorName) {
                set.caveat(say("enables {}, which is not modelled.", name));
            }
        }
    }
}

} // namespace

StrategyScope StrategyScope::read(const PolicyField& args) {
    const PolicyField namespaces = args["namespaces"];
    namespaces.expectOnly({"include", "exclude"});
    StrategyScope scope{namespaces["include"].texts(), namespaces["exclude"].texts(),
                        args["labelSelector"].labelSelector()};
    if (!scope.included.empty() && !scope.excluded.empty()) {
        namespaces.refuse(say("takes include or exclude, not both"));
    }
    return scope;
}

bool StrategyScope::covers(const Pod& pod) const {
    return (included.empty() || std::ranges::count(included, pod.ns().str()) > 0) &&
           std::ranges::count(excluded, pod.ns().str()) == 0 && labels.matches(pod.labels());
}

Result<DeschedulerPolicy> DeschedulerPolicy::read(const JsonValue& document) {
    PolicyRemarks remarks;
    const PolicyField root(document, "", remarks);
    // The last four only say where metrics and events go.
    root.expectOnly({"metadata", "profiles", "nodeSelector", "maxNoOfPodsToEvictPerNode",
                     "maxNoOfPodsToEvictPerNamespace", "maxNoOfPodsToEvictTotal", "gracePeriodSeconds",
                     "metricsCollector", "metricsProviders", "prometheus", "evictionFailureEventNotification"});
    DeschedulerPolicy policy{.nodes = root["nodeSelector"].selectorText(),
                             .mostPerNode = root["maxNoOfPodsToEvictPerNode"].count(),
                             .mostPerNamespace = root["maxNoOfPodsToEvictPerNamespace"].count(),
                             .mostInAll = root["maxNoOfPodsToEvictTotal"].count(),
                             .gracePeriod = root["gracePeriodSeconds"].count()};
    for (const PolicyField& profile : root["profiles"].elements()) {
        readProfile(profile, policy);
    }
    if (!remarks.errors.empty()) {
        remarks.errors.erase(std::unique(remarks.errors.begin(), remarks.errors.end()), remarks.errors.end());
        return failure("{}", listSome(remarks.errors));
    }
    std::ranges::stable_sort(policy.plugins, {}, &Plugin::balances);
    policy.caveats = std::move(remarks.caveats);
    return policy;
}

} // namespace whatif
