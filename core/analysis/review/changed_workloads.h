#pragma once

#include "scenario/outcome.h"

// What a review needs to know of the workloads that a change makes, scales or rolls.
namespace whatif {

struct Fit {
    // What the change's own findings leave out: new pods that would not fit even with the old ones gone, and pods
    // that are Pending as they were before.
    std::vector<Finding> misfits;
    std::vector<std::string> unfinished; // those left short of pods, which `rollout status` would wait for
};

Fit judgeFit(const Outcome& change, const CancelFlag& cancel);

// The cluster after only a restart of the workloads that the change rolls, which moves their pods just as much.
// Null when it rolls none, or when a restart does harm itself.
std::shared_ptr<const Baseline> baselineAfterRestart(const Outcome& change, const CancelFlag& cancel);

} // namespace whatif
