#pragma once

#include "model/cluster.h"

namespace whatif {

// Remembers a count that follows from a node's taints and cordon alone. Thousands of nodes share a few barriers, and
// reading a node is what costs. No node may change while it is in use.
class BarrierMemo {
public:
    explicit BarrierMemo(const Cluster& cluster) : m_cluster(cluster), m_counts(cluster.barrierCount(), unknown) {}

    template <class Count>
    std::int64_t get(NodeId node, const Count& count) const {
        std::int64_t& known = m_counts[m_cluster.barrierOf(node)];
        if (known == unknown) [[unlikely]] {
            known = count(m_cluster[node]);
        }
        return known;
    }

private:
    static constexpr std::int64_t unknown = -1;

    const Cluster& m_cluster;
    mutable std::vector<std::int64_t> m_counts;
};

} // namespace whatif
