#pragma once

#include "model/cluster.h"

#include <set>
#include <unordered_map>

namespace whatif {

// What has changed since a pod failed to schedule.
class ClusterChanges {
public:
    std::set<NodeId> nodes; // they gained room, or their spec changed
    bool taints = false;
    bool anything = false; // a change that could help any pod

    // One of this shape was placed, began to terminate or left.
    void notePod(const ShapePtr& shape);
    bool empty() const { return nodes.empty() && m_pods.empty() && !taints && !anything; }
    // Whether a retry is worth its cost. It may say yes in vain, but never no when the pod would fit.
    bool mightHelp(const Cluster& cluster, const PodShape& shape) const;

    // Waiting pods are kept by scope, so that most changes pass most of them by. It is the pod's namespace, or empty
    // for a pod that a change elsewhere may help.
    static Symbol scopeOf(const PodShape& shape);
    // The scopes in which mightHelp() can hold; nothing when that is all of them.
    std::optional<std::vector<Symbol>> scopes(const Cluster& cluster) const;

private:
    bool touchNeighbours(const PodShape& shape) const;

    std::unordered_map<Symbol, std::set<ShapePtr>> m_pods; // by namespace
    std::set<ShapePtr> m_farReaching;                      // those of them whose terms may name other namespaces
};

} // namespace whatif
