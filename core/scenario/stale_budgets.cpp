#include "scenario/stale_budgets.h"

#include "model/language.h"
#include "model/text.h"
#include "scenario/baseline.h"
#include "simulation/budget_status.h"

#include <set>

namespace whatif {

bool isStaleBudget(const Baseline& baseline, const Cluster& now, BudgetId id) {
    const Cluster& loaded = baseline.cluster;
    if (!loaded.all<Budget>().contains(id) || !now[id].hasStatus || !loaded[id].meta.observed ||
        loaded[id].status.disruptionsAllowed > 0) {
        return false;
    }
    const BudgetStatus actual = computeBudgetStatus(loaded, loaded[id]);
    return actual.disruptionsAllowed > 0 && actual.currentHealthy > loaded[id].status.currentHealthy;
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
            const Budget& budget = outcome.baseline->cluster[id];
            doubts.push_back(say("PDB {} reports {} and allows no eviction, though more are healthy. Evictions are "
                                 "refused until it is recounted, which any edit of it brings about.",
                                 budget.meta.qualifiedName(), counted(budget.status.currentHealthy, "healthy pod")));
        }
    }
    return doubts;
}

} // namespace whatif
