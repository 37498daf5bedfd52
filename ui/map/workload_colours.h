#pragma once

#include "model/cluster.h"

#include <unordered_map>

namespace whatif::ui {

using NumbersByName = std::unordered_map<std::string, int>;

// Names that had a number keep it, and the others take the free ones in order.
NumbersByName keepNumbers(const std::vector<std::string>& names, const NumbersByName& former);

// Gives each topmost workload a number for workloadColour(): the largest get the clearest hues, and DaemonSets,
// which are everywhere, get greys. Steps do not change them, nor does a newer baseline if `former` is given.
class WorkloadColours {
public:
    WorkloadColours(const Cluster& before, const Cluster& after, const WorkloadColours* former = nullptr);
    // The same result, but quicker, for when `before` is the one that these were made from.
    WorkloadColours forOtherSteps(const Cluster& before, const Cluster& after) const;

    WorkloadId topOwnerOf(const Pod& pod) const { return pod.owner.valid() ? m_tops[pod.owner.index] : WorkloadId(); }
    int of(WorkloadId workload) const { return m_numbers[m_tops[workload.index].index]; }
    int of(const Pod& pod) const;
    // On every id that both know.
    bool agreesWith(const WorkloadColours& other) const;

private:
    struct Names {
        NumbersByName hues;
        NumbersByName greys;
    };

    void findTopsOfAdded(const Cluster& before, const Cluster& after);

    std::vector<WorkloadId> m_tops;
    std::vector<int> m_numbers;
    std::vector<std::pair<WorkloadId, std::string>> m_added; // the topmost ones that the steps made, with their keys
    std::shared_ptr<const Names> m_names;
};

} // namespace whatif::ui
