#include "map/workload_colours.h"

#include <algorithm>
#include <numeric>
#include <unordered_set>

namespace whatif::ui {

NumbersByName keepNumbers(const std::vector<std::string>& names, const NumbersByName& former) {
    NumbersByName numbers;
    std::unordered_set<int> taken;
    for (const std::string& name : names) {
        if (const auto kept = former.find(name); kept != former.end()) {
            numbers.insert(*kept);
            taken.insert(kept->second);
        }
    }
    int next = 0;
    for (const std::string& name : names) {
        while (taken.contains(next)) {
            ++next;
        }
        next += numbers.emplace(name, next).second ? 1 : 0;
    }
    return numbers;
}

WorkloadColours::WorkloadColours(const Cluster& before, const Cluster& after, const WorkloadColours* former) {
    for (WorkloadId id{0}; id.index < before.all<Workload>().capacity(); ++id.index) {
        m_tops.push_back(before.topOwnerOf(id));
    }
    findTopsOfAdded(before, after);
    std::vector<std::int64_t> cpu(m_numbers.size());
    for (const PodId id : before.pods()) {
        if (const WorkloadId top = topOwnerOf(before[id]); top.valid()) {
            cpu[top.index] += before[id].shape->requests.cpu + 1;
        }
    }
    std::vector<std::uint32_t> order(m_numbers.size());
    std::iota(order.begin(), order.end(), 0);
    std::erase_if(order, [&](std::uint32_t index) { return m_tops[index].index != index; });
    std::ranges::sort(order, {}, [&](std::uint32_t index) { return std::pair(-cpu[index], index); });
    std::vector<std::string> hued;
    std::vector<std::string> grey;
    for (const std::uint32_t index : order) {
        const Workload& workload = after[WorkloadId{index}];
        (workload.type == WorkloadKind::DaemonSet ? grey : hued).push_back(workload.key());
    }
    const Names none;
    const Names& kept = former != nullptr ? *former->m_names : none;
    m_names = std::make_shared<const Names>(Names{keepNumbers(hued, kept.hues), keepNumbers(grey, kept.greys)});
    for (const std::uint32_t index : order) {
        const Workload& workload = after[WorkloadId{index}];
        m_numbers[index] = workload.type == WorkloadKind::DaemonSet ? -1 - m_names->greys.at(workload.key())
                                                                    : m_names->hues.at(workload.key());
    }
}

void WorkloadColours::findTopsOfAdded(const Cluster& before, const Cluster& after) {
    m_tops.resize(before.all<Workload>().capacity());
    m_numbers.resize(after.all<Workload>().capacity());
    m_added.clear();
    for (WorkloadId id{static_cast<std::uint32_t>(m_tops.size())}; id.index < m_numbers.size(); ++id.index) {
        if (m_tops.emplace_back(after.topOwnerOf(id)) == id) {
            m_added.emplace_back(id, after[id].key());
        }
    }
}

WorkloadColours WorkloadColours::forOtherSteps(const Cluster& before, const Cluster& after) const {
    WorkloadColours colours = *this;
    colours.findTopsOfAdded(before, after);
    return colours.m_added == m_added ? colours : WorkloadColours(before, after, this);
}

int WorkloadColours::of(const Pod& pod) const {
    return pod.owner.valid() ? of(pod.owner) : static_cast<int>(std::hash<std::string>()(pod.name) % 1000);
}

bool WorkloadColours::agreesWith(const WorkloadColours& other) const {
    for (WorkloadId id{0}; id.index < std::min(m_tops.size(), other.m_tops.size()); ++id.index) {
        if (m_tops[id.index] != other.m_tops[id.index] || of(id) != other.of(id)) {
            return false;
        }
    }
    return true;
}

} // namespace whatif::ui
