#pragma once

#include "model/cluster.h"
#include "scheduler/judgement.h"

namespace whatif {

class Scheduler;

struct Explanation {
    PodId pod;
    std::string summary; // one or two plain sentences
    std::string brief;   // a few words for a list: "too little free cpu"
    // A pod that has a node is judged as if it were to be placed again.
    Judgement judgement;
    std::vector<std::string> unknowns;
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

private:
    Cluster m_cluster;
    std::unique_ptr<Scheduler> m_scheduler;
};

// In order of namespace and name.
std::vector<PodId> unscheduledPods(const Cluster& cluster);

// "500m cpu, 1Gi memory, 1 nvidia.com/gpu", or "no requests".
std::string describeRequests(const PodShape& shape);

} // namespace whatif
