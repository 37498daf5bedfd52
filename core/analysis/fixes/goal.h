#pragma once

#include "analysis/fixes/change.h"
#include "analysis/fixes/fix.h"

namespace whatif::fixes {

// What a fix must bring about. It holds names, since ids past the baseline's differ from run to run.
struct Goal {
    std::optional<std::size_t> step; // that it ends ok
    std::string budget; // with a step: only that it no longer holds that up; without: that it is not broken
    ObjectRef subject;  // without either: that this workload or pod runs in full
    std::string pod;    // the subject's pod that was asked about
    Symbol badNode;     // which that pod must leave

    bool isBreach() const { return !step && !budget.empty(); }

    // From a finding's object. Nothing when no fix could be aimed at it.
    static std::optional<Goal> of(const Outcome& outcome, const std::string& object);
    static Goal of(const Cluster& cluster, PodId pod);

    // The same goal in the scenario that has the fix in it.
    Goal after(const Fix& fix) const;
    bool isMetBy(const Outcome& outcome) const;
    // One for each thing that must be dealt with. Only the first has a judgement.
    std::vector<Obstacle> obstaclesIn(const Outcome& outcome, std::size_t position) const;

    // Where a fix goes: before the step that the trouble holds up, or else at the end.
    std::size_t position(const Outcome& outcome) const;
    // The step that brings the trouble about, before which a preventive fix goes.
    std::size_t onset(const Outcome& outcome) const;
};

// Where a step of the scenario is, once the fix is in it.
std::size_t shifted(std::size_t step, const Fix& fix);

} // namespace whatif::fixes
