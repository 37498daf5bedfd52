#include "addons/capacity/removal.h"

#include "addons/timers.h"
#include "model/language.h"
#include "simulation/eviction.h"
#include "simulation/workload_state.h"

#include <algorithm>

namespace whatif {
namespace {

constexpr Seconds longestWaitForReplacements = 600;

bool isCriticalPod(const Pod& pod) {
    return pod.shape->isSystemCritical();
}

} // namespace

Removal::Removal(Simulation& simulation, Terms terms) : m_terms(std::move(terms)), m_began(simulation.now()) {
    Node node = simulation.cluster()[m_terms.node];
    if (!node.hasTaint(m_terms.taint.key, m_terms.taint.effect)) {
        node.taints.push_back(m_terms.taint);
    }
    simulation.put(std::move(node), say("tainted for removal, as {}", m_terms.reason));
}

bool Removal::isDue(const Simulation& simulation, Seconds since, std::optional<Seconds> delay) {
    if (delay && simulation.now() < since + *delay) {
        keepEarlier(m_nextDeadline, since + *delay);
        return false;
    }
    return delay.has_value();
}

Removal::State Removal::advance(Simulation& simulation, bool replaced) {
    const Cluster& cluster = simulation.cluster();
    m_nextDeadline.reset();
    if (!cluster.all<Node>().contains(m_terms.node)) {
        return State::Done;
    }
    if (!m_drainBegan) {
        if (!replaced) {
            return isDue(simulation, m_began, longestWaitForReplacements) ? giveUp(simulation) : State::Underway;
        }
        m_drainBegan = simulation.now();
        listPods(cluster);
    }
    const bool refused = evictWhatCanGo(simulation);
    std::erase_if(m_pods, [&](PodId id) {
        const Pod& pod = cluster[id];
        return !pod.occupies() ||
               (pod.terminating() && (*pod.deleteBy < simulation.now() || cluster[m_terms.node].kubeletDown));
    });
    if (m_pods.empty()) {
        return finish(simulation, say("removed"));
    }
    if (isDue(simulation, *m_drainBegan, m_terms.forceAfter)) {
        return finish(simulation, say("removed with its pods, at the end of its terminationGracePeriod of {}",
                                      formatDuration(*m_terms.forceAfter)));
    }
    return refused && isDue(simulation, *m_drainBegan, m_terms.giveUpAfter) ? giveUp(simulation) : State::Underway;
}

void Removal::listPods(const Cluster& cluster) {
    m_pods = cluster.podsOn(m_terms.node);
    std::erase_if(m_pods, [&](PodId id) {
        return belongsToNode(cluster[id]) ||
               (!m_terms.evictsTolerating && findToleration(cluster[id].spec().tolerations, m_terms.taint) != nullptr);
    });
}

// Critical pods go last, since the others may need them to stop.
bool Removal::evictWhatCanGo(Simulation& simulation) {
    const Cluster& cluster = simulation.cluster();
    const bool othersRemain = std::ranges::any_of(m_pods, [&](PodId id) {
        const Pod& pod = cluster[id];
        return !isCriticalPod(pod) && pod.occupies() &&
               (pod.active() || (*pod.deleteBy >= simulation.now() && !cluster[m_terms.node].kubeletDown));
    });
    bool refused = false;
    for (const PodId id : m_pods) {
        if (cluster[id].active() && !(othersRemain && isCriticalPod(cluster[id]))) {
            refused |= !tryEvicting(simulation, id);
        }
    }
    return refused;
}

bool Removal::tryEvicting(Simulation& simulation, PodId id) {
    const Pod& pod = simulation.cluster()[id];
    const PodPlace place = PodPlace::of(pod);
    std::string refusal = say("it is marked do-not-disrupt");
    if (m_terms.sparedUntil == nullptr || isDue(simulation, 0, m_terms.sparedUntil(pod))) {
        const Seconds grace = std::min(pod.spec().gracePeriod, m_terms.longestGrace.value_or(pod.spec().gracePeriod));
        EvictionAnswer answer = evict(simulation, id, grace, say("its node is being removed"));
        if (answer.status == EvictionAnswer::Status::Granted) {
            return true;
        }
        refusal = std::move(answer.message);
    }
    if (m_refused.insert(id).second) {
        simulation.log({.type = EventType::EvictionRefused,
                        .pod = id,
                        .node = m_terms.node,
                        .before = place,
                        .after = place,
                        .detail = std::move(refusal)});
    }
    return false;
}

std::string Removal::holdup(Simulation& simulation) const {
    const Cluster& cluster = simulation.cluster();
    if (!m_drainBegan) {
        return say("its replacement is not ready");
    }
    for (const PodId id : m_refused) {
        const Pod& pod = cluster[id];
        if (!pod.active()) {
            continue;
        }
        const EvictionAnswer answer = judgeEviction(cluster, pod);
        if (answer.status == EvictionAnswer::Status::TooManyRequests) {
            return explainRefusal(simulation, answer.budget);
        }
        return pod.qualifiedName() + (answer.status == EvictionAnswer::Status::Error
                                          ? say(" is under two PDBs")
                                          : say(" is marked do-not-disrupt"));
    }
    return {};
}

Removal::State Removal::giveUp(Simulation& simulation) const {
    Node node = simulation.cluster()[m_terms.node];
    std::erase(node.taints, m_terms.taint);
    simulation.put(std::move(node), say("its removal is given up after {}: {}",
                                        formatDuration(simulation.now() - m_began), holdup(simulation)));
    return State::GivenUp;
}

Removal::State Removal::finish(Simulation& simulation, std::string_view how) const {
    const std::vector<PodId> left = simulation.cluster().podsOn(m_terms.node);
    simulation.remove(m_terms.node, std::string(how));
    for (const PodId id : left) {
        simulation.deletePod(id, Mechanism::GarbageCollection, say("its node was removed"), 0);
    }
    return State::Done;
}

} // namespace whatif
