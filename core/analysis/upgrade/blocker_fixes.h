#pragma once

#include "analysis/upgrade/upgrade.h"

namespace whatif {

// Gives the plan's first blockers the fixes that rid the whole upgrade of them. Each fix costs an upgrade, unless they
// are tried `together`.
void addBlockerFixes(UpgradePlan& plan, const Outcome& start, const UpgradeRequest& request, bool together,
                     const CancelFlag& cancel);

} // namespace whatif
