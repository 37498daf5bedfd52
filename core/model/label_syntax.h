#pragma once

#include "model/labels.h"
#include "model/result.h"

namespace whatif {

// Why Kubernetes would refuse the text, in its own words; empty when it is valid.
std::string labelKeyProblem(std::string_view key);
std::string labelValueProblem(std::string_view value);
// The two rules of RFC 1123 for names: most objects take a subdomain, namespaces and containers a single label.
std::string dnsSubdomainProblem(std::string_view name);
std::string dnsLabelProblem(std::string_view name);

// What kubectl takes after -l: app=web,tier!=db,env in (a,b),!legacy,cores>4
Result<Selector> parseSelector(std::string_view text);

} // namespace whatif
