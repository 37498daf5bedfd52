#pragma once

#include <string>
#include <vector>

namespace whatif {

// The checks of a Pod Security level (privileged, baseline or restricted) that a pod's or a template's JSON fails,
// under the names that the API server gives them.
std::vector<std::string> podSecurityViolations(std::string_view json, std::string_view level);

} // namespace whatif
