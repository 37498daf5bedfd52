#pragma once

#include "live/access.h"
#include "live/live_cluster.h"

#include <stop_token>

namespace whatif::live {

struct IssuedCredential {
    Credential credential;
    std::optional<Seconds> expires;
};

// Runs the plugin, with no shell, and waits for it. A failure quotes its stderr, and never its stdout.
Result<IssuedCredential> runPlugin(const ExecPlugin& plugin, const LiveTarget& target, const std::stop_token& stop);

} // namespace whatif::live
