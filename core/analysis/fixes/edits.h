#pragma once

#include "analysis/fixes/change.h"

// Changes that both the search for fixes and the audit propose.
namespace whatif::fixes {

// With the autoscaler's minimum, which would otherwise undo it.
Change scaledUp(const Cluster& cluster, WorkloadId id, int more);

// A soft spread over that key. A workload that has a rule for it already is only restarted, for the rule to work.
Change spreadOver(const Cluster& cluster, WorkloadId workload, Symbol key);

// A patch to the pod whose spec this is.
std::pair<std::string, PatchType> addingToleration(const JsonValue& spec, const Taint& taint);

// A failure when the workload's template cannot be edited.
Result<Step> templateStep(const Cluster& cluster, WorkloadId workload, std::string_view podPatch,
                          PatchType type = PatchType::Strategic);

} // namespace whatif::fixes
