#include "addons/capacity/trial.h"

#include "model/language.h"
#include "model/names.h"

#include <algorithm>
#include <span>

namespace whatif {

Trial::Trial(Cluster cluster) : m_cluster(std::move(cluster)), m_scheduler(m_cluster), m_existing(m_cluster.nodes()) {}

Trial::Trial(const Trial& other)
    : m_cluster(other.m_cluster), m_scheduler(m_cluster), m_existing(other.m_existing), m_expected(other.m_expected),
      m_ownShapes(other.m_ownShapes) {}

NodeId Trial::put(const NodeTemplate& made, Symbol name) {
    Node node = made.node;
    node.meta.name = name;
    node.meta.labels.set(names::hostname, name);
    const NodeId id = m_cluster.put(std::move(node));
    if (const CsiNode* drivers = m_cluster.all<CsiNode>().find(made.like)) {
        m_cluster.put(CsiNode{.meta = {.name = name}, .drivers = drivers->drivers});
    }
    static const OwnerRef daemonSet{Symbol("apps"), Symbol("DaemonSet"), {}};
    for (const ShapePtr& shape : made.daemons) {
        m_cluster.add({.name = fmt::format("daemon on {} ({})", name, m_cluster.podCapacity()),
                       .shape = shape,
                       .controller = daemonSet,
                       .nodeName = name});
    }
    return id;
}

NodeId Trial::add(const NodeTemplate& made, Symbol name) {
    return put(made, name.empty() ? Symbol(fmt::format("new node {}", m_cluster.all<Node>().capacity())) : name);
}

void Trial::dropDaemons(NodeId id) {
    for (const PodId each : std::vector(m_cluster.podsOn(id))) {
        if (belongsToNode(m_cluster[each]) || !m_cluster[each].active()) {
            m_cluster.remove(each);
        }
    }
}

void Trial::reshape(NodeId id, const NodeTemplate& made) {
    dropDaemons(id);
    put(made, m_cluster[id].meta.name);
}

std::vector<PodId> Trial::vacate(NodeId id) {
    std::vector<PodId> moving = movablePodsOn(m_cluster, id);
    for (const PodId pod : moving) {
        unbind(pod);
    }
    dropDaemons(id);
    std::erase(m_existing, id);
    m_lastShape.reset();
    return moving;
}

std::vector<PodId> Trial::takeAway(NodeId id) {
    std::vector<PodId> moving = vacate(id);
    m_cluster.remove(id);
    return moving;
}

void Trial::expect(NodeId id) {
    std::erase(m_existing, id);
    m_existing.push_back(id);
    m_expected.insert(id);
    m_lastShape.reset();
}

void Trial::untaint(NodeId id, const std::vector<Taint>& taints) {
    Node node = m_cluster[id];
    std::erase_if(node.taints, [&](const Taint& taint) { return std::ranges::count(taints, taint) > 0; });
    m_cluster.put(std::move(node));
}

void Trial::bind(PodId pod, NodeId node) {
    if (const auto own = m_ownShapes.find(pod); own != m_ownShapes.end()) {
        disguise(pod, own->second);
    }
    Pod bound = m_cluster[pod];
    bound.nodeName = m_cluster[node].meta.name;
    m_cluster.update(pod, std::move(bound));
    m_scheduler.noteBound(pod);
}

void Trial::unbind(PodId pod) {
    Pod loose = m_cluster[pod];
    loose.nodeName = {};
    loose.deleteBy.reset();
    m_cluster.update(pod, std::move(loose));
    m_lastShape.reset();
}

void Trial::disguise(PodId pod, const ShapePtr& shape) {
    if (m_cluster[pod].shape != shape) {
        Pod changed = m_cluster[pod];
        m_ownShapes.try_emplace(pod, changed.shape);
        changed.shape = shape;
        m_cluster.update(pod, std::move(changed));
    }
}

NodeId Trial::placeOnExisting(PodId pod) {
    const ShapePtr shape = m_cluster[pod].shape;
    const bool resumes = shape == m_lastShape && shape->spec.spread.empty() && shape->spec.podAffinity.required.empty();
    m_lastShape = shape;
    for (m_lastPlace = resumes ? m_lastPlace : 0; m_lastPlace < m_existing.size(); ++m_lastPlace) {
        const NodeId node = m_existing[m_lastPlace];
        if (fits(pod, node)) {
            bind(pod, node);
            return node;
        }
    }
    return {};
}

std::string Trial::objectionTo(PodId pod, const NodeTemplate& made) const {
    Trial probe = *this;
    const std::vector<Reason> reasons = probe.m_scheduler.objections(pod, probe.add(made));
    return reasons.empty() ? "" : reasons.front().detail;
}

std::string Trial::objectionOfExisting(PodId pod) {
    if (!takes(pod)) {
        return say("it is left to the scheduler {}", m_cluster[pod].spec().schedulerName);
    }
    // The reasons of a few nodes say enough, and those of thousands would cost more than the plan.
    constexpr std::size_t mostAsked = 12;
    std::optional<std::pair<double, std::string>> nearest;
    for (const NodeId node : std::span(m_existing).first(std::min(mostAsked, m_existing.size()))) {
        const std::vector<Reason> reasons = m_scheduler.objections(pod, node);
        double distance = 0;
        for (const Reason& reason : reasons) {
            distance += 1 + reason.gap;
        }
        if (!reasons.empty() && (!nearest || distance < nearest->first)) {
            nearest = {distance, say("on {}, {}", m_cluster[node].meta.name, reasons.front().detail)};
        }
    }
    return nearest ? nearest->second : say("there is none");
}

std::vector<PodId> movablePodsOn(const Cluster& cluster, NodeId node) {
    std::vector<PodId> pods = cluster.podsOn(node);
    std::erase_if(pods, [&](PodId id) {
        const Pod& pod = cluster[id];
        // Its replacement is created only once it has gone.
        const bool returns = pod.terminating() && !pod.finished() && !cluster[node].kubeletDown &&
                             workloadKindOf(pod.controller) == WorkloadKind::StatefulSet &&
                             pod.removedBy == Mechanism::EvictionApi;
        return belongsToNode(pod) || !(pod.active() || returns);
    });
    return pods;
}

void sortLargestFirst(const Cluster& cluster, std::vector<PodId>& pods) {
    std::ranges::sort(pods, {}, [&](PodId id) {
        const Pod& pod = cluster[id];
        return std::tuple(-pod.shape->requests.cpu, -pod.shape->requests.memory, pod.created, id);
    });
}

} // namespace whatif
