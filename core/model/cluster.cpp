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
template <class Item, class Key, class ListOf>
void moveBetweenLists(Item id, Key from, Key to, const ListOf& listOf) {
    if (from != to && from != Key{}) {
        std::erase(listOf(from), id);
    }
    if (from != to && to != Key{}) {
        listOf(to).push_back(id);
    }
}

Symbol describeBarrier(const Node& node) {
    std::string text = node.unschedulable ? "cordoned\n" : "";
    for (const Taint& taint : node.taints) {
        text += taint.str() + "\n";
    }
    return Symbol(text);
}

Symbol nominationOf(const Pod& pod) {
    return pod.unscheduled() ? pod.nominatedNodeName : Symbol();
}

SymbolKey bareKeyOf(const Pod& pod) {
    return !pod.gone && pod.controller.empty() ? SymbolKey{pod.ns()} : SymbolKey{};
}

// Orphans are listed by their own kind, in a place that no owner's key fills.
SymbolKey siblingsKey(const Workload& workload) {
    const Meta& meta = workload.meta;
    return meta.controller.empty() ? SymbolKey{meta.ns, workload.kindName} : ownerKey(meta.ns, meta.controller);
}

} // namespace

void NodeLoad::add(const PodShape& shape, int sign) {
    requested.add(shape.requests, sign);
    scored.cpu += sign * shape.scoredWhenPlaced.cpu;
    scored.memory += sign * shape.scoredWhenPlaced.memory;
}

void Cluster::countLabelKeys(const Labels& labels, int sign) {
    for (const auto& [key, value] : labels) {
        m_nodesByLabelKey.edit({key}) += sign;
    }
}

template <class Change>
void Cluster::changeTotals(NodeId node, const Change& change) {
    NodeTotals& totals = m_totals.edit(node.index);
    change(totals);
    ++totals.changes;
    const Resources& has = totals.allocatable;
    const Resources& taken = totals.load.requested;
    m_spare.set(node.index, {has.cpu - taken.cpu, has.memory - taken.memory,
                             has.ephemeralStorage - taken.ephemeralStorage, has.pods - taken.pods});
}

NodeId Cluster::put(Node node) {
    ++m_revision;
    const Node* previous = all<Node>().find(node.meta.name);
    const bool isNew = previous == nullptr;
    if (isNew || previous->meta.labels != node.meta.labels || previous->images != node.images) {
        m_nodeIndex = std::make_shared<NodeIndex>();
        countLabelKeys(isNew ? Labels() : previous->meta.labels, -1);
        countLabelKeys(node.meta.labels, 1);
    }
    m_cordoned += (node.unschedulable ? 1 : 0) - (!isNew && previous->unschedulable ? 1 : 0);
    const NodeId id = std::get<Table<Node>>(m_tables).put(std::move(node));
    m_totals.growTo(all<Node>().capacity());
    changeTotals(id, [&](NodeTotals& totals) {
        totals.allocatable = (*this)[id].allocatable;
        totals.nominees = static_cast<std::int32_t>(podsNominatedTo((*this)[id].meta.name).size());
    });
    const SymbolKey barrier{describeBarrier((*this)[id])};
    const std::uint32_t number = m_barrierNumbers[barrier].value_or(m_barrierCount);
    if (number == m_barrierCount) {
        m_barrierNumbers.edit(barrier) = m_barrierCount++;
    }
    m_barriers.set(id.index, number);
    if (isNew) {
        for (const PodId waiting : std::vector(podsOn(id))) {
            update(waiting, (*this)[waiting]);
        }
    }
    return id;
}

void Cluster::remove(NodeId node) {
    ++m_revision;
    m_nodeIndex = std::make_shared<NodeIndex>();
    if (all<Node>().contains(node)) {
        countLabelKeys((*this)[node].meta.labels, -1);
        m_cordoned -= (*this)[node].unschedulable ? 1 : 0;
    }
    std::get<Table<Node>>(m_tables).remove(node);
    for (const PodId orphan : std::vector(podsOn(node))) {
        update(orphan, (*this)[orphan]);
    }
}

std::vector<PodId> Cluster::pods() const {
    return podsWhere([](const Pod&) { return true; });
}

std::vector<PodId> Cluster::podsMatching(Symbol ns, const Selector& selector) const {
    std::vector<PodId> matching = m_podIndex.candidates(ns, selector);
    const PodShape* matched = nullptr;
    std::erase_if(matching, [&](PodId id) {
        const PodShape* shape = (*this)[id].shape.get();
        matched = shape == matched || selector.matches(shape->labels) ? shape : nullptr;
        return matched == nullptr;
    });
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

void Cluster::remove(PodId id) {
    Pod pod = (*this)[id];
    pod.gone = true;
    update(id, std::move(pod));
}

void Cluster::unbind(PodId id) {
    Pod pod = (*this)[id];
    pod.nodeName = {};
    update(id, std::move(pod));
}

void Cluster::moveNomination(PodId id, Symbol from, Symbol to) {
    moveBetweenLists(id, from, to, [&](Symbol node) -> std::vector<PodId>& { return m_nominated.edit({node}); });
    m_nominations += (to.empty() ? 0 : 1) - (from.empty() ? 0 : 1);
    for (const Symbol name : {from, to}) {
        if (const NodeId node = findNode(name); node.valid()) {
            changeTotals(node, [&](NodeTotals& totals) {
                totals.nominees = static_cast<std::int32_t>(podsNominatedTo(name).size());
            });
        }
    }
    ++m_revision;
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
        m_lowestPriority = std::min(m_lowestPriority, after.shape->priority());
    }
    moveBetweenLists(id, before.gone ? Symbol() : before.nodeName, after.gone ? Symbol() : after.nodeName,
                     [&](Symbol node) -> std::vector<PodId>& { return m_podsByNode.edit({node}); });
    moveBetweenLists(id, before.gone ? WorkloadId{} : before.owner, after.gone ? WorkloadId{} : after.owner,
                     [&](WorkloadId owner) -> std::vector<PodId>& { return m_podsByOwner.edit(owner.index); });
    moveBetweenLists(id, bareKeyOf(before), bareKeyOf(after),
                     [&](const SymbolKey& key) -> std::vector<PodId>& { return m_barePods.edit(key); });
    const bool moved = reshaped || before.node != after.node || before.occupies() != after.occupies();
    if (before.occupies() && moved) {
        changeTotals(before.node, [&](NodeTotals& totals) { totals.load.add(*before.shape, -1); });
    } else if (before.occupies()) {
        ++m_totals.edit(before.node.index).changes;
    }
    if (after.occupies() && moved) {
        changeTotals(after.node, [&](NodeTotals& totals) {
            totals.load.add(*after.shape, 1);
            totals.lowestPriority = std::min(totals.lowestPriority, after.shape->priority());
        });
    }
    if (!nominationOf(before).empty() || !nominationOf(after).empty()) {
        moveNomination(id, nominationOf(before), nominationOf(after));
    }
    if ((before.occupies() || after.occupies()) && (moved || before.terminating() != after.terminating())) {
        ++m_revision;
    }
}

WorkloadId Cluster::put(Workload workload) {
    ++m_revision;
    auto& table = std::get<Table<Workload>>(m_tables);
    const Workload* previous = table.find(workload.meta.ns, workload.meta.name, workload.kindName);
    const SymbolKey from = previous != nullptr ? siblingsKey(*previous) : SymbolKey{};
    const SymbolKey to = siblingsKey(workload);
    const WorkloadId id = table.put(std::move(workload));
    m_podsByOwner.growTo(table.capacity());
    moveBetweenLists(id, from, to,
                     [&](const SymbolKey& key) -> std::vector<WorkloadId>& { return m_children.edit(key); });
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
    for (int depth = 0; depth < longestOwnerChain && workload.valid(); ++depth) {
        const WorkloadId owner = ownerOf(workload);
        if (!owner.valid()) {
            break;
        }
        workload = owner;
    }
    return workload;
}

std::vector<WorkloadId> Cluster::childrenOf(WorkloadId workload) const {
    const Workload& parent = (*this)[workload];
    return presentAmong(m_children[ownerKey(parent.meta.ns, parent.reference())]);
}

std::vector<WorkloadId> Cluster::orphans(Symbol ns, Symbol kind) const {
    return presentAmong(m_children[{ns, kind}]);
}

std::vector<WorkloadId> Cluster::presentAmong(std::vector<WorkloadId> workloads) const {
    std::erase_if(workloads, [&](WorkloadId id) { return !all<Workload>().contains(id); });
    return workloads;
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

BudgetId Cluster::put(Budget budget) {
    const Budget* previous = all<Budget>().find(budget.meta.ns, budget.meta.name);
    const bool coversTheSame = previous != nullptr && previous->selector == budget.selector;
    const BudgetId id = std::get<Table<Budget>>(m_tables).put(std::move(budget));
    if (coversTheSame) {
        return id;
    }
    m_rulesRevision = ++m_revision;
    const Symbol ns = (*this)[id].meta.ns;
    const auto listUnder = [&](const SymbolKey& key) {
        if (std::ranges::count(m_budgetsByLabel[key], id) == 0) {
            m_budgetsByLabel.edit(key).push_back(id);
        }
    };
    if (const Requirement* anchor = (*this)[id].selector.anchor()) {
        for (const Symbol value : anchor->values) {
            listUnder({ns, anchor->key, value});
        }
    } else {
        listUnder({ns});
    }
    return id;
}

std::vector<BudgetId> Cluster::budgetsOf(const Pod& pod) const {
    std::vector<BudgetId> matching;
    const auto tryThoseUnder = [&](const SymbolKey& key) {
        for (const BudgetId id : m_budgetsByLabel[key]) {
            if (all<Budget>().contains(id) && (*this)[id].selector.matches(pod.labels()) &&
                std::ranges::count(matching, id) == 0) {
                matching.push_back(id);
            }
        }
    };
    if (!all<Budget>().inNamespace(pod.ns()).empty()) {
        tryThoseUnder({pod.ns()});
        for (const Label& label : pod.labels()) {
            tryThoseUnder({pod.ns(), label.key, label.value});
        }
    }
    std::ranges::sort(matching);
    return matching;
}

Labels Cluster::namespaceLabels(Symbol ns) const {
    const Namespace* known = all<Namespace>().find(ns);
    return known != nullptr ? known->meta.labels : Labels{{names::namespaceName, ns}};
}

void Cluster::setSettings(ClusterSettings settings) {
    m_rulesRevision = ++m_revision;
    m_settings = std::move(settings);
}

} // namespace whatif
