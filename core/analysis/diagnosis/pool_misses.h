#pragma once

#include "model/cluster.h"
#include "scheduler/judgement.h"

namespace whatif {

// The nodes of one pool, or nodes without a pool that fail alike, by the one that comes nearest.
struct PoolMiss {
    Symbol pool; // empty when they have none
    std::int64_t nodes = 0;
    NodeJudgement nearest;
};

// In the judgement's order.
std::vector<PoolMiss> missesByPool(const Cluster& cluster, const Judgement& judgement);

// The same for nodes that fail alike.
std::string causesOf(const NodeJudgement& judged);

} // namespace whatif
