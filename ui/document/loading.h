#pragma once

#include "document/snapshot.h"
#include "live/live_cluster.h"

// Reading what a request names. Both functions are slow, so they belong on a worker.
namespace whatif::ui {

class LoadMonitor;

struct LoadedCluster {
    std::shared_ptr<const Snapshot> snapshot;
    std::shared_ptr<const ClusterWatch> watch; // null unless it is live
    Result<std::vector<StepEntry>> entries;    // the cluster opens even if its steps cannot be read
    Symbol ns;                                 // the request's, or else that of its context
};

Result<LoadedCluster> loadRequest(OpenRequest request, LoadMonitor& monitor, const CancelFlag& cancel);
// The live cluster as it is now.
std::shared_ptr<const Snapshot> snapshotOf(const OpenRequest& request, const ClusterWatch& watch);

} // namespace whatif::ui
