#pragma once

#include "cli/reports.h"

namespace whatif {
struct Audit;
struct Review;
struct Sweep;
struct UpgradePlan;
} // namespace whatif

namespace whatif::cli {

std::string sweepJson(const Sweep& swept, const Baseline& baseline);
std::string upgradeJson(const UpgradePlan& plan, const UpgradePlan* earlier, const Timings& timings);
std::string auditJson(const Audit& audited, const Baseline& baseline);
std::string reviewJson(const Review& reviewed, const Outcome& change, const Timings& timings);

} // namespace whatif::cli
