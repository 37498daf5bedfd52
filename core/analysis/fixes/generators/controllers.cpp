#include "analysis/fixes/change.h"
#include "model/language.h"
#include "model/text.h"
#include "scenario/object_json.h"
#include "simulation/workload_state.h"

#include <algorithm>

// Changes that let a controller go on.
namespace whatif::fixes {
namespace {

// What follows "LABEL: " in the API server's refusal, up to the next part.
std::string partOf(const std::string& refusal, std::string_view label) {
    const std::size_t start = refusal.find(fmt::format("{}: ", label));
    if (start == std::string::npos) {
        return {};
    }
    const std::string rest = refusal.substr(start + label.size() + 2);
    return rest.substr(0, rest.find(", "));
}

ResourceList amountsIn(const std::string& list) {
    ResourceList amounts;
    for (const std::string& item : split(list, ',')) {
        const std::size_t sign = item.find('=');
        if (const auto amount = Quantity::parse(item.substr(sign + 1)); amount && sign != std::string::npos) {
            amounts.set(Symbol(item.substr(0, sign)), *amount);
        }
    }
    return amounts;
}

Change withStrategy(const Workload& workload, int harm, const std::string& what, const std::string& strategy) {
    const std::string field = workload.type == WorkloadKind::Deployment ? "strategy" : "updateStrategy";
    return {.kind = "rollout-strategy",
            .subject = workload.key(),
            .harm = harm,
            .summary = say("Roll {} with {}", titleOf(refOf(workload)), what),
            .steps = {patchStep(refOf(workload), JsonBuilder().raw({"spec", field}, strategy).str())},
            .preventive = true};
}

} // namespace

void raiseQuota(const Obstacle& obstacle, Changes& changes) {
    const std::string name = partOf(obstacle.refusal, "exceeded quota");
    if (name.empty()) {
        return;
    }
    const ObjectRef quota{std::string(ResourceQuota::kind), obstacle.cluster[obstacle.workload].meta.ns, name};
    const ResourceList cost = amountsIn(partOf(obstacle.refusal, "requested"));
    const ResourceList used = amountsIn(partOf(obstacle.refusal, "used"));
    changes.push_back(inDegrees(countWaiting(obstacle) + 1, [=](int pods) {
        ResourceList hard = used;
        for (int added = 0; added < pods; ++added) {
            hard.add(cost);
        }
        JsonBuilder patch;
        for (const auto& [resource, amount] : hard) {
            patch.text({"spec", "hard", resource.str()}, amount.str());
        }
        return Change{
            .kind = "raise-quota",
            .subject = quota.key() + joinEach(hard, "", [](const auto& entry) { return " " + entry.name.str(); }),
            .harm = 20,
            .summary =
                say("Raise {} to {}", titleOf(quota),
                    joinEach(hard, say(" and "),
                             [](const auto& entry) { return fmt::format("{}={}", entry.name, entry.amount.str()); })),
            .steps = {patchStep(quota, patch.str())},
            .preventive = true};
    }));
}

// A rollout does not ask the budget, so its own limits must be as strict.
void rollGently(const Obstacle& obstacle, Changes& changes) {
    if (!obstacle.breach || obstacle.breach->mechanism != Mechanism::Rollout || !obstacle.workload.valid() ||
        obstacle.cluster[obstacle.workload].type != WorkloadKind::Deployment) {
        return;
    }
    const Workload& workload = obstacle.cluster[obstacle.workload];
    const bool surges = workload.rollout.type == Rollout::Type::RollingUpdate && workload.rollout.maxSurge.value > 0;
    changes.push_back(withStrategy(workload, 8, surges ? "maxUnavailable 0" : say("maxSurge 1 and maxUnavailable 0"),
                                   fmt::format(R"({{"type":"RollingUpdate","rollingUpdate":{{{}"maxUnavailable":0}}}})",
                                               surges ? "" : R"("maxSurge":1,)")));
    if (workload.rollout.type == Rollout::Type::Recreate) {
        changes.back().caveats.emplace_back(say("Only if old and new pods may run side by side."));
    }
}

void changeStrategy(const Obstacle& obstacle, Changes& changes) {
    const Cluster& cluster = obstacle.cluster;
    if (!obstacle.workload.valid() || !healthOf(cluster, obstacle.workload).rollingOut ||
        !editTargetOf(cluster, obstacle.workload)) {
        return;
    }
    const Workload& workload = cluster[obstacle.workload];
    if (workload.type == WorkloadKind::DaemonSet && workload.rollout.maxSurge.value > 0) {
        changes.push_back(withStrategy(workload, 10, say("maxSurge 0 and maxUnavailable 1"),
                                       R"({"rollingUpdate":{"maxSurge":0,"maxUnavailable":1}})"));
        changes.back().caveats.emplace_back(say("Each node is without its pod for a moment."));
    }
    if (workload.type != WorkloadKind::Deployment || workload.rollout.type != Rollout::Type::RollingUpdate) {
        return;
    }
    const std::int32_t allowed = workload.rollout.maxUnavailable.roundedDown(workload.replicas);
    changes.push_back(inDegrees(workload.replicas - allowed, [workload, allowed](int more) {
        const int count = allowed + more;
        Change change = withStrategy(workload, 8 + 2 * std::min(more, 20), fmt::format("maxUnavailable {}", count),
                                     fmt::format(R"({{"rollingUpdate":{{"maxUnavailable":{}}}}})", count));
        if (count < workload.replicas) {
            change.caveats.push_back(
                say("As few as {} of {} pods serve during a rollout.", workload.replicas - count, workload.replicas));
        }
        return change;
    }));
}

} // namespace whatif::fixes
