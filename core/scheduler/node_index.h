#pragma once

#include "model/cluster.h"

#include <unordered_map>

namespace whatif {

// The nodes grouped by their value of one label.
struct Topology {
    static constexpr std::int32_t noDomain = -1;

    Symbol key;
    std::vector<Symbol> domains;
    std::vector<std::int32_t> domainByNode;

    std::int32_t domainOf(NodeId node) const { return domainByNode[node.index]; }
    bool covers(NodeId node) const { return domainOf(node) != noDomain; }
    Symbol nameOf(NodeId node) const { return domains[static_cast<std::size_t>(domainOf(node))]; }
};

// A number for each domain of a topology. Nodes without the label read 0 and take no count.
class DomainCounts {
public:
    explicit DomainCounts(const Topology& topology) : m_topology(&topology), m_counts(topology.domains.size()) {}

    const Topology& topology() const { return *m_topology; }
    std::int64_t ofDomain(std::size_t domain) const { return m_counts[domain]; }
    std::int64_t at(NodeId node) const {
        return m_topology->covers(node) ? m_counts[static_cast<std::size_t>(m_topology->domainOf(node))] : 0;
    }
    void add(NodeId node, std::int64_t amount) {
        if (m_topology->covers(node)) {
            m_counts[static_cast<std::size_t>(m_topology->domainOf(node))] += amount;
        }
    }

private:
    const Topology* m_topology;
    std::vector<std::int64_t> m_counts;
};

// What the scheduler derives from the nodes alone, built on first use. It is valid until a node changes.
class NodeIndex {
public:
    struct Image {
        std::int64_t bytes = 0;
        std::vector<NodeId> nodes;
    };

    explicit NodeIndex(const Cluster& cluster) : m_cluster(cluster), m_revision(cluster.nodesRevision()) {}

    bool current() const { return m_revision == m_cluster.nodesRevision(); }
    const Topology& topology(Symbol key);
    // Null when no node has pulled it.
    const Image* image(Symbol name);
    // The order in which nodes are tried: one from each zone in turn.
    const std::vector<NodeId>& searchOrder();

private:
    const Cluster& m_cluster;
    std::uint64_t m_revision;
    std::unordered_map<Symbol, Topology> m_topologies;
    std::optional<std::unordered_map<Symbol, Image>> m_images;
    std::vector<NodeId> m_searchOrder;
};

} // namespace whatif
