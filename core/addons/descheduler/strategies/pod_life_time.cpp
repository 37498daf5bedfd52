#include "addons/descheduler/cycle.h"
#include "addons/descheduler/pod_details.h"
#include "model/language.h"

#include <algorithm>

namespace whatif::strategies {
namespace {

// An empty text matches anything.
struct ConditionFilter {
    std::string type;
    std::string status;
    std::string reason;
    std::optional<Seconds> heldFor;

    bool matches(const PodHistory::Condition& condition, DeschedulingCycle& cycle) const {
        const auto allows = [](const std::string& wanted, const std::string& actual) {
            return wanted.empty() || wanted == actual;
        };
        if (!allows(type, condition.type) || !allows(status, condition.status) || !allows(reason, condition.reason)) {
            return false;
        }
        if (heldFor && condition.since && cycle.now() < *condition.since + *heldFor) {
            cycle.ripensAt(*condition.since + *heldFor);
            return false;
        }
        return !heldFor || condition.since.has_value();
    }
};

struct LifeTimeFilters {
    StrategyScope scope;
    std::optional<Seconds> longestLife;
    std::vector<std::string> states;
    std::vector<std::int64_t> exitCodes;
    std::vector<std::string> includedOwners;
    std::vector<std::string> excludedOwners;
    ContainersRead also;
    std::vector<ConditionFilter> conditions;

    bool readsHistory() const { return !states.empty() || !exitCodes.empty() || !conditions.empty(); }

    bool select(const Pod& pod, DeschedulingCycle& cycle) const {
        if (hasOwnerOfKind(pod, excludedOwners) || (!includedOwners.empty() && !hasOwnerOfKind(pod, includedOwners))) {
            return false;
        }
        const PodHistory history = readsHistory() ? historyOf(pod, also) : PodHistory();
        const auto holds = [&](const ConditionFilter& filter) {
            return std::ranges::any_of(history.conditions,
                                       [&](const auto& each) { return filter.matches(each, cycle); });
        };
        return history.isInAnyOf(states) && history.exitedWithAnyOf(exitCodes) &&
               (conditions.empty() || std::ranges::any_of(conditions, holds)) &&
               (!longestLife || cycle.hasReachedAge(pod, *longestLife + 1));
    }
};

void retireOldPods(DeschedulingCycle& cycle, const LifeTimeFilters& filters) {
    std::multimap<Seconds, PodId> byCreation;
    for (const NodeId node : cycle.nodes()) {
        for (const PodId id : cycle.allPodsOn(node, filters.scope)) {
            if (filters.select(cycle.cluster()[id], cycle)) {
                byCreation.emplace(cycle.cluster()[id].created, id);
            }
        }
    }
    for (const auto& [created, id] : byCreation) {
        if (!filters.longestLife) {
            cycle.evict(id, say("its state matches the filters"));
        } else if (cycle.evict(id, say("it is {} old, and may live {}", formatDuration(cycle.now() - created),
                                       formatDuration(*filters.longestLife)))) {
            cycle.noteAgedOut(id);
        }
    }
}

} // namespace

DeschedulingStrategy podLifeTime(const PolicyField& args) {
    args.expectOnly({"namespaces", "labelSelector", "maxPodLifeTimeSeconds", "states", "exitCodes", "ownerKinds",
                     "conditions", "includingInitContainers", "includingEphemeralContainers"});
    args["ownerKinds"].expectOnly({"include", "exclude"});
    LifeTimeFilters filters{StrategyScope::read(args),
                            args["maxPodLifeTimeSeconds"].count(),
                            args["states"].texts(),
                            args["exitCodes"].integers(),
                            args["ownerKinds"]["include"].texts(),
                            args["ownerKinds"]["exclude"].texts(),
                            {args["includingInitContainers"].flag(), args["includingEphemeralContainers"].flag()}};
    for (const PolicyField& each : args["conditions"].elements()) {
        each.expectOnly({"type", "status", "reason", "minTimeSinceLastTransitionSeconds"});
        filters.conditions.push_back({each["type"].text(), each["status"].text(), each["reason"].text(),
                                      each["minTimeSinceLastTransitionSeconds"].count()});
    }
    if (!filters.longestLife && !filters.readsHistory()) {
        args.refuse(say("needs maxPodLifeTimeSeconds, states, conditions or exitCodes"));
    }
    return [filters](DeschedulingCycle& cycle) { retireOldPods(cycle, filters); };
}

} // namespace whatif::strategies
