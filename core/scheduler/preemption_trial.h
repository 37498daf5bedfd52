#pragma once

#include "scheduler/cycle.h"
#include "scheduler/preemption_plan.h"

#include <compare>

namespace whatif {

inline constexpr std::string_view noVictimsMessage = "No preemption victims found for incoming pod";

// What preemption would do on one node.
struct PreemptionTrial {
    // Of two plans, the one that is less in the first member that differs wins.
    struct Harm {
        int budgetViolations = 0;
        std::int32_t highestPriority = 0;
        std::int64_t prioritySum = 0;
        std::size_t victims = 0;
        Seconds negatedStart = 0; // of the most important victim

        auto operator<=>(const Harm&) const = default;
    };

    std::optional<PreemptionPlan> plan;
    Harm harm;
    std::vector<std::string> objections;              // in the scheduler's words, when there is no plan
    std::vector<std::pair<BudgetId, int>> allowances; // what each budget that it consulted allowed
};

// Imagines the node's pods of a lower priority gone, then puts back as many as leave room for the cycle's pod.
PreemptionTrial tryPreempting(Cycle& cycle, NodeId node);

} // namespace whatif
