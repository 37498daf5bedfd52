#pragma once

#include "analysis/review/review.h"
#include "simulation/workload_state.h"

namespace whatif {

// One finding of a sweep or an audit, over all the targets at which it shows.
struct Trouble {
    Regression regression;
    WorkloadHealth worst; // of a workload that ends short or a budget that breaks: at the target where it lacks most

    // How it has grown, as a sentence; empty when it has not.
    std::string growthSince(const Trouble& earlier) const;
};

// What one sweep or audit found in one state.
struct Troubles {
    // Pods move in a rollout, so a trouble is known by its rule and its object, and not by its node.
    std::map<std::pair<std::string, std::string>, Trouble> found;
    std::vector<std::string> unknowns;
    bool applies = true;
};

// For a question about drains, zones or risks.
Result<Troubles> findTroubles(Question question, const std::shared_ptr<const Baseline>& state, const Options& options,
                              const Progress& progress);

} // namespace whatif
