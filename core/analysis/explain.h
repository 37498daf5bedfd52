#pragma once

#include "analysis/diagnosis/pool_misses.h"
#include "scheduler/causes/cause.h"

#include <map>

namespace whatif {

class Scheduler;

// What kind of trouble a pod is in, if any.
enum class Standing : std::uint8_t {
    Running,
    Fits, // it has no node yet, and nothing is in its way
    Unschedulable,
    Gated,
    WaitingOnClaim,
    Nominated,
    OtherScheduler,
    NotStarting, // it has a node, and is not Ready
    Ending,      // terminating, finished or gone
    Unjudged     // it waits on a cluster whose nodes are not in the input
};

// "waiting-on-claim", as in JSON.
std::string_view standingName(Standing standing);

struct Explanation {
    PodId pod;
    std::string summary; // one or two plain sentences
    std::string brief;   // a few words for a list: "too little free cpu"
    // A pod that has a node is judged as if it were to be placed again.
    Judgement judgement;
    std::vector<std::string> unknowns;

    Standing standing = Standing::Running;
    Cause::Kind cause = Cause::Kind::None;
    std::vector<std::string> notes; // sentences that back the summary up
    std::vector<PoolMiss> pools;    // of an unschedulable pod
};

// Explains pods against one state of a cluster, which it forks, so it may be used on any one thread.
class Explainer {
public:
    explicit Explainer(Cluster cluster);
    ~Explainer();
    Explainer(const Explainer&) = delete;
    Explainer& operator=(const Explainer&) = delete;

    Explanation explain(PodId pod);
    // Only the scheduler's text, which costs far less.
    std::string message(PodId pod);
    // False for a pod that is gated, or is another scheduler's.
    bool takes(PodId pod);

private:
    Cluster m_cluster;
    std::unique_ptr<Scheduler> m_scheduler;
    std::map<std::pair<ShapePtr, WorkloadId>, std::string> m_messages; // of replicas that are not nominated
};

// On every core, and once for each run of pods that are judged alike. Each keeps only its nearest `mostNodes`.
std::vector<Explanation> explainEach(const Cluster& cluster, const std::vector<PodId>& pods, std::size_t mostNodes);

// In order of namespace and name.
std::vector<PodId> unscheduledPods(const Cluster& cluster);

// "500m cpu, 1Gi memory, 1 nvidia.com/gpu", or "no requests".
std::string describeRequests(const PodShape& shape);

} // namespace whatif
