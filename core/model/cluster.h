#pragma once

#include "model/addon_object.h"
#include "model/configuration.h"
#include "model/node_index.h"
#include "model/pod_index.h"
#include "model/policy.h"
#include "model/workload.h"

#include <functional>
#include <limits>
#include <tuple>

namespace whatif {

// What the pods on a node have asked for.
struct NodeLoad {
    Resources requested;
    ScoredRequests scored;

    void add(const PodShape& shape, int sign);
    bool operator==(const NodeLoad&) const = default;
};

// What the scheduler reads of every node for every pod, kept side by side.
struct NodeTotals {
    Resources allocatable;
    NodeLoad load;
    std::uint64_t changes = 0; // it grows with each write to the node, or to a pod that is on it or nominated to it
    std::int32_t nominees = 0;
    std::int32_t lowestPriority = std::numeric_limits<std::int32_t>::max(); // of the pods that it has ever held
};

// Allocatable less requested, packed tight, since a pod that is hard to place reads it of every node.
struct NodeSpare {
    std::int64_t cpu = 0;
    std::int64_t memory = 0;
    std::int64_t ephemeralStorage = 0;
    std::int64_t pods = 0;

    bool operator==(const NodeSpare&) const = default;
};

// What holds for the cluster as a whole.
struct ClusterSettings {
    int minorVersion = 34;
    // False when the input gives no sign that the kind was looked for.
    bool claimsCollected = true;
    bool volumesCollected = true;
    bool storageClassesCollected = true;
    bool priorityClassesCollected = true;
    bool runtimeClassesCollected = true;
    std::shared_ptr<const SchedulerConfiguration> scheduler;
    std::shared_ptr<const KubeletConfiguration> kubelet;
    std::shared_ptr<const AddonChoices> addons; // null when nothing was said
    std::vector<Symbol> failedZones;            // by `fail zone`: no machine starts there
    std::vector<Symbol> shiftedZones;           // by `shift zone`
};

// The state of a cluster at one moment. A copy is a fork: it shares storage and costs what it goes on to change.
// A write may move what earlier reads returned, so code that writes holds ids, or copies.
class Cluster {
public:
    template <class T>
    const Table<T>& all() const {
        return std::get<Table<T>>(m_tables);
    }
    template <class T>
    const T& operator[](Id<T> id) const {
        return all<T>()[id];
    }
    template <class T>
    Id<T> put(T object) {
        m_rulesRevision = ++m_revision;
        return std::get<Table<T>>(m_tables).put(std::move(object));
    }
    template <class T>
    void remove(Id<T> id) {
        m_rulesRevision = ++m_revision;
        std::get<Table<T>>(m_tables).remove(id);
    }

    const std::vector<NodeId>& nodes() const { return all<Node>().ids(); }
    NodeId findNode(Symbol name) const { return all<Node>().idOf({}, name); }
    const NodeTotals& totals(NodeId node) const { return m_totals[node.index]; }
    const NodeSpare& spare(NodeId node) const { return m_spare[node.index]; }
    // The same for all nodes with the same taints and cordon, and under barrierCount().
    std::uint32_t barrierOf(NodeId node) const { return m_barriers[node.index]; }
    std::uint32_t barrierCount() const { return m_barrierCount; }
    bool hasCordons() const { return m_cordoned > 0; }
    bool someNodeHasLabel(Symbol key) const { return m_nodesByLabelKey[{key}] > 0; }
    const NodeLoad& load(NodeId node) const { return totals(node).load; }
    // Finished pods too; Pod::occupies tells them apart.
    const std::vector<PodId>& podsOn(NodeId node) const { return podsNaming((*this)[node].meta.name); }
    const std::vector<PodId>& podsNaming(Symbol nodeName) const { return m_podsByNode[{nodeName}]; }
    NodeId put(Node node);
    void remove(NodeId node);

    // These three hold until the next write to a node.
    const Topology& topology(Symbol key) const { return m_nodeIndex->topology(all<Node>(), key); }
    // Null when no node has pulled it.
    const PulledImage* pulledImage(Symbol name) const { return m_nodeIndex->image(all<Node>(), name); }
    // The order in which the scheduler tries nodes: one from each zone in turn.
    const std::vector<NodeId>& searchOrder() const { return m_nodeIndex->searchOrder(all<Node>()); }

    const Pod& operator[](PodId id) const { return m_pods[id.index]; }
    // One past the highest pod index, gone pods included.
    std::size_t podCapacity() const { return m_pods.size(); }
    // Of the pods that are not gone. Both are a scan.
    std::vector<PodId> pods() const;
    template <class Test>
    std::vector<PodId> podsWhere(const Test& test) const {
        std::vector<PodId> found;
        for (PodId id{0}; id.index < m_pods.size(); ++id.index) {
            if (const Pod& pod = (*this)[id]; !pod.gone && std::invoke(test, pod)) {
                found.push_back(id);
            }
        }
        return found;
    }
    PodId findPod(Symbol ns, std::string_view name) const { return m_podIndex.byName(ns, name); }
    std::vector<PodId> podsMatching(Symbol ns, const Selector& selector) const;
    // Those that name no controller.
    const std::vector<PodId>& barePodsIn(Symbol ns) const { return m_barePods[{ns}]; }
    const PodIndex& podIndex() const { return m_podIndex; }
    bool hasNominations() const { return m_nominations > 0; }
    const std::vector<PodId>& podsNominatedTo(Symbol nodeName) const { return m_nominated[{nodeName}]; }
    // No pod has a lower priority, nor ever had.
    std::int32_t lowestPriority() const { return m_lowestPriority; }
    // Both resolve the pod's node and owner from their names.
    PodId add(Pod pod);
    void update(PodId id, Pod pod);
    // Updates that set `gone`, and that clear the node's name.
    void remove(PodId id);
    void unbind(PodId id);

    WorkloadId put(Workload workload);
    WorkloadId findWorkload(Symbol ns, const OwnerRef& reference) const;
    // Invalid when it has none, or when that one was deleted.
    WorkloadId ownerOf(WorkloadId workload) const;
    WorkloadId topOwnerOf(WorkloadId workload) const;
    const std::vector<PodId>& podsOf(WorkloadId workload) const { return m_podsByOwner[workload.index]; }
    std::vector<WorkloadId> childrenOf(WorkloadId workload) const;
    // Those of one kind that name no controller.
    std::vector<WorkloadId> orphans(Symbol ns, Symbol kind) const;
    // Its own pods and those of its children.
    std::vector<PodId> podsUnder(WorkloadId workload) const;
    // Deployment/shop/web, or Pod/shop/debug for a pod without a controller.
    std::string workloadKeyOf(const Pod& pod) const;

    BudgetId put(Budget budget);
    std::vector<BudgetId> budgetsOf(const Pod& pod) const;
    Labels namespaceLabels(Symbol ns) const;

    const ClusterSettings& settings() const { return m_settings; }
    void setSettings(ClusterSettings settings);

    // For caches: it moves with anything that scheduling reads.
    std::uint64_t revision() const { return m_revision; }
    // The same, but for writes to nodes, pods, workloads and the status of budgets.
    std::uint64_t rulesRevision() const { return m_rulesRevision; }

private:
    std::vector<WorkloadId> presentAmong(std::vector<WorkloadId> workloads) const;
    void countLabelKeys(const Labels& labels, int sign);
    template <class Change>
    void changeTotals(NodeId node, const Change& change);
    void resolve(Pod& pod) const;
    void moveNomination(PodId id, Symbol from, Symbol to);
    void reindex(PodId id, const Pod& before, const Pod& after);

    std::tuple<Table<Node>, Table<Workload>, Table<Budget>, Table<Namespace>, Table<Service>, Table<PriorityClass>,
               Table<RuntimeClass>, Table<LimitRange>, Table<ResourceQuota>, Table<Claim>, Table<PersistentVolume>,
               Table<StorageClass>, Table<CsiNode>, Table<CsiDriver>, Table<StorageCapacity>, Table<VolumeAttachment>,
               Table<WebhookConfiguration>, Table<PodAutoscaler>, Table<PodMetrics>, Table<AddonObject>>
        m_tables;
    CowVector<Pod> m_pods;
    CowVector<NodeTotals, 32> m_totals;
    CowArray<NodeSpare> m_spare;
    CowArray<std::uint32_t> m_barriers;
    SymbolMap<std::optional<std::uint32_t>> m_barrierNumbers;
    std::uint32_t m_barrierCount = 0;
    std::shared_ptr<NodeIndex> m_nodeIndex = std::make_shared<NodeIndex>();
    PodIndex m_podIndex;
    SymbolMap<std::vector<PodId>> m_podsByNode;
    CowVector<std::vector<PodId>, 8> m_podsByOwner;
    SymbolMap<std::vector<WorkloadId>> m_children;
    SymbolMap<std::vector<PodId>> m_barePods;
    SymbolMap<std::vector<BudgetId>> m_budgetsByLabel; // by each anchor that a budget has ever had
    SymbolMap<std::vector<PodId>> m_nominated;
    SymbolMap<std::int32_t> m_nodesByLabelKey;
    std::int32_t m_cordoned = 0;
    std::int32_t m_nominations = 0;
    std::int32_t m_lowestPriority = std::numeric_limits<std::int32_t>::max();
    ClusterSettings m_settings;
    std::uint64_t m_revision = 1;
    std::uint64_t m_rulesRevision = 1;
};

} // namespace whatif
