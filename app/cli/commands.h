#pragma once

#include "cli/arguments.h"
#include "cli/reply.h"

// A failure is bad usage or unreadable input.
namespace whatif::cli {

Result<Reply> runCommand(const Arguments& arguments);

Result<Reply> runSummary(const Arguments& arguments);
Result<Reply> runExplain(const Arguments& arguments);
// Also runs a step that is given as the command.
Result<Reply> runSimulate(const Arguments& arguments);
Result<Reply> runSnapshot(const Arguments& arguments);

} // namespace whatif::cli
