#pragma once

#include "analysis/upgrade/upgrade.h"
#include "scenario/run.h"

namespace whatif {

// A request, worked out against a cluster.
struct Strategy {
    UpgradeRequest request;
    std::vector<NodeId> pool; // in the order of replacement
    std::vector<std::string> alreadyUpgraded;
    std::map<NodeId, std::string> newZones;
    std::size_t surge = 0;
    std::size_t maxUnavailable = 0;

    std::string flags() const;
};

Result<Strategy> resolveStrategy(const Cluster& cluster, const UpgradeRequest& request);

using Batches = std::vector<std::vector<NodeId>>;

// Full waves, in the pool's order.
Batches plainBatches(const Strategy& strategy);
// Batches in which no drain is blocked, found by trying each wave ahead. Nothing when the search finds none.
std::optional<Batches> searchBatches(Run run, const Strategy& strategy);

// Both return the steps that they played.
std::vector<Step> playPreparation(Run& run, const Strategy& strategy);
// A wave whose drain fails goes on as if someone had cleared the way, so that one run meets every blocker.
std::vector<StepOutcome> playWave(Run& run, const Strategy& strategy, const std::vector<NodeId>& nodes);

} // namespace whatif
