#pragma once

#include "analysis/sweep/sweep.h"
#include "scenario/run.h"

namespace whatif {

// One way of losing nodes.
struct Mishap {
    Symbol zone;                    // where no new node would outlive it; empty when there is no such zone
    std::function<void(Run&)> play; // to its end
};

// Nodes that leave as few pods Pending as can be, after any one of the mishaps. The search is greedy: what it finds
// is enough, and is not proven to be the least. `rows` is left empty.
Reinforcement findAdditions(const Run& start, const std::vector<Mishap>& mishaps, NodeId onlyLike);

} // namespace whatif
