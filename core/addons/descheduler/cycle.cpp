#include "addons/descheduler/cycle.h"

#include "addons/objects.h"
#include "addons/timers.h"
#include "model/language.h"
#include "model/text.h"
#include "simulation/eviction.h"
#include "simulation/qos.h"

#include <algorithm>
#include <utility>

namespace whatif {

DeschedulingCycle::DeschedulingCycle(Simulation& simulation, const DeschedulerPolicy& policy)
    : m_simulation(simulation), m_policy(policy), m_cluster(simulation.cluster()), m_nodes(readyNodes(policy.nodes)),
      m_fit(m_cluster) {}

CycleResult DeschedulingCycle::run(Simulation& simulation, const DeschedulerPolicy& policy) {
    DeschedulingCycle cycle(simulation, policy);
    if (cycle.nodes().size() < 2) {
        return {.remarks = {say("the descheduler needs 2 Ready nodes, and sees {}", cycle.nodes().size())}};
    }
    if (policy.plugins.empty()) {
        return {.remarks = {say("the policy enables no strategy that is modelled")}};
    }
    for (const DeschedulerPolicy::Plugin& plugin : policy.plugins) {
        cycle.runPlugin(plugin);
    }
    return std::move(cycle.m_result);
}

std::vector<NodeId> DeschedulingCycle::readyNodes(const Selector& selector) const {
    std::vector<NodeId> ready;
    std::ranges::copy_if(m_cluster.nodes(), std::back_inserter(ready), [&](NodeId id) {
        return m_cluster[id].conditions.ready == Readiness::Ready && selector.matches(m_cluster[id].meta.labels);
    });
    std::ranges::sort(ready, {}, [&](NodeId id) { return m_cluster[id].meta.name; });
    return ready;
}

void DeschedulingCycle::runPlugin(const DeschedulerPolicy::Plugin& plugin) {
    constexpr std::size_t mostNamed = 20;
    m_strategy = plugin.name;
    m_evictor = &m_policy.evictors[plugin.evictor];
    if (!m_evictor->priorityLimit(m_cluster)) {
        m_simulation.noteUnknown(say("The descheduler's priorityThreshold names the PriorityClass {}, which is "
                                     "not in the input, so its profile is not run.",
                                     m_evictor->priorityClass));
        return;
    }
    m_fitNodes = m_evictor->nodeFit ? readyNodes(m_evictor->fitNodes) : std::vector<NodeId>();
    plugin.run(*this);
    std::size_t named = 0;
    std::int64_t others = 0;
    for (const auto& [group, count] : std::exchange(m_spared, {})) {
        if (++named <= mostNamed) {
            remark(say("leaves {} of {}: {}", counted(count, "pod"), group.first, group.second));
        } else {
            others += count;
        }
    }
    if (others > 0) {
        remark(say("leaves {} of other workloads", counted(others, "pod")));
    }
}

std::vector<PodId> DeschedulingCycle::allPodsOn(NodeId node, const StrategyScope& scope) const {
    std::vector<PodId> pods;
    std::ranges::copy_if(m_cluster.podsOn(node), std::back_inserter(pods), [&](PodId id) {
        const Pod& current = m_simulation.cluster()[id];
        return !current.gone && !current.terminating() && scope.covers(current);
    });
    std::ranges::sort(pods, {}, [&](PodId id) { return std::pair(std::string_view(m_cluster[id].name), id); });
    return pods;
}

std::vector<PodId> DeschedulingCycle::podsOn(NodeId node, const StrategyScope& scope) const {
    std::vector<PodId> pods = allPodsOn(node, scope);
    std::erase_if(pods, [&](PodId id) { return m_cluster[id].finished(); });
    return pods;
}

void DeschedulingCycle::sortVictims(std::vector<PodId>& pods) const {
    std::map<PodId, std::tuple<std::int32_t, QosClass, bool>> ranks;
    for (const PodId id : pods) {
        const Pod& pod = m_cluster[id];
        ranks[id] = {pod.shape->priority(), qosOf(pod.spec()), annotationOf(pod.json, preferNoEviction).has_value()};
    }
    std::ranges::stable_sort(pods, {}, [&](PodId id) { return ranks[id]; });
}

void DeschedulingCycle::ripensAt(Seconds moment) {
    keepEarlier(m_result.nextRipe, moment);
}

bool DeschedulingCycle::hasReachedAge(const Pod& pod, Seconds age) {
    if (age > 0 && pod.created == 0) {
        m_simulation.noteUnknown(
            say("Some pods have no creationTimestamp, so whether {} evicts them is unknown.", m_strategy));
        return false;
    }
    if (now() < pod.created + age) {
        ripensAt(pod.created + age);
        return false;
    }
    return true;
}

std::string DeschedulingCycle::objectionTo(PodId id) {
    DefaultEvictor::Objection objection = m_evictor->objectionTo(m_cluster[id], m_cluster, now());
    if (objection.until) {
        ripensAt(*objection.until);
    }
    return std::move(objection.reason);
}

bool DeschedulingCycle::passesNodeFit(PodId id) {
    return !m_evictor->nodeFit || m_fit.fitsAnotherOf(m_cluster[id], m_fitNodes);
}

std::string DeschedulingCycle::obstacleTo(PodId id) {
    const Pod& pod = m_cluster[id];
    if (std::string objection = objectionTo(id); !objection.empty()) {
        return objection;
    }
    for (const auto& [limit, used, name] :
         {std::tuple(m_policy.mostInAll, std::int64_t{std::ssize(m_result.evictions)}, "Total"),
          std::tuple(m_policy.mostPerNode, m_evictedFromNode[pod.node], "PerNode"),
          std::tuple(m_policy.mostPerNamespace, m_evictedInNamespace[pod.ns()], "PerNamespace")}) {
        if (limit && used >= *limit) {
            return say("maxNoOfPodsToEvict{} of {} is reached", name, *limit);
        }
    }
    return passesNodeFit(id) ? "" : say("it fits no other node (nodeFit)");
}

bool DeschedulingCycle::evict(PodId id, const std::string& reason) {
    if (m_simulation.cancelled() || m_simulation.cluster()[id].terminating()) {
        return false;
    }
    if (std::string obstacle = obstacleTo(id); !obstacle.empty()) {
        spare(id, std::move(obstacle));
        return false;
    }
    const Pod& pod = m_cluster[id];
    const EvictionAnswer answer =
        whatif::evict(m_simulation, id, m_policy.gracePeriod, fmt::format("{}: {}", m_strategy, reason));
    if (answer.status != EvictionAnswer::Status::Granted) {
        spare(id, answer.budget.valid()
                      ? say("PDB {} allows no more evictions", m_cluster[answer.budget].meta.qualifiedName())
                      : say("it is under more than one PDB"));
        return false;
    }
    ++m_evictedFromNode[pod.node];
    ++m_evictedInNamespace[pod.ns()];
    m_result.evictions.push_back({id, m_strategy, reason, pod.active()});
    return true;
}

void DeschedulingCycle::spare(PodId id, std::string reason) {
    ++m_spared[{m_cluster.workloadKeyOf(m_cluster[id]), std::move(reason)}];
}

void DeschedulingCycle::remark(std::string_view predicate) {
    m_result.remarks.push_back(fmt::format("{} {}", m_strategy, predicate));
}

} // namespace whatif
