#include "scheduler/tally.h"

#include "model/text.h"

#include <fmt/core.h>

#include <algorithm>

namespace whatif {

void ReasonTally::add(const std::string& reason, std::size_t nodes) {
    if (nodes > 0) {
        m_nodesByReason[reason] += nodes;
    }
}

void ReasonTally::add(const std::vector<std::string>& reasons, std::size_t nodes) {
    for (const std::string& reason : reasons) {
        add(reason, nodes);
    }
}

std::string ReasonTally::sentence(std::size_t nodeCount) const {
    std::vector<std::string> parts;
    parts.reserve(m_nodesByReason.size());
    for (const auto& [reason, nodes] : m_nodesByReason) {
        parts.push_back(fmt::format("{} {}", nodes, reason));
    }
    std::ranges::sort(parts); // as text, so "10 x" comes before "2 y"
    return fmt::format("0/{} nodes are available: {}.", nodeCount, join(parts, ", "));
}

} // namespace whatif
