#include "scheduler/node_index.h"

namespace whatif {

const Topology& NodeIndex::topology(Symbol key) {
    const auto [entry, isNew] = m_topologies.try_emplace(key);
    Topology& topology = entry->second;
    if (isNew) {
        topology.key = key;
        topology.domainByNode.assign(m_cluster.all<Node>().capacity(), Topology::noDomain);
        std::unordered_map<Symbol, std::int32_t> numbers;
        for (const NodeId node : m_cluster.nodes()) {
            if (const auto value = m_cluster[node].meta.labels.find(key)) {
                const auto [number, first] = numbers.try_emplace(*value, static_cast<std::int32_t>(numbers.size()));
                if (first) {
                    topology.domains.push_back(*value);
                }
                topology.domainByNode[node.index] = number->second;
            }
        }
    }
    return topology;
}

const NodeIndex::Image* NodeIndex::image(Symbol name) {
    if (!m_images) {
        m_images.emplace();
        for (const NodeId node : m_cluster.nodes()) {
            for (const NodeImage& pulled : m_cluster[node].images) {
                Image& image = m_images->try_emplace(pulled.name, Image{.bytes = pulled.bytes}).first->second;
                if (image.nodes.empty() || image.nodes.back() != node) {
                    image.nodes.push_back(node);
                }
            }
        }
    }
    const auto found = m_images->find(name);
    return found == m_images->end() ? nullptr : &found->second;
}

const std::vector<NodeId>& NodeIndex::searchOrder() {
    if (m_searchOrder.size() == m_cluster.nodes().size()) {
        return m_searchOrder;
    }
    std::unordered_map<Symbol, std::size_t> seenInZone;
    std::vector<std::vector<NodeId>> rounds;
    for (const NodeId node : m_cluster.nodes()) {
        const std::size_t round = seenInZone[m_cluster[node].zone()]++;
        rounds.resize(std::max(rounds.size(), round + 1));
        rounds[round].push_back(node);
    }
    for (const std::vector<NodeId>& round : rounds) {
        m_searchOrder.insert(m_searchOrder.end(), round.begin(), round.end());
    }
    return m_searchOrder;
}

} // namespace whatif
