#pragma once

#include "scenario/outcome.h"

#include <set>

// A list of steps that outlives the baseline that it was written on.
namespace whatif {

struct StepEntry {
    Step step;
    bool enabled = true;

    bool operator==(const StepEntry&) const = default;
};

// Each as NAMESPACE/NAME.
using PodNames = std::set<std::string>;

std::vector<StepEntry> entriesOf(const std::vector<Step>& steps);

// The pods that the step names one by one.
PodNames podsNamedBy(const Step& step);
// The step for those of its pods that are not gone. Nothing when all are: the step is stale.
std::optional<Step> withoutPods(const Step& step, const PodNames& gone);
// What is simulated: the steps that are neither switched off nor stale.
std::vector<Step> stepsToRun(const std::vector<StepEntry>& entries, const PodNames& gone);

// What has become of the pods that steps name. A name that never was a pod is in neither set, so its step is refused.
struct NamedPods {
    PodNames seen; // on this baseline or an earlier one
    PodNames gone; // of those, the ones that this baseline and these steps no longer bring about
};

// simulate(), with stale steps left out. It brings `pods` up to date.
Outcome replay(const std::shared_ptr<const Baseline>& baseline, const std::vector<StepEntry>& entries, NamedPods& pods,
               const Options& options = {}, const Outcome* earlier = nullptr, const CancelFlag& cancel = {});

} // namespace whatif
