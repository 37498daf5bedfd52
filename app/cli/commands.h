#pragma once

#include "cli/arguments.h"

namespace whatif::cli {

enum class Exit : std::uint8_t { Clear = 0, Found = 1, BadUsage = 2, Unknown = 3 };

struct Reply {
    std::string output;
    Exit status = Exit::Clear;
    std::vector<std::string> warnings; // for standard error
};

// A failure is bad usage or unreadable input.
Result<Reply> runCommand(const Arguments& arguments);

} // namespace whatif::cli
