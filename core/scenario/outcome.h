#pragma once

#include "scenario/step.h"
#include "simulation/addon_report.h"
#include "simulation/event.h"
#include "simulation/finding.h"
#include "simulation/options.h"

#include <map>

namespace whatif {

class Simulation;
struct Baseline;

enum class Verdict : std::uint8_t { Safe, Unsafe, Unknown };
enum class StepResult : std::uint8_t { Ok, Blocked, Refused };

std::string_view verdictName(Verdict verdict);
std::string_view stepResultName(StepResult result);
Verdict worseOf(Verdict one, Verdict other);

struct StepOutcome {
    Step step;
    StepResult result = StepResult::Ok;
    std::string brief;   // a few words: "11 moved, 1 Pending", "blocked by PDB shop/web"
    std::string message; // why it was blocked or refused, in full
    Seconds start = 0;
    Seconds duration = 0;
    std::string briefAtCheckpoint;                // the last step's brief also tells what its timers went on to do
    std::shared_ptr<const Simulation> checkpoint; // the fork that it ended in
};

struct BudgetOutcome {
    BudgetId budget;
    std::int32_t lowestHealthy = 0;
};

// Ids mean the same in `before` and `after`. A pod that was removed is still in `after`, marked gone, with the
// node that it left and the mechanism; one that the steps brought about has an index past before.podCapacity().
struct Outcome {
    Verdict verdict = Verdict::Safe;
    std::string headline; // one sentence, without the verdict's own word

    Cluster before; // the baseline once it has settled
    Cluster after;
    std::string settling; // what the baseline did by itself; empty when nothing moved
    std::vector<StepOutcome> steps;
    CowVector<Event> events;
    std::size_t droppedEvents = 0; // past the cap
    Seconds duration = 0;

    std::vector<Finding> findings; // errors first
    std::vector<std::string> unknowns;
    std::map<BudgetId, std::int32_t> lowestHealthy; // of the budgets whose pods changed
    std::vector<AddonState> addons;
    std::vector<AddonReport> reports;

    // For resuming.
    std::shared_ptr<const Baseline> baseline;
    Options options;
    std::shared_ptr<const Simulation> settled;
};

std::vector<Step> stepsOf(const Outcome& outcome);
BudgetOutcome budgetOutcome(const Outcome& outcome, BudgetId budget);
// Of every budget in `after`.
std::vector<BudgetOutcome> budgetOutcomes(const Outcome& outcome);

} // namespace whatif
