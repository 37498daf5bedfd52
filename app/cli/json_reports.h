#pragma once

#include "analysis/fixes/fix.h"
#include "cli/json.h"

// The parts that several commands' JSON has.
namespace whatif::cli {

struct SimulateReport;

Json outcomeJson(const SimulateReport& simulated);
Json findingJson(const Finding& finding);
Json fixesJson(const std::vector<Fix>& fixes);

} // namespace whatif::cli
