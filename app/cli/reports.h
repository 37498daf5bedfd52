#pragma once

#include "analysis/explain.h"
#include "cli/page.h"
#include "scenario/baseline.h"
#include "scenario/outcome.h"

namespace whatif::cli {

// How many nodes an explanation keeps without --all-nodes.
constexpr std::size_t nearestMisses = 5;

// One explanation, for a pod and the replicas that share its shape.
struct ExplainedPods {
    Explanation explanation;
    std::vector<PodId> pods;
};

struct Timings {
    double loadSeconds = 0;
    double simulateSeconds = 0;
};

void writeExplanations(Page& page, const Cluster& cluster, const std::vector<ExplainedPods>& explained, bool allNodes);
void writeOutcome(Page& page, const Outcome& outcome, bool withEvents);

std::string explanationsJson(const Baseline& baseline, const std::vector<ExplainedPods>& explained,
                             const std::string& note);
std::string outcomeJson(const Outcome& outcome, const Timings& timings);

} // namespace whatif::cli
