#include "model/cluster.h"

#include "model/names.h"

#include <algorithm>

namespace whatif {
namespace {

// Real chains are two or three long; the cap ends a cycle in a hand-written file.
constexpr int longestOwnerChain = 8;

SymbolKey ownerKey(Symbol ns, const OwnerRef& owner) {
    return {ns, owner.name, owner.kind};
}

// A default key has no list.
template <class Key, class ListOf>
void moveBetweenLists(PodId id, Key from, Key to, const ListOf& listOf) {
    if (from != to && from != Key{}) {
        std::erase(listOf(from), id);
    }
    if (from != to && to != Key{}) {
        listOf(to).push_back(id);
    }
}

bool isNominated(const Pod& pod) {
    return !pod.nominatedNodeName.empty() && pod.unscheduled();
}

} // namespace

void NodeLoad::add(const PodShape& shape, int sign) {
    requested.add(shape.requests, sign);
    scored.cpu += sign * shape.scoredWhenPlaced.cpu;
    scored.memory += sign * shape.scoredWhenPlaced.memory;
}

NodeId Cluster::put(Node node) {
    ++m_revision;
    ++m_nodesRevision;
    const NodeId id = std::get<Table<Node>>(m_tables).put(std::move(node));
    if (id.index == m_loads.size()) {
        m_loads.append({});
        for (const PodId waiting : std::vector(podsOn(id))) {
            update(waiting, (*this)[waiting]);
        }
    }
    return id;
}

void Cluster::remove(NodeId node) {
    ++m_revision;
    ++m_nodesRevision;
    std::get<Table<Node>>(m_tables).remove(node);
    for (const PodId orphan : std::vector(podsOn(node))) {
        update(orphan, (*this)[orphan]);
    }
}

std::vector<PodId> Cluster::pods() const {
    std::vector<PodId> present;
    for (PodId id{0}; id.index < m_pods.size(); ++id.index) {
        if (!(*this)[id].gone) {
            present.push_back(id);
        }
    }
    return present;
}

std::vector<PodId> Cluster::podsMatching(Symbol ns, const Selector& selector) const {
    std::vector<PodId> matching = m_podIndex.candidates(ns, selector);
    std::erase_if(matching, [&](PodId id) { return !selector.matches((*this)[id].labels()); });
    return matching;
}

PodId Cluster::add(Pod pod) {
    const PodId id{static_cast<std::uint32_t>(m_pods.size())};
    resolve(pod);
    reindex(id, Pod{.gone = true}, pod);
    m_pods.append(std::move(pod));
    return id;
}

void Cluster::update(PodId id, Pod pod) {
    resolve(pod);
    reindex(id, (*this)[id], pod);
    m_pods.edit(id.index) = std::move(pod);
}

void Cluster::resolve(Pod& pod) const {
    pod.node = pod.nodeName.empty() ? NodeId{} : findNode(pod.nodeName);
    // An owner once found is kept, so a pod that outlives it still says whose it was.
    if (pod.controller.empty() || !pod.owner.valid() || (*this)[pod.owner].meta.name != pod.controller.name) {
        pod.owner = findWorkload(pod.ns(), pod.controller);
    }
}

void Cluster::reindex(PodId id, const Pod& before, const Pod& after) {
    const bool reshaped = before.gone != after.gone || before.shape != after.shape;
    if (reshaped && !before.gone) {
        m_podIndex.remove(id, before);
    }
    if (reshaped && !after.gone) {
        m_podIndex.add(id, after);
    }
    moveBetweenLists(id, before.gone ? Symbol() : before.nodeName, after.gone ? Symbol() : after.nodeName,
                     [&](Symbol node) -> std::vector<PodId>& { return m_podsByNode.edit({node}); });
    moveBetweenLists(id, before.gone ? WorkloadId{} : before.owner, after.gone ? WorkloadId{} : after.owner,
                     [&](WorkloadId owner) -> std::vector<PodId>& { return m_podsByOwner.edit(owner.index); });
    const bool moved = reshaped || before.node != after.node || before.occupies() != after.occupies();
    if (moved && before.occupies()) {
        m_loads.edit(before.node.index).add(*before.shape, -1);
    }
    if (moved && after.occupies()) {
        m_loads.edit(after.node.index).add(*after.shape, 1);
    }
    if (isNominated(before) || isNominated(after)) {
        std::erase(m_nominated, id);
        if (isNominated(after)) {
            m_nominated.push_back(id);
        }
        ++m_revision;
    }
    if ((before.occupies() || after.occupies()) && (moved || before.terminating() != after.terminating())) {
        ++m_revision;
    }
}

WorkloadId Cluster::put(Workload workload) {
    ++m_revision;
    auto& table = std::get<Table<Workload>>(m_tables);
    const Workload* previous = table.find(workload.meta.ns, workload.meta.name, workload.kindName);
    const SymbolKey oldOwner =
        previous != nullptr ? ownerKey(previous->meta.ns, previous->meta.controller) : SymbolKey{};
    const SymbolKey newOwner = ownerKey(workload.meta.ns, workload.meta.controller);
    const WorkloadId id = table.put(std::move(workload));
    m_podsByOwner.growTo(table.capacity());
    if (oldOwner != newOwner) {
        std::erase(m_children.edit(oldOwner), id);
        if (!newOwner.third.empty()) {
            m_children.edit(newOwner).push_back(id);
        }
    }
    return id;
}

WorkloadId Cluster::findWorkload(Symbol ns, const OwnerRef& reference) const {
    return reference.empty() ? WorkloadId{} : all<Workload>().idOf(ns, reference.name, reference.kind);
}

WorkloadId Cluster::ownerOf(WorkloadId workload) const {
    const Meta& meta = (*this)[workload].meta;
    return findWorkload(meta.ns, meta.controller);
}

WorkloadId Cluster::topOwnerOf(WorkloadId workload) const {
    for (int depth = 0; depth < longestOwnerChain && workload.valid() && ownerOf(workload).valid(); ++depth) {
        workload = ownerOf(workload);
    }
    return workload;
}

std::vector<WorkloadId> Cluster::childrenOf(WorkloadId workload) const {
    const Workload& parent = (*this)[workload];
    std::vector<WorkloadId> children = m_children[ownerKey(parent.meta.ns, parent.reference())];
    std::erase_if(children, [&](WorkloadId child) { return !all<Workload>().contains(child); });
    return children;
}

std::vector<PodId> Cluster::podsUnder(WorkloadId workload) const {
    std::vector<PodId> found;
    std::vector<WorkloadId> family{workload};
    for (std::size_t next = 0; next < family.size(); ++next) {
        const WorkloadId member = family[next];
        found.insert(found.end(), podsOf(member).begin(), podsOf(member).end());
        std::ranges::copy_if(childrenOf(member), std::back_inserter(family),
                             [&](WorkloadId child) { return child != workload; });
    }
    return found;
}

std::string Cluster::workloadKeyOf(const Pod& pod) const {
    return pod.owner.valid() ? (*this)[topOwnerOf(pod.owner)].key() : "Pod/" + pod.qualifiedName();
}

std::vector<BudgetId> Cluster::budgetsOf(const Pod& pod) const {
    std::vector<BudgetId> matching;
    std::ranges::copy_if(all<Budget>().inNamespace(pod.ns()), std::back_inserter(matching),
                         [&](BudgetId id) { return (*this)[id].selector.matches(pod.labels()); });
    return matching;
}

Labels Cluster::namespaceLabels(Symbol ns) const {
    const Namespace* known = all<Namespace>().find(ns);
    return known != nullptr ? known->meta.labels : Labels{{names::namespaceName, ns}};
}

void Cluster::setSettings(ClusterSettings settings) {
    ++m_revision;
    m_settings = std::move(settings);
}

} // namespace whatif
