#pragma once

#include "scheduler/judgement.h"

namespace whatif {

// One rule of a pod, with the nodes that it turns down.
struct Sieve {
    const Reason* example = nullptr; // from the nearest of them
    std::vector<bool> rejects;       // in the judgement's order
    std::size_t rejected = 0;

    Rule rule() const { return example->rule; }
    bool covers(const Reason& reason) const;
};

// A pod's rules applied one after another, in the order of Rule, until no node is left. It points into the judgement.
struct Funnel {
    explicit Funnel(const Judgement& judgement);

    std::vector<Sieve> narrowing; // those that took some nodes, and left some
    Sieve last;
    std::vector<const NodeJudgement*> left; // what the last took away, the nearest miss first
};

} // namespace whatif
