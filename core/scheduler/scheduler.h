#pragma once

#include "model/cluster.h"
#include "model/random.h"
#include "scheduler/judgement.h"

namespace whatif {

class Cycle;
class Preemptor;
struct Profile;

// The result of one scheduling attempt.
struct Decision {
    NodeId node;         // invalid when none fits
    std::string message; // the scheduler's, up to where it turns to preemption
    std::optional<PreemptionPlan> preemption;
    bool keepsNomination = false;
};

// The search stops once this many nodes have passed every filter.
std::size_t feasibleNodesWanted(std::size_t nodeCount, std::int32_t configuredPercentage);

// Answers where a pod would go. It reads the cluster, which may change between calls, and never writes to it.
class Scheduler {
public:
    explicit Scheduler(const Cluster& cluster);
    ~Scheduler();
    Scheduler(const Scheduler&) = delete;
    Scheduler& operator=(const Scheduler&) = delete;

    // Null when the pod names a scheduler that is not configured.
    const Profile* profileOf(const Pod& pod);
    // False for a pod that is gated, or that names a scheduler with no known profile.
    bool takes(const Pod& pod);
    // What decides this pod's place but is not modelled: "the scheduler volcano", "resource claims".
    std::vector<std::string> unmodelled(const Pod& pod);

    // One attempt as the real scheduler makes it: a sample of the nodes, and ties broken by chance.
    Decision decide(PodId id, Random& chance);
    // True when decide() would find neither a node nor a preemption. It is far quicker, having no message to tally.
    // False settles nothing.
    bool isHopeless(PodId id);
    // Call at once after binding the pod last decided, so that its replicas reuse the counts.
    void noteBound(PodId id);

    // Every rule on every node, with nothing left to chance. The pod must not occupy a node.
    Judgement judge(PodId id);
    // For causes that are told in passing: false once it has judged so many nodes that more would hold the answer up.
    bool canAffordJudging() const;
    // Only the text of a judgement.
    std::string failureMessage(PodId id);
    // The same without its part on preemption, which can take a trial on every node.
    std::string filterMessage(PodId id);

    // The filters on one node, for a pod that the scheduler takes and that occupies none.
    bool fits(PodId id, NodeId node);
    std::vector<Reason> objections(PodId id, NodeId node);
    // Its plugins themselves, until the next call for another pod or a write to the cluster.
    Cycle& cycleFor(PodId id);

private:
    // What holds for the cycle's replicas, while they are not nominated, until the cluster changes.
    struct Known {
        bool hopeless = false;
        std::optional<Decision> failure;
        std::optional<std::string> message;
    };

    std::vector<NodeId> sampleFeasible(Cycle& cycle, Random& chance);
    NodeId pickBest(Cycle& cycle, const std::vector<NodeId>& feasible, Random& chance) const;
    // Without its nodes.
    Judgement judgeStanding(PodId id);

    const Cluster& m_cluster;
    std::shared_ptr<const SchedulerConfiguration> m_configuration;
    std::vector<Profile> m_profiles;
    std::unique_ptr<Cycle> m_cycle;
    std::uint64_t m_cycleRevision = 0;
    Known m_known;
    std::optional<std::size_t> m_searchStart;
    std::unique_ptr<Preemptor> m_preemptor;
    std::size_t m_nodesJudged = 0;
};

} // namespace whatif
