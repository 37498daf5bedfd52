#pragma once

#include "cli/page.h"
#include "cli/reply.h"
#include "cli/reports.h"
#include "scenario/flags.h"

namespace whatif {
struct Audit;
struct Review;
struct Sweep;
struct UpgradePlan;
} // namespace whatif

// What sweep, upgrade, audit and --regressions share.
namespace whatif::cli {

// The command's own flags and operands, from the words that the common parser left.
Result<Step> parseCommand(const Arguments& arguments, const std::vector<FlagSpec>& specs);

std::vector<FlagSpec> withDrainFlags(std::vector<FlagSpec> specs);
std::vector<std::string> drainFlagsOf(const Step& command);
// Each as --NAME=VALUE, to hand on to a step.
std::vector<std::string> forwarded(const Step& command, const std::vector<std::string_view>& flags);

// The cluster once the steps of --do and --steps have run. One that is refused is a failure, since the answer would
// be about another cluster than the one meant.
Result<Outcome> loadStart(const Arguments& arguments);
// For standard error: the manifests left out, and the harm that those steps do by themselves.
std::vector<std::string> warningsAbout(const Outcome& start);

std::string sweepJson(const Sweep& swept, const Baseline& baseline);
std::string upgradeJson(const UpgradePlan& plan, const UpgradePlan* earlier, const Timings& timings);
std::string auditJson(const Audit& audited, const Baseline& baseline);
std::string reviewJson(const Review& reviewed, const Outcome& change, const Timings& timings);

} // namespace whatif::cli
