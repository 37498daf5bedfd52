#pragma once

#include "simulation/simulation.h"

namespace whatif {

// An autoscaler's taking away of one node: taint, await the replacements, evict, delete. It never blocks the clock.
class Removal {
public:
    struct Terms {
        NodeId node;
        std::string reason; // a clause
        Taint taint;
        std::vector<Symbol> replacements;
        std::optional<Seconds> longestGrace;
        std::optional<Seconds> giveUpAfter; // with evictions still refused
        std::optional<Seconds> forceAfter;  // the node goes, with whatever is on it
        bool evictsTolerating = true;       // otherwise a pod that tolerates the taint ends with the node
        Seconds (*sparedUntil)(const Pod& pod) = nullptr;
    };
    enum class State : std::uint8_t { Underway, Done, GivenUp };

    // Taints the node.
    Removal(Simulation& simulation, Terms terms);

    // Does what can be done now. `replaced` is whether the replacements can take pods.
    State advance(Simulation& simulation, bool replaced);
    const Terms& terms() const { return m_terms; }
    // When time alone will change something.
    std::optional<Seconds> nextDeadline() const { return m_nextDeadline; }
    // Why it is not done, as a clause.
    std::string holdup(Simulation& simulation) const;

private:
    void listPods(const Cluster& cluster);
    // Returns whether any pod has yet to be evicted.
    bool evictWhatCanGo(Simulation& simulation);
    bool tryEvicting(Simulation& simulation, PodId id);
    bool isDue(const Simulation& simulation, Seconds since, std::optional<Seconds> delay);
    State giveUp(Simulation& simulation) const;
    State finish(Simulation& simulation, std::string_view how) const;

    Terms m_terms;
    Seconds m_began;
    std::optional<Seconds> m_drainBegan;
    std::optional<Seconds> m_nextDeadline;
    std::vector<PodId> m_pods; // that have yet to stop
    std::set<PodId> m_refused;
};

} // namespace whatif
