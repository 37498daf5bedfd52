#pragma once

#include "addons/descheduler/node_fit.h"
#include "addons/descheduler/policy.h"
#include "simulation/simulation.h"

namespace whatif {

struct DeschedulerEviction {
    PodId pod;
    std::string_view strategy;
    std::string reason;
    bool wasActive = true; // a finished pod was replaced long ago, if at all
};

struct CycleResult {
    std::vector<DeschedulerEviction> evictions;
    std::vector<std::string> remarks; // why a strategy did nothing, or less than it wanted
    std::optional<Seconds> nextRipe;  // when time alone would let a later cycle do more
};

// One pass of a policy. Its strategies all read the cluster as it was at the start, less the pods evicted since.
class DeschedulingCycle {
public:
    static CycleResult run(Simulation& simulation, const DeschedulerPolicy& policy);

    const Cluster& cluster() const { return m_cluster; }
    Seconds now() const { return m_simulation.now(); }
    // Ready ones that the policy selects, cordoned or not.
    const std::vector<NodeId>& nodes() const { return m_nodes; }
    NodeFit& fit() { return m_fit; }

    // By name, without those that are on their way out. The second also has the pods that have finished.
    std::vector<PodId> podsOn(NodeId node, const StrategyScope& scope = {}) const;
    std::vector<PodId> allPodsOn(NodeId node, const StrategyScope& scope) const;
    // Lowest priority first, then BestEffort, Burstable and Guaranteed.
    void sortVictims(std::vector<PodId>& pods) const;
    // False for a younger pod, and a later cycle then looks again.
    bool hasReachedAge(const Pod& pod, Seconds age);
    void ripensAt(Seconds moment);

    // The evictor's two verdicts, for a strategy that counts only the pods that it could evict.
    bool isEvictable(PodId id) { return objectionTo(id).empty(); }
    bool passesNodeFit(PodId id);
    // Asks the evictor, the policy's limits and then the Eviction API. `reason` is a clause.
    bool evict(PodId id, const std::string& reason);
    void noteAgedOut(PodId id) { m_simulation.record().agedOut.insert(id); }
    void spare(PodId id, std::string reason);
    // A predicate whose subject is the strategy: "finds no node under its thresholds".
    void remark(std::string_view predicate);

private:
    DeschedulingCycle(Simulation& simulation, const DeschedulerPolicy& policy);

    std::vector<NodeId> readyNodes(const Selector& selector) const;
    void runPlugin(const DeschedulerPolicy::Plugin& plugin);
    std::string objectionTo(PodId id);
    std::string obstacleTo(PodId id);

    Simulation& m_simulation;
    const DeschedulerPolicy& m_policy;
    const Cluster m_cluster;
    std::vector<NodeId> m_nodes;
    NodeFit m_fit;
    std::map<NodeId, std::int64_t> m_evictedFromNode;
    std::map<Symbol, std::int64_t> m_evictedInNamespace;
    CycleResult m_result;

    // Of the plugin that is running.
    std::string_view m_strategy;
    const DefaultEvictor* m_evictor = nullptr;
    std::vector<NodeId> m_fitNodes;
    std::map<std::pair<std::string, std::string>, std::int64_t> m_spared; // by workload and reason
};

} // namespace whatif
