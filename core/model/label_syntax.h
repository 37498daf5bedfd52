#pragma once

#include "model/labels.h"
#include "model/result.h"

namespace whatif {

// Why Kubernetes would refuse the text, in its own words; empty when it is valid.
std::string labelKeyProblem(std::string_view key);
std::string labelValueProblem(std::string_view value);

// What kubectl takes after -l: app=web,tier!=db,env in (a,b),!legacy,cores>4
Result<Selector> parseSelector(std::string_view text);

} // namespace whatif
