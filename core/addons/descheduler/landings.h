#pragma once

#include "addons/descheduler/cycle.h"

namespace whatif {

// The evictions of one cycle.
struct EvictionRound {
    Seconds time = 0;  // since the first step began
    PodId firstNewPod; // its replacements come at or after this one
    std::vector<DeschedulerEviction> evictions;
};
using EvictionRounds = std::vector<std::shared_ptr<const EvictionRound>>;

// What became of one evicted pod.
struct Landing {
    enum class Fate : std::uint8_t { Moved, StraightBack, Pending, NotReplaced };

    const EvictionRound* round = nullptr;
    const DeschedulerEviction* eviction = nullptr;
    PodId replacement;
    Fate fate = Fate::NotReplaced;
};

// In the order of eviction. Replicas are alike, so within a round a new pod is paired with one that left its node.
std::vector<Landing> traceLandings(const Cluster& cluster, const EvictionRounds& rounds);

// "3 evicted: 2 moved, 1 straight back"
std::string summarizeLandings(const std::vector<Landing>& landings);
// The table, and a warning for each workload whose pods came straight back.
void reportLandings(Simulation& simulation, const std::vector<Landing>& landings);

} // namespace whatif
