#pragma once

#include "model/node_index.h"

namespace whatif {

// A number for each domain of a topology. Nodes without the label read 0 and take no count.
class DomainCounts {
public:
    explicit DomainCounts(const Topology& topology) : m_topology(&topology), m_counts(topology.domains.size() + 1) {}

    const Topology& topology() const { return *m_topology; }
    std::int64_t ofDomain(std::size_t domain) const { return m_counts[domain + 1]; }
    std::int64_t at(NodeId node) const { return m_counts[slotOf(node)]; }
    void add(NodeId node, std::int64_t amount) { m_counts[slotOf(node)] += m_topology->covers(node) ? amount : 0; }

private:
    // The first slot is for the nodes without the label.
    std::size_t slotOf(NodeId node) const { return static_cast<std::size_t>(m_topology->domainOf(node)) + 1; }

    const Topology* m_topology;
    std::vector<std::int64_t> m_counts;
};

} // namespace whatif
