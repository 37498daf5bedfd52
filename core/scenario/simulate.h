#pragma once

#include "scenario/baseline.h"
#include "scenario/outcome.h"

namespace whatif {

// Pure and deterministic, and safe to call on several threads at once.
// `earlier` only saves time: the steps that this run starts with in common with it are not run again.
Outcome simulate(const std::shared_ptr<const Baseline>& baseline, const std::vector<Step>& steps,
                 const Options& options = {}, const Outcome* earlier = nullptr, const CancelFlag& cancel = {});

} // namespace whatif
