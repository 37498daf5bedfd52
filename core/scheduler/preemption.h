#pragma once

#include "model/random.h"
#include "scheduler/preemption_trial.h"

#include <unordered_map>

// DefaultPreemption, for a pod that `failed` on every candidate node.
namespace whatif {

PreemptionBar preemptionBarOf(Cycle& cycle, const Pod& pod);

struct PreemptionJudgement {
    std::optional<PreemptionPlan> plan;
    std::string message; // what follows "preemption: " when there is no plan
};

// It tries every node where removing pods might help, and ties go to the first.
PreemptionJudgement judgePreemption(Cycle& cycle, const Pod& pod, const std::vector<FailedNode>& failed);

// Searches as the scheduler does: from a node picked by chance, until enough have a plan. It serves one cluster, and
// remembers each node's trial for the pod's replicas.
class Preemptor {
public:
    // For a pod that nothing bars.
    std::optional<PreemptionPlan> search(Cycle& cycle, const Pod& pod, const std::vector<FailedNode>& failed,
                                         Random& chance);

private:
    struct Remembered {
        std::uint64_t changes = 0; // the node's count at the time; it is never 0
        PreemptionTrial trial;
    };

    const PreemptionTrial& recall(Cycle& cycle, NodeId node);

    ShapePtr m_shape;
    std::uint64_t m_rulesRevision = 0;
    std::unordered_map<std::uint32_t, Remembered> m_trials; // by node
};

} // namespace whatif
