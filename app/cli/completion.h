#pragma once

#include <string>
#include <vector>

namespace whatif::cli {

// What the last of the typed words may become, one a line. Nothing leaves it to the shell, which offers files.
// It reads the kubeconfig at most, and contacts no cluster.
std::string completions(std::vector<std::string> typed);

} // namespace whatif::cli
