#pragma once

#include <string>

namespace whatif::cli {

std::string programHelp();
// Of one command or step; empty when the program's help says all that there is.
std::string helpOn(const std::string& command);

} // namespace whatif::cli
