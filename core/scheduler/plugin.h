#pragma once

#include "model/cluster.h"
#include "scheduler/reason.h"

#include <span>

namespace whatif {

// What a plugin is made for. It outlives the plugin.
struct Attempt {
    const Cluster& cluster;
    const SchedulerProfile& profile;
    const PodShape& shape;
    WorkloadId owner;
    Symbol nodeName; // set only when a pod that names its node is judged
};

// A node as a filter sees it. During preemption the load and the pods are imagined.
class NodeView {
public:
    NodeView(const Cluster& cluster, NodeId nodeId) : NodeView(cluster, nodeId, cluster.load(nodeId), nullptr) {}
    NodeView(const Cluster& cluster, NodeId nodeId, const NodeLoad& imaginedLoad,
             const std::vector<PodId>* imaginedPods)
        : id(nodeId), node(cluster[nodeId]), totals(cluster.totals(nodeId)), load(imaginedLoad), m_cluster(cluster),
          m_pods(imaginedPods) {}

    const std::vector<PodId>& pods() const { return m_pods != nullptr ? *m_pods : m_cluster.podsOn(id); }

    NodeId id;
    const Node& node;
    const NodeTotals& totals; // far quicker to reach than the node
    const NodeLoad& load;

private:
    const Cluster& m_cluster;
    const std::vector<PodId>* m_pods;
};

// A filter's answer on the hot path. Each bit of `codes` is one of that filter's messages.
struct Rejection {
    std::uint64_t codes = 0;
    bool unresolvable = false; // removing pods from the node would not help

    explicit operator bool() const { return codes != 0; }
    static Rejection resolvableIf(bool failed, std::uint64_t codes = 1) { return {failed ? codes : 0, false}; }
    static Rejection unresolvableIf(bool failed, std::uint64_t codes = 1) { return {failed ? codes : 0, true}; }
};

// The first filter that a node fails.
struct NodeFailure {
    std::uint32_t filter = 0;
    Rejection rejection;

    explicit operator bool() const { return static_cast<bool>(rejection); }
};

struct FailedNode {
    NodeId node;
    NodeFailure failure;
};

// A plugin that keeps counts of other pods is told when one comes or goes, and never counts afresh.
class PodTracker {
public:
    enum class Change : std::uint8_t { Bound, TrialAdded, TrialRemoved };

    virtual ~PodTracker() = default;
    virtual void track(const Pod& /*pod*/, NodeId /*node*/, Change /*change*/) {}

protected:
    static int signOf(Change change) { return change == Change::TrialRemoved ? -1 : 1; }
};

class Filter : public PodTracker {
public:
    virtual Rejection check(const NodeView& view) const = 0;
    // check() for many nodes. Both keep those that pass, in order; the second appends the others under `place`.
    virtual void sift(const Cluster& cluster, std::vector<NodeId>& nodes) const = 0;
    virtual void diagnose(const Cluster& cluster, std::vector<NodeId>& nodes, std::uint32_t place,
                          std::vector<FailedNode>& failed) const = 0;
    // The scheduler's own words for one bit of a rejection's codes.
    virtual std::string message(int bit) const = 0;
    // Every rule of this plugin that the node breaks; called only for nodes that it rejects.
    virtual std::vector<Reason> explain(const NodeView& view) const = 0;

    // Two things that spare preemption work. The defaults are always right.
    // Whether a node's answer rests on no other node, and on no pod of another.
    virtual bool judgesNodesAlone() const { return false; }
    // Whether taking away pods of a lower priority might change an answer.
    virtual bool yieldsToPreemption() const { return true; }

    // Found before any node is looked at: why no node can do, or the only nodes worth trying.
    const std::string& refusal() const { return m_refusal; }
    const std::optional<std::vector<NodeId>>& shortlist() const { return m_shortlist; }

protected:
    void refuse(std::string message) { m_refusal = std::move(message); }
    void restrictTo(std::vector<NodeId> nodes) { m_shortlist = std::move(nodes); }

private:
    std::string m_refusal;
    std::optional<std::vector<NodeId>> m_shortlist;
};

// Makes the loops from the filter's own test, inlined, so that a node costs no more than what the test reads of it.
template <class Self>
class FilterOf : public Filter {
public:
    // Without a branch on the answer, which in a crowded cluster is as good as a coin's toss.
    [[gnu::flatten]] void sift(const Cluster& cluster, std::vector<NodeId>& nodes) const final {
        if (self().passesEveryNode()) {
            return;
        }
        auto kept = nodes.begin();
        for (const NodeId node : nodes) {
            *kept = node;
            kept += passes(cluster, node) ? 1 : 0;
        }
        nodes.erase(kept, nodes.end());
    }

    [[gnu::flatten]] void diagnose(const Cluster& cluster, std::vector<NodeId>& nodes, std::uint32_t place,
                                   std::vector<FailedNode>& failed) const final {
        if (self().passesEveryNode()) {
            return;
        }
        auto kept = nodes.begin();
        for (const NodeId node : nodes) {
            if (passes(cluster, node)) {
                *kept++ = node;
            } else {
                failed.push_back({node, {place, self().check({cluster, node})}});
            }
        }
        nodes.erase(kept, nodes.end());
    }

protected:
    // A filter hides this when it can tell at a glance.
    static bool passesEveryNode() { return false; }

private:
    FilterOf() = default;
    friend Self;

    const Self& self() const { return static_cast<const Self&>(*this); }

    // A filter may offer passesQuickly(), which gives the yes or no of check() and no more.
    bool passes(const Cluster& cluster, NodeId node) const {
        if constexpr (requires { self().passesQuickly(cluster, node); }) {
            return self().passesQuickly(cluster, node);
        } else {
            return !self().check({cluster, node});
        }
    }
};

class Scorer : public PodTracker {
public:
    static constexpr std::int64_t best = 100;

    // One score from 0 to 100 for each of the feasible nodes.
    virtual void score(std::span<const NodeId> nodes, std::span<std::int64_t> scores) const = 0;

protected:
    // The least and the most, of at least one.
    static std::pair<std::int64_t, std::int64_t> rangeOf(std::span<const std::int64_t> scores);
    // Scales so that the highest is 100.
    static void normalize(std::span<std::int64_t> scores);
};

// A factory returns null when the plugin has nothing to say about the pod.
struct Plugin {
    std::string_view name;
    std::unique_ptr<Filter> (*filter)(const Attempt&) = nullptr;
    std::unique_ptr<Scorer> (*scorer)(const Attempt&) = nullptr;
    std::int32_t defaultWeight = 1;
    bool scoresNodesAlone = false; // a node's score changes only with its own load, so replicas reuse it
};

// In the default profile's order.
const std::vector<Plugin>& defaultPlugins();
// Null for any other name.
const Plugin* findPlugin(std::string_view name);

} // namespace whatif
