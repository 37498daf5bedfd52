#pragma once

#include "analysis/agreement.h"
#include "analysis/explain.h"
#include "scenario/baseline.h"

namespace whatif {

// What the cluster itself has said of a pod.
struct ClusterWord {
    struct Report {
        Symbol reason; // FailedScheduling, FailedAttachVolume, TriggeredScaleUp
        std::string message;
        std::optional<Seconds> age; // at the snapshot's latest timestamp
    };

    std::optional<Report> scheduler;
    Match match = Match::Unchecked; // of the scheduler's message against ours
    std::vector<Report> events;     // the others, the latest first
};

// `explainer` is of the baseline's cluster.
ClusterWord clusterWordOn(const Baseline& baseline, PodId id, Explainer& explainer);
// The scheduler knows nothing of why a pod that has a node does not start, so there the latest event is the cause.
void adoptReportedCause(Explanation& explanation, const ClusterWord& word);

// Why a workload has fewer pods than it wants, in the API server's words; empty when nothing refuses them.
std::string whyNeverCreated(const std::shared_ptr<const Baseline>& baseline, WorkloadId workload,
                            const Options& options);

} // namespace whatif
