#pragma once

#include "scheduler/preemption_plan.h"
#include "scheduler/reason.h"

namespace whatif {

struct NodeJudgement {
    struct Score {
        std::string_view plugin;
        std::int64_t weighted = 0;
    };

    NodeId node;
    std::vector<Reason> reasons; // every rule that fails; none on a feasible node
    std::vector<Score> scores;   // on feasible nodes
    std::int64_t total = 0;

    bool feasible() const { return reasons.empty(); }
};

// What the scheduler makes of one pod on every node.
struct Judgement {
    enum class Standing : std::uint8_t { Fits, Unschedulable, Gated, OtherScheduler };

    Standing standing = Standing::Unschedulable;
    std::string message;              // the scheduler's own text; empty when it would write none
    std::vector<NodeJudgement> nodes; // the best score first, then the nearest miss
    std::optional<PreemptionPlan> preemption;
    PreemptionBar preemptionBar = PreemptionBar::None;
};

} // namespace whatif
