#pragma once

#include "model/pod.h"
#include "simulation/addon_report.h"
#include "simulation/finding.h"

#include <map>
#include <set>

namespace whatif {

// A pod that a drain could not remove at once.
struct Holdup {
    enum class Kind : std::uint8_t {
        Waited,     // a budget let it go later
        Refused,    // a budget never does, or the pod never ends
        TimedOut,   // it might have gone after the drain's timeout
        TwoBudgets, // the Eviction API fails on it
        NeedsFlag   // kubectl does not start
    };

    Kind kind = Kind::Waited;
    NodeId node;
    PodId pod;
    BudgetId budget;
    Seconds waited = 0;
    std::string cause;          // a clause; empty for one that only waited
    bool awaitsPending = false; // the budget lacks a pod that has no node
};

// What happened on the way that the final state does not show. The verdict is drawn from it.
struct Record {
    struct Breach {
        std::int32_t healthy = 0;
        std::int32_t desired = 0;
        PodId lastLost;
        Mechanism mechanism = Mechanism::None;
    };

    std::set<WorkloadId> touched; // topmost owners whose pods or spec changed
    std::set<WorkloadId> outages; // those that lost their last Ready pod at some moment
    std::vector<PodId> removed;   // active pods that were deleted, or that failed
    std::vector<PodId> unreadied; // pods that stayed but stopped being Ready
    std::map<BudgetId, std::int32_t> lowestHealthy;
    std::map<BudgetId, Breach> breaches;
    std::vector<Holdup> holdups; // one for each drain and budget, or each pod where no one budget is the cause
    std::vector<Finding> findings;
    std::set<std::string> unknowns;
    std::vector<AddonReport> reports;
    std::vector<WorkloadId> addonPrograms; // at the start, so that no run need look through every workload
    std::set<WorkloadId> idled;            // those that an autoscaler holds at zero, which is no outage
    std::set<PodId> agedOut;               // evicted for their age, which undoes nobody's work
    bool consultedBudgets = false;         // a drain or an eviction ran
    bool scheduled = false;
};

} // namespace whatif
