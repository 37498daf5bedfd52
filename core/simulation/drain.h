#pragma once

#include "simulation/simulation.h"

namespace whatif {

struct DrainOptions {
    bool ignoreDaemonSets = false;
    bool deleteEmptyDirData = false;
    bool force = false;
    bool disableEviction = false;
    bool dryRun = false;
    bool askServer = true; // false for --dry-run=client
    Selector podSelector = Selector::everything();
    std::optional<Seconds> gracePeriod;
    std::optional<Seconds> timeout;
    std::optional<Seconds> skipWaitAfter;
};

struct DrainResult {
    enum class End : std::uint8_t { Drained, Refused, Blocked };

    End end = End::Drained;
    std::string brief;
    std::string message;
};

void setCordon(Simulation& simulation, NodeId id, bool cordoned);

// What kubectl does for one node, once every named node is cordoned. It returns when kubectl would, or when
// nothing left to happen can free it.
DrainResult drainNode(Simulation& simulation, NodeId node, const DrainOptions& options);

} // namespace whatif
