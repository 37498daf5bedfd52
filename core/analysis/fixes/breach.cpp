#include "analysis/fixes/breach.h"

#include "analysis/maintenance.h"
#include "simulation/simulation.h"

namespace whatif::fixes {
namespace {

// The events in which it loses a healthy pod and is left with too few.
std::vector<Event> lossesOf(const Outcome& outcome, const std::string& key) {
    const BudgetId id = budgetWithKey(outcome.after, key);
    if (!id.valid()) {
        return {};
    }
    const Budget& budget = outcome.after[id];
    auto healthy = std::ranges::count_if(outcome.before.podsMatching(budget.meta.ns, budget.selector),
                                         [&](PodId pod) { return outcome.before[pod].healthy(); });
    std::vector<Event> losses;
    for (std::size_t index = 0; index < outcome.events.size(); ++index) {
        const Event& event = outcome.events[index];
        const int change = event.healthyPodsGained();
        if (change != 0 && outcome.after[event.pod].ns() == budget.meta.ns &&
            budget.selector.matches(outcome.after[event.pod].labels())) {
            healthy += change;
            if (change < 0 && healthy < budget.status.desiredHealthy) {
                losses.push_back(event);
            }
        }
    }
    return losses;
}

} // namespace

bool isBroken(const Outcome& outcome, const std::string& budget) {
    return std::ranges::any_of(outcome.findings, [&](const Finding& finding) {
        return finding.rule == "budget-broken" && finding.object == budget;
    });
}

std::size_t onsetOfBreach(const Outcome& outcome, const std::string& budget) {
    const std::vector<Event> losses = lossesOf(outcome, budget);
    if (losses.empty()) {
        return 0;
    }
    const NodeId node = outcome.before.findNode(outcome.after[losses.front().pod].nodeName);
    const auto isStricken = [&](const Cluster& cluster) {
        return node.valid() && (!cluster.all<Node>().contains(node) || cluster[node].kubeletDown ||
                                std::ranges::count(cluster[node].taints, Effect::NoExecute, &Taint::effect) > 0);
    };
    auto step = static_cast<std::size_t>(std::max(0, losses.front().step));
    while (step > 0 && !isStricken(outcome.before) && isStricken(outcome.steps[step - 1].checkpoint->cluster())) {
        --step;
    }
    return step;
}

std::optional<Obstacle> breachFrom(const Outcome& outcome, const std::string& budget, std::size_t step,
                                   const Cluster& atFix) {
    std::vector<Event> losses = lossesOf(outcome, budget);
    std::erase_if(losses, [&](const Event& event) { return event.step < static_cast<int>(step); });
    const BudgetId id = budgetWithKey(atFix, budget);
    if (losses.empty() || !id.valid()) {
        return std::nullopt;
    }
    const std::vector<PodId> pods = atFix.podsMatching(atFix[id].meta.ns, atFix[id].selector);
    const auto guarded = std::ranges::find_if(pods, [&](PodId pod) { return atFix[pod].healthy(); });
    if (guarded == pods.end()) {
        return std::nullopt;
    }
    Breach breach{id, outcome.steps[step].step, losses.front().mechanism};
    // Those lost while it still had some to spare count too.
    for (const PodId pod : pods) {
        const std::string& node = atFix[pod].nodeName.str();
        if (atFix[pod].healthy() && !outcome.after[pod].healthy() && std::ranges::count(breach.nodes, node) == 0) {
            breach.nodes.push_back(node);
        }
    }
    return Obstacle{.outcome = outcome,
                    .cluster = atFix,
                    .atFix = atFix,
                    .workload = atFix.topOwnerOf(atFix[*guarded].owner),
                    .guarded = *guarded,
                    .breach = std::move(breach)};
}

} // namespace whatif::fixes
