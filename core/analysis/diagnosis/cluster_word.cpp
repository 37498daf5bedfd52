#include "analysis/diagnosis/cluster_word.h"

#include "formats/json.h"
#include "model/language.h"
#include "scenario/simulate.h"

namespace whatif {
namespace {

// A ReplicaSet keeps the refusal in its status, and its Deployment copies it.
std::string reportedRefusal(const Workload& workload) {
    JsonDocument document;
    if (const JsonValue* object = workload.meta.json ? document.parse(*workload.meta.json) : nullptr) {
        for (const JsonValue& condition : (*object)["status"]["conditions"]) {
            if (condition["type"].text == "ReplicaFailure" && condition["status"].text == "True") {
                return std::string(condition["message"].text);
            }
        }
    }
    return {};
}

} // namespace

ClusterWord clusterWordOn(const Baseline& baseline, PodId id, Explainer& explainer) {
    const Pod& pod = baseline.cluster[id];
    ClusterWord word{.match = matchMessage(baseline.cluster, id, explainer)};
    const std::vector<PodEvent> events = baseline.eventsOf(pod);
    for (const PodEvent& event : events) {
        ClusterWord::Report report{event.reason, event.message};
        if (event.time > 0) {
            report.age = std::max(baseline.time, events.back().time) - event.time;
        }
        const bool aboutPlacing = event.reason == "FailedScheduling" || event.reason.str().ends_with("ScaleUp") ||
                                  event.reason == "Nominated";
        if (aboutPlacing && !pod.unscheduled()) {
            continue;
        }
        if (event.reason == "FailedScheduling") {
            word.scheduler = std::move(report);
        } else {
            word.events.insert(word.events.begin(), std::move(report));
        }
    }
    if (pod.observedMessage && pod.unscheduled()) {
        word.scheduler = {Symbol("FailedScheduling"), *pod.observedMessage,
                          word.scheduler ? word.scheduler->age : std::nullopt};
    }
    return word;
}

void adoptReportedCause(Explanation& explanation, const ClusterWord& word) {
    if (explanation.standing == Standing::NotStarting && !word.events.empty()) {
        const ClusterWord::Report& latest = word.events.front();
        explanation.brief = latest.reason.str();
        explanation.summary += say(" The cluster reports {}: {}", latest.reason, latest.message);
    }
}

std::string whyNeverCreated(const std::shared_ptr<const Baseline>& baseline, WorkloadId workload,
                            const Options& options) {
    std::string reason = whyPodsAreNotCreated(baseline, workload, options);
    std::vector<WorkloadId> family = baseline->cluster.childrenOf(workload);
    family.insert(family.begin(), workload);
    for (const WorkloadId member : family) {
        reason = reason.empty() ? reportedRefusal(baseline->cluster[member]) : reason;
    }
    return reason;
}

} // namespace whatif
