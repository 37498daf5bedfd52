#include "scenario/outcome.h"

#include "model/language.h"

#include <algorithm>
#include <array>

namespace whatif {

std::string_view verdictName(Verdict verdict) {
    static constexpr std::array<std::string_view, 3> verdicts{sayLater("safe"), sayLater("unsafe"),
                                                              sayLater("unknown")};
    return verdicts[static_cast<std::size_t>(verdict)];
}

std::string_view stepResultName(StepResult result) {
    static constexpr std::array<std::string_view, 3> results{sayLater("ok"), sayLater("blocked"), sayLater("refused")};
    return results[static_cast<std::size_t>(result)];
}

Verdict worseOf(Verdict one, Verdict other) {
    return one == Verdict::Unsafe || other == Verdict::Safe ? one : other;
}

std::vector<Step> stepsOf(const Outcome& outcome) {
    std::vector<Step> steps;
    std::ranges::transform(outcome.steps, std::back_inserter(steps), &StepOutcome::step);
    return steps;
}

BudgetOutcome budgetOutcome(const Outcome& outcome, BudgetId budget) {
    const Cluster& first = outcome.before.all<Budget>().contains(budget) ? outcome.before : outcome.after;
    const std::int32_t atFirst = first[budget].status.currentHealthy;
    const auto seen = outcome.lowestHealthy.find(budget);
    return {budget, seen == outcome.lowestHealthy.end() ? atFirst : std::min(atFirst, seen->second)};
}

std::vector<BudgetOutcome> budgetOutcomes(const Outcome& outcome) {
    std::vector<BudgetOutcome> budgets;
    std::ranges::transform(outcome.after.all<Budget>().ids(), std::back_inserter(budgets),
                           [&](BudgetId id) { return budgetOutcome(outcome, id); });
    return budgets;
}

} // namespace whatif
