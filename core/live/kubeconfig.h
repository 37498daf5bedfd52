#pragma once

#include "live/access.h"
#include "live/live_cluster.h"

namespace whatif::live {

// The target's context, from its kubeconfig, else those in KUBECONFIG, else ~/.kube/config. No plugin runs.
Result<Access> resolveAccess(const LiveTarget& target);

} // namespace whatif::live
