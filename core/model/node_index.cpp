#include "model/node_index.h"

namespace whatif {

const Topology& NodeIndex::topology(const Table<Node>& nodes, Symbol key) {
    const std::scoped_lock lock(m_building);
    const auto [entry, isNew] = m_topologies.try_emplace(key);
    Topology& topology = entry->second;
    if (isNew) {
        topology.key = key;
        topology.domainByNode.assign(nodes.capacity(), Topology::noDomain);
        std::unordered_map<Symbol, std::int32_t> numbers;
        for (const NodeId node : nodes.ids()) {
            if (const auto value = nodes[node].meta.labels.find(key)) {
                const auto [number, first] = numbers.try_emplace(*value, static_cast<std::int32_t>(numbers.size()));
                if (first) {
                    topology.domains.push_back(*value);
                }
                topology.domainByNode[node.index] = number->second;
            } else {
                topology.coversAll = false;
            }
        }
    }
    return topology;
}

const PulledImage* NodeIndex::image(const Table<Node>& nodes, Symbol name) {
    const std::scoped_lock lock(m_building);
    if (!m_images) {
        m_images.emplace();
        for (const NodeId node : nodes.ids()) {
            for (const NodeImage& pulled : nodes[node].images) {
                PulledImage& image =
                    m_images->try_emplace(pulled.name, PulledImage{.bytes = pulled.bytes}).first->second;
                if (image.nodes.empty() || image.nodes.back() != node) {
                    image.nodes.push_back(node);
                }
            }
        }
    }
    const auto found = m_images->find(name);
    return found == m_images->end() ? nullptr : &found->second;
}

const std::vector<NodeId>& NodeIndex::searchOrder(const Table<Node>& nodes) {
    const std::scoped_lock lock(m_building);
    if (m_searchOrder.size() == nodes.ids().size()) {
        return m_searchOrder;
    }
    std::unordered_map<Symbol, std::size_t> seenInZone;
    std::vector<std::vector<NodeId>> rounds;
    for (const NodeId node : nodes.ids()) {
        const std::size_t round = seenInZone[nodes[node].zone()]++;
        rounds.resize(std::max(rounds.size(), round + 1));
        rounds[round].push_back(node);
    }
    for (const std::vector<NodeId>& round : rounds) {
        m_searchOrder.insert(m_searchOrder.end(), round.begin(), round.end());
    }
    return m_searchOrder;
}

} // namespace whatif
