#pragma once

#include "formats/input.h"
#include "model/cluster.h"
#include "simulation/options.h"

namespace whatif {

// A kind that the input gives no sign of having been looked for, or that could not be read.
struct MissingKind {
    std::string kind;
    std::string consequence;
    std::string denial; // "forbidden outside shop"; empty when it was not asked for
    bool forbidden = false;
};

// The cluster as loaded: observed objects as they stand, and manifests settled on top of them.
struct Baseline {
    Cluster cluster;
    Seconds time = 0;  // the snapshot's latest timestamp; 0 when it has none
    Seconds clock = 0; // once the manifests have settled

    Origin origin;
    std::vector<PodEvent> events; // the latest of each reason, for pods that are not Ready

    std::map<std::string, int> counts; // of what the input held, by kind
    std::map<std::string, int> skippedKinds;
    std::map<std::string, int> unknownFields;
    std::vector<MissingKind> missing;
    std::vector<RejectedObject> rejected;
    std::vector<std::string> warnings;
    // Signs that pods or nodes of the real cluster are not in the input. They make a result that moves pods unknown.
    std::vector<std::string> gaps;
    std::vector<std::string> assumptions;          // made in placing the manifests
    std::map<BudgetId, std::int32_t> staleBudgets; // with the healthy pods that each reports; see stale_budgets.h

    bool lacks(std::string_view kind) const;
    // The oldest first.
    std::vector<PodEvent> eventsOf(const Pod& pod) const;
};

// `minorVersion` overrides the one that the nodes report.
Baseline buildBaseline(Input input, const Options& options = {}, std::optional<int> minorVersion = {});

} // namespace whatif
