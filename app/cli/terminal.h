#pragma once

#include <cstdio>
#include <optional>

// All that the command line asks of the operating system's terminal.
namespace whatif::cli {

bool isTerminal(std::FILE* stream);
// Nothing when standard output is not a terminal, or is one that may not know colour codes.
std::optional<std::size_t> terminalWidth();

} // namespace whatif::cli
