#pragma once

#include "model/cluster.h"

#include <map>

namespace whatif {

struct Attempt;

// One spread constraint, with the matching pods in each domain that it counts.
struct SpreadTally {
    SpreadConstraint constraint;
    std::map<Symbol, std::int64_t> domains;
};

// A placed pod that an affinity term ties to another.
struct PodTie {
    PodId pod;
    Symbol topologyKey;
    bool attracts = false;
    bool required = false;
    bool theirs = false; // the term is that pod's
};

// How other pods bear on one pod's place, by the plugins' own matching. A placed pod counts in its own domains.
struct Relations {
    std::vector<SpreadTally> spread; // hard constraints first; without the system's default ones
    std::vector<PodTie> ties;
};

Relations relationsOf(const Cluster& cluster, PodId id);

// Whether two unscheduled pods differ at most in labels that no selector tells apart, as those of an indexed Job do.
bool areJudgedAlike(const Cluster& cluster, const Pod& one, const Pod& other);

namespace plugins {

std::vector<SpreadTally> tallySpread(const Attempt& attempt);
std::vector<PodTie> findTies(const Attempt& attempt);

} // namespace plugins
} // namespace whatif
