#pragma once

#include "cli/arguments.h"
#include "scenario/flags.h"

// The flags that a command has of its own, which are parsed as a step's are.
namespace whatif::cli {

// The command's own flags and operands, from the words that the common parser left.
Result<Step> parseCommand(const Arguments& arguments, const std::vector<FlagSpec>& specs);

std::vector<FlagSpec> withDrainFlags(std::vector<FlagSpec> specs);
std::vector<std::string> drainFlagsOf(const Step& command);
// Each as --NAME=VALUE, to hand on to a step.
std::vector<std::string> forwarded(const Step& command, const std::vector<std::string_view>& flags);

} // namespace whatif::cli
