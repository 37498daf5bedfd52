#pragma once

#include "analysis/upgrade/upgrade.h"
#include "simulation/record.h"

namespace whatif {

// What each wave added to the simulation's record, which itself knows nothing of waves.
class WaveLog {
public:
    void beforeWave(const Cluster& cluster, const Record& record, const std::vector<NodeId>& nodes);
    void afterWave(const Record& record);

    // Fills in the plan's blockers and evictions, from its outcome and its waves.
    void account(UpgradePlan& plan, const UpgradeRequest& request) const;

private:
    friend class Accountant;

    int m_wave = 0;
    std::size_t m_holdupsSeen = 0;
    std::vector<std::pair<int, Holdup>> m_holdups;
    std::map<WorkloadId, int> m_outages;
    std::map<std::string, int> m_unknowns;
    std::map<WorkloadId, int> m_allInOneWave; // unguarded workloads whose every Ready pod is on a wave's nodes
};

} // namespace whatif
