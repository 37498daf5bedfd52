#pragma once

#include "model/cluster.h"
#include "scenario/step.h"

namespace whatif {

// Whether a kind that the engine skips, given as Kind or Kind.group, is known to make no pods and move none.
bool isInertKind(std::string_view kind);
// Whether the step only edits or deletes objects of such kinds, by the names that runbooks use.
bool namesInertKind(const Cluster& cluster, const Step& step);

} // namespace whatif
