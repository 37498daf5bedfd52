#pragma once

#include "addons/capacity/prices.h"
#include "analysis/page.h"
#include "scenario/outcome.h"

namespace whatif {

// The scenario with one node autoscaler in charge of every node, or with none.
struct AutoscalerRun {
    std::string addon; // empty for none
    std::string title;
    Outcome outcome;
    Bill before;
    Bill after;
    int launched = 0;
    int removed = 0;
    int evicted = 0;         // pods, by the autoscaler
    int pending = 0;         // at the end
    Seconds longestWait = 0; // of a pod that did get a node
};

struct AutoscalerComparison {
    std::vector<AutoscalerRun> runs; // neither, Cluster Autoscaler, Karpenter
    Verdict verdict = Verdict::Safe; // the worse of the two autoscalers'
    std::string headline;
    AddonReport table; // a column for each run
    std::vector<std::string> assumptions;
};

// The autoscalers keep their settings, from the options and from the steps; only which of them is on changes.
Result<AutoscalerComparison> compareAutoscalers(const std::shared_ptr<const Baseline>& baseline,
                                                const std::vector<Step>& steps, const Options& options,
                                                const Progress& progress = {});

void writeComparison(Page& page, const AutoscalerComparison& comparison);

} // namespace whatif
