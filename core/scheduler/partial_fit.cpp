#include "scheduler/partial_fit.h"

#include "scheduler/cycle.h"

#include <algorithm>

namespace whatif {

PartialFit::PartialFit(const Cluster& cluster, std::initializer_list<std::string_view> plugins)
    : m_cluster(cluster), m_profile(std::make_unique<Profile>(profileWithOnly(plugins))) {}

PartialFit::~PartialFit() = default;

NodeId PartialFit::firstFitting(const ShapePtr& shape, std::span<const NodeId> nodes, const Pod& absent,
                                NodeId skipped) {
    if (const Pod probe{.shape = shape}; !m_cycle || !m_cycle->serves(probe)) {
        m_cycle = std::make_unique<Cycle>(m_cluster, *m_profile, probe);
    }
    const auto track = [&](PodTracker::Change change) {
        if (absent.occupies()) {
            m_cycle->track(absent, absent.node, change);
        }
    };
    track(PodTracker::Change::TrialRemoved);
    const auto found = std::ranges::find_if(
        nodes, [&](NodeId node) { return node != skipped && !m_cycle->filterAlone(m_cycle->view(node)); });
    track(PodTracker::Change::TrialAdded);
    return found == nodes.end() ? NodeId() : *found;
}

} // namespace whatif
