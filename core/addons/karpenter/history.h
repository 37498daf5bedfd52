#pragma once

#include "addons/karpenter/catalog.h"

namespace whatif::karpenter {

// What Karpenter knows of its nodes' past: from the NodeClaims in the input, and from what it has seen since.
class History {
public:
    History() = default;
    History(const Cluster& cluster, Seconds now);

    // When it was first switched on, which is also the age of whatever has no timestamp.
    Seconds since() const { return m_since; }
    void notePodEvent(NodeId node, Seconds now) { m_lastPodEvent[node] = now; }
    // Either pool may be null.
    void notePoolChange(Symbol node, const NodePool* was, const NodePool* is);

    // When a pod last came or went.
    Seconds quietSince(const Cluster& cluster, NodeId id) const;
    // A clause; empty when the node has not drifted.
    std::string driftOf(const Node& node, const NodePool& pool, const Prices& prices) const;

private:
    struct ClaimFacts {
        bool drifted = false;
        std::optional<Seconds> lastPodEvent;
    };

    Seconds m_since = 0;
    SymbolMap<ClaimFacts> m_claims;           // by node
    std::map<Symbol, std::size_t> m_madeFrom; // by node: its pool's digest before that first changed
    std::map<NodeId, Seconds> m_lastPodEvent;
};

} // namespace whatif::karpenter
