#pragma once

#include <map>
#include <string>
#include <vector>

namespace whatif {

// Counts nodes by the scheduler's reason, and words the total as the scheduler does.
class ReasonTally {
public:
    void add(const std::string& reason, std::size_t nodes = 1);
    void add(const std::vector<std::string>& reasons, std::size_t nodes = 1);
    // "0/3 nodes are available: 1 Insufficient cpu, 2 node(s) were unschedulable."
    std::string sentence(std::size_t nodeCount) const;

private:
    std::map<std::string, std::size_t> m_nodesByReason;
};

} // namespace whatif
