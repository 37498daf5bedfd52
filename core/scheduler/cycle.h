#pragma once

#include "scheduler/profile.h"

namespace whatif {

struct PluginScores {
    std::string_view plugin;
    std::vector<std::int64_t> weighted; // one for each node scored
};

// The plugins of a profile, prepared for one shape of pod against the cluster as it stands.
// This is the one definition of "fits". It serves replica after replica while it is told of each binding.
class Cycle {
public:
    Cycle(const Cluster& cluster, const Profile& profile, const Pod& pod);
    Cycle(const Cycle&) = delete;
    Cycle& operator=(const Cycle&) = delete;

    const Cluster& cluster() const { return m_attempt.cluster; }
    const Profile& profile() const { return m_profile; }
    const PodShape& shape() const { return *m_shape; }
    bool serves(const Pod& pod) const { return pod.shape == m_shape && pod.owner == m_attempt.owner; }
    // The pod being placed, whose own nomination does not count against it.
    void setSubject(PodId pod) { m_subject = pod; }

    // Why no node is worth trying; empty when some are.
    const std::string& refusal() const { return m_refusal; }
    const std::vector<NodeId>& candidates() const;
    // The filters that have something to check for this pod, in order.
    std::vector<std::string_view> activeFilters() const;

    NodeView view(NodeId node) const { return {cluster(), node}; }
    NodeFailure filter(const NodeView& view);
    // filter() for many nodes. It keeps those that pass, in order.
    void sift(std::vector<NodeId>& nodes);
    // The same, and it gives the others. That takes several times as long.
    std::vector<FailedNode> diagnose(std::vector<NodeId>& nodes);
    // Whether every node fails, even without regard to nominated pods.
    bool passesNoNode() const;
    // Drops the nodes that would fail whichever pods of a lower priority were taken away, or at least some of them.
    void siftForPreemption(std::vector<NodeId>& nodes) const;
    // Whether filter() on a node rests on no other node, and on no pod of another.
    bool judgesNodesAlone() const;
    // Without regard to pods nominated to the node.
    NodeFailure filterAlone(const NodeView& view) const;
    std::string_view pluginOf(const NodeFailure& failure) const { return m_filters[failure.filter].entry.plugin->name; }
    std::vector<std::string> messages(const NodeFailure& failure) const;
    // Every rule that the node breaks, not only the first.
    std::vector<Reason> explain(NodeId node);

    std::vector<PluginScores> score(std::span<const NodeId> nodes);
    // The sum of score() for each node.
    std::vector<std::int64_t> totalScores(std::span<const NodeId> nodes);
    void track(const Pod& pod, NodeId node, PodTracker::Change change);

private:
    template <class T>
    struct Prepared {
        Profile::Entry entry;
        std::unique_ptr<T> plugin;
    };

    std::vector<PodId> nominatedAhead(NodeId node) const;
    NodeFailure filterWithNominated(const NodeView& view);
    const std::vector<Prepared<Scorer>>& scorers();
    void addScores(std::span<const NodeId> nodes, bool alone, std::span<std::int64_t> totals);
    void addRememberedScores(std::span<const NodeId> nodes, std::span<std::int64_t> totals);
    template <class Judge>
    auto withPods(const NodeView& view, const std::vector<PodId>& extra, const Judge& judge);
    std::vector<Reason> everyFailure(const NodeView& view) const;

    const Profile& m_profile;
    ShapePtr m_shape;
    Attempt m_attempt;
    PodId m_subject;
    std::string m_refusal;
    std::vector<Prepared<Filter>> m_filters;
    std::optional<std::vector<Prepared<Scorer>>> m_scorers;
    // By node, the sum of the scorers that look at each node alone. It is kept from the second replica on.
    std::vector<std::int64_t> m_ownScores;
    bool m_scoredBefore = false;
};

} // namespace whatif
