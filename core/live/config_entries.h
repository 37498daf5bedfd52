#pragma once

#include "live/access.h"
#include "live/config_file.h"

// One entry of a kubeconfig. As in kubectl, the types of all entries are checked, and the rest only in those in use.
// Every function here throws ConfigError.
namespace whatif::live {

void checkClusterTypes(const ConfigNode& cluster);
void checkUserTypes(const ConfigNode& user);
void checkContextTypes(const ConfigNode& context);

Endpoint readEndpoint(const ConfigNode& cluster);
Login readLogin(const ConfigNode& user, const ConfigNode& cluster, const Endpoint& endpoint);
std::vector<std::string> readImpersonation(const ConfigNode& user);

} // namespace whatif::live
