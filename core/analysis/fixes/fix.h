#pragma once

#include "scenario/outcome.h"

namespace whatif {

// A change that was simulated, and found to work.
struct Fix {
    std::vector<std::string> kinds; // one for each change in it: "add-node", "tolerate", "loosen-budget"
    std::string summary;            // an instruction without a full stop: "Add a node like a-1 in zone c"
    std::string result;             // what the simulation showed: "shop/web has 3 of 3 pods Ready."
    std::vector<Step> steps;
    std::size_t position = 0; // the steps go before the scenario's step of this index, or at its end
    std::size_t replaced =
        0; // how many of the scenario's steps from there they stand in for: a drain that lacks a flag

    std::vector<std::string> sideEffects; // sentences: pods that roll, are preempted or become Pending
    std::vector<std::string> unknowns;    // what the result rests on; empty when it is certain
    Verdict verdict = Verdict::Safe;      // of the whole scenario with the fix, which may have other faults
};

// The scenario's steps with the fix in its place.
std::vector<Step> withFix(std::vector<Step> steps, const Fix& fix);

// It has a node, and the cluster reports that this node has run out of volume slots or cannot give it a network.
bool isHeldBackByNode(const Baseline& baseline, PodId id);

struct FixSearch {
    std::size_t mostFixes = 3;
    int mostTrials = 48; // simulations; each resumes from the step before the fix
    CancelFlag cancel;
};

// Each returns the least harmful fix first, and none when nothing is wrong or nothing that was tried works.
// They are deterministic, and safe to call on several threads at once.

// For the outcome's first error that has a fix.
std::vector<Fix> findFixes(const Outcome& outcome, const FixSearch& search = {});
// For one of its findings: a step that is blocked or refused, a workload that ends short or stalls, a Pending pod,
// a broken budget.
// Only `object` is read: Step/2, Deployment/shop/web, Pod/shop/debug or PodDisruptionBudget/shop/web.
std::vector<Fix> findFixes(const Outcome& outcome, const Finding& finding, const FixSearch& search = {});
// For a pod that is Pending, or a workload that is short of Ready pods or stalled, at the end of the outcome.
// For the cluster as it stands, pass the outcome of no steps.
std::vector<Fix> findFixes(const Outcome& outcome, PodId pod, const FixSearch& search = {});
std::vector<Fix> findFixes(const Outcome& outcome, WorkloadId workload, const FixSearch& search = {});

} // namespace whatif
