#pragma once

#include "model/addon_object.h"
#include "model/configuration.h"
#include "model/node.h"
#include "model/pod_index.h"
#include "model/policy.h"
#include "model/workload.h"

#include <tuple>

namespace whatif {

// What the pods on a node have asked for.
struct NodeLoad {
    Resources requested;
    ScoredRequests scored;

    void add(const PodShape& shape, int sign);
    bool operator==(const NodeLoad&) const = default;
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
        m_revision += std::is_same_v<T, Budget> ? 0 : 1;
        return std::get<Table<T>>(m_tables).put(std::move(object));
    }
    template <class T>
    void remove(Id<T> id) {
        ++m_revision;
        std::get<Table<T>>(m_tables).remove(id);
    }

    const std::vector<NodeId>& nodes() const { return all<Node>().ids(); }
    NodeId findNode(Symbol name) const { return all<Node>().idOf({}, name); }
    const NodeLoad& load(NodeId node) const { return m_loads[node.index]; }
    // Finished pods too; Pod::occupies tells them apart.
    const std::vector<PodId>& podsOn(NodeId node) const { return podsNaming((*this)[node].meta.name); }
    const std::vector<PodId>& podsNaming(Symbol nodeName) const { return m_podsByNode[{nodeName}]; }
    NodeId put(Node node);
    void remove(NodeId node);

    const Pod& operator[](PodId id) const { return m_pods[id.index]; }
    // One past the highest pod index, gone pods included.
    std::size_t podCapacity() const { return m_pods.size(); }
    // Every pod that is not gone. This is a scan.
    std::vector<PodId> pods() const;
    PodId findPod(Symbol ns, std::string_view name) const { return m_podIndex.byName(ns, name); }
    std::vector<PodId> podsMatching(Symbol ns, const Selector& selector) const;
    const PodIndex& podIndex() const { return m_podIndex; }
    const std::vector<PodId>& nominatedPods() const { return m_nominated; }
    // Both resolve the pod's node and owner from their names. Removing a pod is an update that sets `gone`.
    PodId add(Pod pod);
    void update(PodId id, Pod pod);

    WorkloadId put(Workload workload);
    WorkloadId findWorkload(Symbol ns, const OwnerRef& reference) const;
    // Invalid when it has none, or when that one was deleted.
    WorkloadId ownerOf(WorkloadId workload) const;
    WorkloadId topOwnerOf(WorkloadId workload) const;
    const std::vector<PodId>& podsOf(WorkloadId workload) const { return m_podsByOwner[workload.index]; }
    std::vector<WorkloadId> childrenOf(WorkloadId workload) const;
    // Its own pods and those of its children.
    std::vector<PodId> podsUnder(WorkloadId workload) const;
    // Deployment/shop/web, or Pod/shop/debug for a pod without a controller.
    std::string workloadKeyOf(const Pod& pod) const;

    std::vector<BudgetId> budgetsOf(const Pod& pod) const;
    Labels namespaceLabels(Symbol ns) const;

    const ClusterSettings& settings() const { return m_settings; }
    void setSettings(ClusterSettings settings);

    // Counters for caches: the first moves with anything that scheduling reads, the second with the nodes alone.
    std::uint64_t revision() const { return m_revision; }
    std::uint64_t nodesRevision() const { return m_nodesRevision; }

private:
    void resolve(Pod& pod) const;
    void reindex(PodId id, const Pod& before, const Pod& after);

    std::tuple<Table<Node>, Table<Workload>, Table<Budget>, Table<Namespace>, Table<Service>, Table<PriorityClass>,
               Table<RuntimeClass>, Table<LimitRange>, Table<ResourceQuota>, Table<Claim>, Table<PersistentVolume>,
               Table<StorageClass>, Table<CsiNode>, Table<CsiDriver>, Table<StorageCapacity>, Table<VolumeAttachment>,
               Table<WebhookConfiguration>, Table<PodAutoscaler>, Table<PodMetrics>, Table<AddonObject>>
        m_tables;
    CowVector<Pod> m_pods;
    CowVector<NodeLoad> m_loads;
    PodIndex m_podIndex;
    SymbolMap<std::vector<PodId>> m_podsByNode;
    CowVector<std::vector<PodId>> m_podsByOwner;
    SymbolMap<std::vector<WorkloadId>> m_children;
    std::vector<PodId> m_nominated;
    ClusterSettings m_settings;
    std::uint64_t m_revision = 1;
    std::uint64_t m_nodesRevision = 1;
};

} // namespace whatif
