#pragma once

#include "scenario/outcome.h"

// What a review needs to know of the workloads that a change makes, scales or rolls.
namespace whatif {

struct Fit {
    // Errors for those whose rollout stalls and whose new pods would not fit even with the old ones gone; warnings for
    // those that lack no more pods than they did before.
    std::vector<Finding> misfits;
    std::vector<std::string> unfinished; // those left short of pods, which `rollout status` would wait for
};

Fit judgeFit(const Outcome& change, const CancelFlag& cancel);

// The cluster after only a restart of the workloads that the change rolls, which moves their pods just as much.
// Null when it rolls none, or when a restart does harm itself.
std::shared_ptr<const Baseline> baselineAfterRestart(const Outcome& change, const CancelFlag& cancel);

} // namespace whatif
