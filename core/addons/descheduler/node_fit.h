#pragma once

#include "scheduler/partial_fit.h"

#include <map>

namespace whatif {

// Whether a pod fits, by those of the scheduler's filters that the descheduler has a counterpart of.
// Spread, volumes, host ports and other pods' terms are not among them, and nothing is reserved.
class NodeFit {
public:
    explicit NodeFit(const Cluster& cluster);

    bool fitsAnotherOf(const Pod& pod, std::span<const NodeId> nodes);
    // Its own node counts, whatever room is left there.
    bool fitsAnyOf(const Pod& pod, std::span<const NodeId> nodes);

private:
    const ShapePtr& probeFor(const Pod& pod);

    PartialFit m_elsewhere;
    PartialFit m_inPlace;
    std::map<ShapePtr, ShapePtr> m_probes;
};

} // namespace whatif
