#include "analysis/fixes/edits.h"
#include "model/language.h"
#include "model/text.h"
#include "scenario/object_json.h"
#include "scenario/stale_budgets.h"

#include <algorithm>

// Changes that let an eviction or a drain through. None deletes a budget or goes around one.
namespace whatif::fixes {
namespace {

constexpr int mostReplicasAdded = 10;

// The one budget that holds the pod, or null.
const Budget* holdingBudget(const Obstacle& obstacle) {
    if (obstacle.breach) {
        return &obstacle.cluster[obstacle.breach->budget];
    }
    const std::vector<BudgetId> budgets = obstacle.guarded.valid()
                                              ? obstacle.cluster.budgetsOf(obstacle.cluster[obstacle.guarded])
                                              : std::vector<BudgetId>();
    return budgets.size() == 1 ? &obstacle.cluster[budgets.front()] : nullptr;
}

void narrow(const Obstacle& obstacle, const Budget& wide, BudgetId remaining, Changes& changes) {
    const Cluster& cluster = obstacle.cluster;
    const Budget& other = cluster[remaining];
    std::vector<Requirement> telling = other.selector.requirements;
    std::erase_if(telling,
                  [](const Requirement& each) { return each.op != Operator::In && each.op != Operator::Exists; });
    std::ranges::stable_partition(
        telling, [&](const Requirement& each) { return std::ranges::count(wide.selector.requirements, each) == 0; });
    if (telling.empty() || !wide.meta.json) {
        return;
    }
    const Requirement& left = telling.front();
    std::int64_t kept = 0;
    std::int64_t exposed = 0;
    for (const PodId id : cluster.podsMatching(wide.meta.ns, wide.selector)) {
        const bool leaves = left.matches(cluster[id].labels());
        kept += leaves ? 0 : 1;
        exposed += leaves && cluster.budgetsOf(cluster[id]).size() == 1 ? 1 : 0;
    }
    JsonDocument document;
    const JsonValue& written = (*document.parse(*wide.meta.json))["spec"]["selector"]["matchExpressions"];
    const std::string exclusion = left.op == Operator::In
                                      ? fmt::format(R"("NotIn","values":[{}])", joinEach(left.values, ",", quoted))
                                      : R"("DoesNotExist")";
    const std::string expressions = fmt::format(
        R"([{}{{"key":{},"operator":{}}}])",
        joinEach(written, "", [](const JsonValue& each) { return each.compact() + ","; }), quoted(left.key), exclusion);
    Change change{
        .kind = "narrow-budget",
        .subject = refOf(wide).key(),
        .harm = 20 + (kept == 0 ? 15 : 0) + (exposed > 0 ? 25 : 0),
        .summary = say("Narrow {} ({}) to leave {} to PDB {} ({})", titleOf(refOf(wide)), wide.selector.str(),
                       left.str(), other.meta.name, other.selector.str()),
        .steps = {patchStep(refOf(wide), JsonBuilder().raw({"spec", "selector", "matchExpressions"}, expressions).str(),
                            PatchType::Merge)}};
    if (isStaleBudget(*obstacle.outcome.baseline, cluster, remaining)) {
        change.steps.push_back(stepOn({"annotate"}, refOf(other), {"recount=now"}));
        change.steps.push_back(stepOn({"annotate"}, refOf(other), {"recount-"}));
        change.caveats.push_back(
            say("The annotation only makes Kubernetes recount PDB {}, whose status is stale.", other.meta.name));
    }
    if (kept == 0) {
        change.caveats.push_back(say("PDB {} then covers no pod.", wide.meta.name));
    }
    if (exposed > 0) {
        change.caveats.push_back(say("Leaves {} without a budget.", counted(exposed, "pod")));
    }
    changes.push_back(std::move(change));
}

} // namespace

void addReplicas(const Obstacle& obstacle, Changes& changes) {
    const Cluster& cluster = obstacle.cluster;
    const Budget* budget = holdingBudget(obstacle);
    // More replicas are no help while those that there are do not run.
    if (budget == nullptr || !budget->minAvailable || budget->status.currentHealthy < budget->status.expectedPods) {
        return;
    }
    const auto target = editTargetOf(cluster, obstacle.guarded);
    if (target && target->workload.valid() && isScalable(cluster[target->workload].type)) {
        changes.push_back(inDegrees(
            mostReplicasAdded, [cluster, id = target->workload](int more) { return scaledUp(cluster, id, more); }));
    }
}

void alwaysAllow(const Obstacle& obstacle, Changes& changes) {
    const Budget* budget = holdingBudget(obstacle);
    if (budget != nullptr && !obstacle.cluster[obstacle.guarded].ready) {
        changes.push_back(
            {.kind = "always-allow",
             .subject = refOf(*budget).key(),
             .harm = 12,
             .summary = say("Let {} give up pods that are not Ready (AlwaysAllow)", titleOf(refOf(*budget))),
             .steps = {patchStep(refOf(*budget), R"({"spec":{"unhealthyPodEvictionPolicy":"AlwaysAllow"}})")}});
    }
}

void loosenBudget(const Obstacle& obstacle, Changes& changes) {
    const Cluster& cluster = obstacle.cluster;
    const Budget* held = holdingBudget(obstacle);
    if (held == nullptr) {
        return;
    }
    const auto healthy = static_cast<int>(std::ranges::count_if(cluster.podsMatching(held->meta.ns, held->selector),
                                                                [&](PodId id) { return cluster[id].healthy(); }));
    // maxUnavailable follows the replica count, so it is the better rule where the pods have one.
    const WorkloadKind owner = workloadKindOf(cluster[obstacle.guarded].controller);
    const bool byMinimum =
        !isScalable(owner) || held->status.syncFailed ||
        (held->minAvailable && !held->minAvailable->percent && held->minAvailable->value < held->status.expectedPods);
    if (healthy == 0) {
        return;
    }
    changes.push_back(
        inDegrees(healthy, [budget = *held, healthy, byMinimum, broken = obstacle.breach.has_value()](int spared) {
            const int value = byMinimum ? healthy - spared : std::max(0, budget.status.expectedPods - healthy) + spared;
            const std::string field = byMinimum ? "minAvailable" : "maxUnavailable";
            JsonBuilder patch;
            patch.raw({"spec", field}, std::to_string(value));
            if (byMinimum ? budget.maxUnavailable : budget.minAvailable) {
                patch.raw({"spec", byMinimum ? "maxUnavailable" : "minAvailable"}, "null");
            }
            Change change{.kind = "loosen-budget",
                          .subject = refOf(budget).key(),
                          // A budget that is broken held nothing up, so loosening it keeps no more pods running.
                          .harm = (spared == healthy ? 55 : 40) + (broken ? 50 : 0),
                          .summary = say("Loosen {} to {} {}", titleOf(refOf(budget)), field, value),
                          .steps = {patchStep(refOf(budget), patch.str())},
                          .caveats = {spared == healthy ? say("The budget then keeps no pod running.")
                                                        : say("The budget then keeps only {} running.",
                                                              counted(healthy - spared, "pod"))}};
            if (broken) {
                change.harm += 20;
                change.caveats.emplace_back(say("The pods are lost all the same."));
            }
            return change;
        }));
}

void narrowBudget(const Obstacle& obstacle, Changes& changes) {
    const Cluster& cluster = obstacle.cluster;
    const std::vector<BudgetId> budgets =
        obstacle.guarded.valid() ? cluster.budgetsOf(cluster[obstacle.guarded]) : std::vector<BudgetId>();
    for (std::size_t index = 0; budgets.size() > 1 && index < budgets.size(); ++index) {
        narrow(obstacle, cluster[budgets[index]], budgets[index == 0 ? 1 : 0], changes);
    }
}

void addDrainFlags(const Obstacle& obstacle, Changes& changes) {
    Change change{.kind = "drain-flags"};
    for (const std::string flag : {"--ignore-daemonsets", "--delete-emptydir-data", "--force"}) {
        if (obstacle.complaint.find(flag) != std::string::npos) {
            change.flags.push_back(flag);
        }
    }
    change.summary = say("Drain with {}", listSome(change.flags));
    if (change.flags.empty() && obstacle.timedOut) {
        change.flags = {"--timeout=0s"};
        change.summary = say("Drain without a timeout");
    }
    change.subject = join(change.flags, " ");
    if (!change.flags.empty()) {
        changes.push_back(std::move(change));
    }
}

void removeFinalizers(const Obstacle& obstacle, Changes& changes) {
    if (obstacle.stuck.valid() && obstacle.cluster[obstacle.stuck].heldByFinalizer) {
        const Pod& pod = obstacle.cluster[obstacle.stuck];
        changes.push_back({.kind = "remove-finalizers",
                           .subject = pod.qualifiedName(),
                           .harm = 50,
                           .summary = say("Remove the finalizers of {}", pod.qualifiedName()),
                           .steps = {patchStep(refOf(pod), R"({"metadata":{"finalizers":null}})", PatchType::Merge)},
                           .caveats = {say("Skips the clean-up that they stand for.")}});
    }
}

} // namespace whatif::fixes
