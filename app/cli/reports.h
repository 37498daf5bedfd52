#pragma once

#include "analysis/diagnosis/cluster_word.h"
#include "analysis/fixes/fix.h"
#include "analysis/luck.h"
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
    ClusterWord word;
    std::optional<std::vector<Fix>> fixes; // nothing when none were looked for
};

struct ExplainReport {
    std::vector<ExplainedPods> groups;
    std::string note;                      // on the workload that was named, or that no pod waits
    bool lacksPods = false;                // that workload has fewer pods than it wants
    bool neverCreated = false;             // because they are refused
    std::optional<std::vector<Fix>> fixes; // for those
    bool named = false;
    bool podsUnseen = false;
};

struct Timings {
    double loadSeconds = 0;
    double simulateSeconds = 0;
};

struct SimulateReport {
    Outcome outcome; // of several runs, one of the worst
    std::optional<std::vector<Fix>> fixes;
    bool fixesPutOff = false; // they would have been looked for, were the run smaller
    std::optional<Luck> luck;
    Timings timings;
};

// Unless more is asked for, text is cut down until it fits one screen.
std::string explainText(const Cluster& cluster, const ExplainReport& report, const Arguments& arguments);
std::string explainJson(const Baseline& baseline, const ExplainReport& report);
std::string simulateText(const SimulateReport& report, const Arguments& arguments);
std::string simulateJson(const SimulateReport& simulated);

// The first `most`, each with its commands. `steps` is the number that the scenario has.
void writeFixes(Page& page, const std::vector<Fix>& fixes, std::size_t most, std::size_t steps = 0);

} // namespace whatif::cli
