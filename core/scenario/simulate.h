#pragma once

#include "scenario/baseline.h"
#include "scenario/outcome.h"

namespace whatif {

// Pure and deterministic, and safe to call on several threads at once.
// `earlier` only saves time: the steps that this run starts with in common with it are not run again.
Outcome simulate(const std::shared_ptr<const Baseline>& baseline, const std::vector<Step>& steps,
                 const Options& options = {}, const Outcome* earlier = nullptr, const CancelFlag& cancel = {});

// The API server's reason for refusing the workload's next pod, such as a quota; empty when it would accept one.
std::string whyPodsAreNotCreated(const std::shared_ptr<const Baseline>& baseline, WorkloadId workload,
                                 const Options& options);

} // namespace whatif
