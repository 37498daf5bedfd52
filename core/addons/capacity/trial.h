#pragma once

#include "addons/capacity/node_template.h"
#include "scheduler/scheduler.h"

#include <map>
#include <set>

namespace whatif {

// A fork of the cluster to plan on: nodes come and go at once, and the scheduler says what fits. A copy is a fork.
class Trial {
public:
    explicit Trial(Cluster cluster);
    Trial(const Trial& other);
    Trial& operator=(const Trial&) = delete;

    const Cluster& cluster() const { return m_cluster; }

    // With its daemons' pods, and without its startup taints.
    NodeId add(const NodeTemplate& made, Symbol name = {});
    // Makes a node that was added another kind of machine, under the pods that were bound to it.
    void reshape(NodeId id, const NodeTemplate& made);
    // Both return the pods that would need another node, which now have none. A vacated node still counts in spreads.
    std::vector<PodId> vacate(NodeId id);
    std::vector<PodId> takeAway(NodeId id);
    // A node that cannot take pods yet, as it will be once it can.
    void expect(NodeId id);
    bool isExpected(NodeId id) const { return m_expected.contains(id); }
    void untaint(NodeId id, const std::vector<Taint>& taints);

    bool takes(PodId pod) { return m_scheduler.takes(m_cluster[pod]); }
    bool fits(PodId pod, NodeId node) { return takes(pod) && m_scheduler.fits(pod, node); }
    void bind(PodId pod, NodeId node);
    void unbind(PodId pod);
    // Judges the pod by other rules than its own, until it is bound.
    void disguise(PodId pod, const ShapePtr& shape);
    // Binds the pod to the first node that fits, of the cluster's own and then of those expected.
    NodeId placeOnExisting(PodId pod);

    // The scheduler's first reason, as a clause: why the pod would not fit on such a node, or on any of the cluster's.
    std::string objectionTo(PodId pod, const NodeTemplate& made) const;
    std::string objectionOfExisting(PodId pod);

private:
    void dropDaemons(NodeId id);
    NodeId put(const NodeTemplate& made, Symbol name);

    Cluster m_cluster;
    Scheduler m_scheduler;
    std::vector<NodeId> m_existing;
    std::set<NodeId> m_expected;
    std::map<PodId, ShapePtr> m_ownShapes;
    // Nodes only fill up, so a replica need not try those that turned the last one away.
    ShapePtr m_lastShape;
    std::size_t m_lastPlace = 0;
};

// Those of a node's pods that need another node when it goes.
std::vector<PodId> movablePodsOn(const Cluster& cluster, NodeId node);
// The most cpu first, then the most memory, then the oldest.
void sortLargestFirst(const Cluster& cluster, std::vector<PodId>& pods);

} // namespace whatif
