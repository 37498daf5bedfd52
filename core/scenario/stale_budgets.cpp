#include "scenario/stale_budgets.h"

#include "model/language.h"
#include "model/text.h"
#include "scenario/baseline.h"
#include "simulation/budget_status.h"

#include <set>

namespace whatif {

std::map<BudgetId, std::int32_t> findStaleBudgets(const Cluster& observed) {
    std::map<BudgetId, std::int32_t> stale;
    for (const BudgetId id : observed.all<Budget>().ids()) {
        const Budget& budget = observed[id];
        if (budget.hasStatus && budget.status.disruptionsAllowed <= 0) {
            const BudgetStatus actual = computeBudgetStatus(observed, budget);
            if (actual.disruptionsAllowed > 0 && actual.currentHealthy > budget.status.currentHealthy) {
                stale[id] = budget.status.currentHealthy;
            }
        }
    }
    return stale;
}

bool isStaleBudget(const Baseline& baseline, const Cluster& now, BudgetId id) {
    return baseline.staleBudgets.contains(id) && now[id].hasStatus;
}

std::vector<std::string> doubtStaleBudgets(const Outcome& outcome, const std::vector<PodId>& removed) {
    std::set<BudgetId> asked;
    for (const PodId id : removed) {
        if (const Pod& pod = outcome.after[id]; pod.removedBy == Mechanism::EvictionApi) {
            std::ranges::copy(outcome.after.budgetsOf(pod), std::inserter(asked, asked.end()));
        }
    }
    std::vector<std::string> doubts;
    for (const BudgetId id : asked) {
        if (isStaleBudget(*outcome.baseline, outcome.after, id)) {
            doubts.push_back(say("PDB {} reports {} and allows no eviction, though more are healthy. Evictions are "
                                 "refused until it is recounted, which any edit of it brings about.",
                                 outcome.after[id].meta.qualifiedName(),
                                 counted(outcome.baseline->staleBudgets.at(id), "healthy pod")));
        }
    }
    return doubts;
}

} // namespace whatif
