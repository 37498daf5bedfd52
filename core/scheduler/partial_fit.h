#pragma once

#include "model/cluster.h"

#include <span>

namespace whatif {

class Cycle;
struct Profile;

// Some of the scheduler's filters, for a component that checks only those. The cluster must not change meanwhile.
class PartialFit {
public:
    PartialFit(const Cluster& cluster, std::initializer_list<std::string_view> plugins);
    ~PartialFit();

    // The first of the nodes that passes a pod of this shape, with `absent` taken out of the other pods' counts.
    NodeId firstFitting(const ShapePtr& shape, std::span<const NodeId> nodes, const Pod& absent, NodeId skipped = {});

private:
    const Cluster& m_cluster;
    std::unique_ptr<Profile> m_profile;
    std::unique_ptr<Cycle> m_cycle;
};

} // namespace whatif
