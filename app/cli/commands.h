#pragma once

#include "cli/arguments.h"
#include "cli/reply.h"

// A failure is bad usage or unreadable input.
namespace whatif::cli {

Result<Reply> runCommand(const Arguments& arguments);
std::vector<std::string> commandNames();

Result<Reply> runSummary(const Arguments& arguments);
Result<Reply> runExplain(const Arguments& arguments);
// Also runs a step that is given as the command.
Result<Reply> runSimulate(const Arguments& arguments);
Result<Reply> runSnapshot(const Arguments& arguments);
Result<Reply> runSweep(const Arguments& arguments);
Result<Reply> runUpgrade(const Arguments& arguments);
Result<Reply> runAudit(const Arguments& arguments);
Result<Reply> runCompare(const Arguments& arguments);
Result<Reply> runLesson(const Arguments& arguments);
// A step, or simulate, with --regressions.
Result<Reply> runReview(const Arguments& arguments);

} // namespace whatif::cli
