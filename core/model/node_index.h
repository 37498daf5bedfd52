#pragma once

#include "model/node.h"
#include "model/table.h"

#include <mutex>
#include <unordered_map>

namespace whatif {

// The nodes grouped by their value of one label.
struct Topology {
    static constexpr std::int32_t noDomain = -1;

    Symbol key;
    std::vector<Symbol> domains;
    std::vector<std::int32_t> domainByNode;
    bool coversAll = true;

    std::int32_t domainOf(NodeId node) const { return domainByNode[node.index]; }
    bool covers(NodeId node) const { return domainOf(node) != noDomain; }
    Symbol nameOf(NodeId node) const { return domains[static_cast<std::size_t>(domainOf(node))]; }
};

struct PulledImage {
    std::int64_t bytes = 0;
    std::vector<NodeId> nodes;
};

// What follows from the nodes' labels and images, built on first use. Forks share one, across threads, until a node
// comes, goes or has those changed.
class NodeIndex {
public:
    const Topology& topology(const Table<Node>& nodes, Symbol key);
    const PulledImage* image(const Table<Node>& nodes, Symbol name);
    const std::vector<NodeId>& searchOrder(const Table<Node>& nodes);

private:
    std::mutex m_building;
    std::unordered_map<Symbol, Topology> m_topologies;
    std::optional<std::unordered_map<Symbol, PulledImage>> m_images;
    std::vector<NodeId> m_searchOrder;
};

} // namespace whatif
